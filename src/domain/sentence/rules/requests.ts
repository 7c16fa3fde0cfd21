import { anyOf, CLOSING, type Family, meaning, OPENING } from "../rule.js";

// Asking for a watch to be written down tells of it as well as any verb of watching.

const DIARY = "(?:to|in|into|on) (?:my|the) (?:diary|log|(?:watch )?history|watched(?: list)?)";
const PAST = "(?:yesterday|last \\w+|\\w+ ago|(?:for|on) (?:the )?(?:[a-z]{3,9}\\.? )?\\d)";
/** With nothing after it but a title, "add" may as well mean the watchlist. */
const ADD_TO_DIARY = `add(?=.* (?:${DIARY}|as (?:watched|seen)|${PAST}))`;
const ENGLISH = anyOf(
  `log(?: that)?|record|backdate|(?:mark|set|count|put(?=.* down as))(?=.* (?:as )?(?:watched|seen|done|finished))|put(?=.* down (?:for )?${PAST})|${ADD_TO_DIARY}|(?:put|pop|stick)(?=.* ${DIARY})`,
  "(?:put|note|jot|mark|write) down|(?:tick|check|cross) off|put me down for",
);

const CHINESE_PLEASE = "(?:请你?|麻烦你?|可以|能不能)?(?:[帮给替]我|帮忙)?";
const CHINESE_LOG = anyOf(
  "(?:补[记登录]|记录|登记|纪录|标记|添加|新增)(?:一?下|一[笔条部]|上)?|记(?:一?下|一[笔条]|上|个)|加一[笔条]",
);
const CHINESE_SEEN = "(?:[为成作到进]|一下)?(?:已经?看[完过]?|看[过完])了?(?:列表|清单|里)?";

const JAPANESE_PLEASE = anyOf(
  "(?:して|しと[いく]て?|て)(?:お[いく]て?)?(?:ください|下さい|くれる?|ほしい|欲しい)?",
  "を?お(?:願|ねが)い(?:します)?|よろしく",
);
const JAPANESE_REQUEST = anyOf(
  `(?:記録|登録|追加|メモ|ログ|入力|チェック)${JAPANESE_PLEASE}`,
  `(?:(?:視聴|鑑賞)済み?|[見観]たこと)(?:に|で|として)(?:記録|登録)?${JAPANESE_PLEASE}?`,
  "(?:つけ|付け|入れ)(?:といて|ておいて)(?:ください)?",
  `(?:記録|日記|履歴|ログ)に?(?:つけ|付け|入れ|残し|追加)(?:${JAPANESE_PLEASE}|といて)`,
);

export const requests: Family = {
  name: "Requests to log",
  rules: [
    {
      language: "en",
      at: OPENING,
      pattern: `logged|marked|(?<=^|(?:please|pls|you(?: can)?|hey|hi|ok|also|just)[,!]? )${ENGLISH}`,
      read: meaning({ verb: true }),
      examples: ["mark Rocky as watched", "can you add Rocky for January 3rd?"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: anyOf(
        `(?<=^put .+)down(?= for )|(?:down )?as (?:watched|seen|done|finished)|(?<=^(?:please )?mark .+)(?:watched|seen)|${DIARY}`,
        "(?:(?:please|can you|could you) )?(?:log|add|mark|note) (?:it|that|this|them)|(?<=(?:please|c\\w+ you|^log|diary) .*)for me|(?<=^backdate .+)to",
      ),
      read: meaning(),
      examples: ["add Rocky to my diary"],
    },
    {
      language: "zh",
      at: OPENING,
      pattern: `${CHINESE_PLEASE}${CHINESE_LOG}(?:${CHINESE_SEEN}|观影(?:记录)?)?(?!.*[看刷追温睇])`,
      read: meaning({ verb: true }),
      examples: ["记一下 昨天 活着", "幫我記錄活着，9分"],
    },
    {
      // A heading, as in a notebook.
      language: "zh",
      at: OPENING,
      pattern:
        "(?:观影|观剧|追剧|追番|看片|看剧|电影|影视|补片)(?:打卡|记录|纪录|日记|笔记|日志)(?=[:, ])(?!.*[看刷追温睇])",
      read: meaning({ verb: true }),
      examples: ["今日观影打卡：活着"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `(?:标记?|设置?|记录?|加入?|添加|算)${CHINESE_SEEN}|(?<!补)${CHINESE_PLEASE}${CHINESE_LOG}(?=$|[吧啊,。!])`,
      read: meaning({ verb: true }),
      examples: ["请把活着标记为已看"],
    },
    {
      language: "zh",
      at: OPENING,
      pattern: `(?:忘了?记了?|${CHINESE_PLEASE}${CHINESE_LOG})(?=.*[看刷追温睇])|(?:请|麻烦|[帮给]我)+(?=把)`,
      read: meaning(),
      examples: ["补记一下，昨天看了活着"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `(?:(?:の|こと)[をも]?、?)?${JAPANESE_REQUEST}[ねよ]?`,
      read: meaning({ verb: true }),
      examples: ["羅生門を視聴済みにして", "昨日羅生門見たのを追加しといて"],
    },
    {
      language: "ja",
      at: OPENING,
      pattern: anyOf(
        `(?:視聴|鑑賞|映画)?(?:記録|メモ|ログ)(?:${JAPANESE_PLEASE})?(?=[:、。 ])(?!.*[見観]た)`,
        "【(?:視聴|鑑賞|記録|映画)[^】]{0,4}】",
        "(?<day>今日|本日|今夜|昨日|昨夜)の(?:一本|1本|映画|鑑賞)(?:は|(?=[:、 ]))",
      ),
      read: ({ typed }) => ({ verb: true, when: typed.day }),
      examples: ["記録：羅生門、星4", "昨日の一本：羅生門"],
    },
  ],
};
