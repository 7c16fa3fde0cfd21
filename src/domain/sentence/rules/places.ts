import { AROUND, always, anyOf, type Family, type Match, type Owner } from "../rule.js";
import { hasCapital, isTitleCase, plainWords } from "../words.js";

const SERVICE = anyOf(
  "netflix|hulu|(?:amazon )?prime(?: video)?|amazon|disney ?(?:\\+|plus)|disney|hbo(?: ?max)?|max",
  "apple ?tv ?(?:\\+|plus)?|paramount ?(?:\\+|plus)?|peacock",
  "crunchyroll|youtube|(?:bbc )?iplayer|bbc(?: ?(?:one|two|four|\\d))?|itvx?|channel [45]|plex|jellyfin|emby|kodi",
  "mubi|(?:the )?criterion(?: channel)?|shudder|tubi",
  "kanopy|starz|showtime|britbox|crave|stan|sky|now tv|roku|pluto(?: tv)?|tcm|pbs|amc\\+?|fx|itunes|vimeo|viki",
  "bilibili|u-?next|abema|tver|dazn|nhk|wowow",
  "(?:4k )?(?:dvd|blu-? ?ray)|vhs|4k|laserdisc|(?:70 ?mm )?imax(?: 70 ?mm)?|(?:35|70) ?mm|dolby(?: cinema)?|4dx",
  "[23]d|ipad|tv",
);
const CHAIN = anyOf(
  "amc|regal|odeon|vue|cineworld|cinemark|cineplex|alamo(?: drafthouse)?|picturehouse|curzon|everyman|bfi|imax",
  "hoyts",
);
const VENUE = anyOf(
  "cinemas?|movies|(?:movie )?theat(?:er|re)s?|pictures|drive[- ]in|multiplex|(?:film )?festival|(?:[a-z]+ )?(?:screening|showing|matinee)|big screen",
  "projector|telly|television|cable|streaming",
  "home|work|class|school|uni|gym|office|hotel(?: room)?|airport|hospital|library|pub|bar|cabin|dorm|bed(?:room)?",
  "living room|couch|sofa|treadmill|backyard",
  "plane(?: home| to [a-z]+)?|(?:flight|train)(?: ride)?(?: home| back)?(?: (?:to|from) [a-z]+)?|bus|subway|tube",
  "ferry|commute|way (?:home|to work)|phone|laptop|tablet|computer|vacation|holiday",
);
const NOT_A_PLACE =
  "(?!(?:on|at|in|with|and|for|last|this|yesterday|today|tonight|\\w+day|weekend|morning|afternoon|evening|night|end|first|same|own|once|least|best|anniversary|christmas|xmas|eve|easter|halloween|thanksgiving|week|month|year|summer|winter|spring|fall|autumn|break|list|watchlist|again|it|was|so|but)(?![a-z]))";
const WORD = `${NOT_A_PLACE}[a-z][a-z'&-]*`;

export const CINEMA: RegExp = /cinema|theat(?:er|re)|movies|imax|影[院城]|[戏戲]院|万达|威秀|映画館|劇場|シネマ/i;

const place = ({ typed }: Match) => ({ where: typed.place });

/** A service or a chain has capitals of its own, and other places have them only in a title. */
const named = (words: string): Owner => (hasCapital(words.charAt(0)) ? "title" : "teller");

/** In lower case, a title could hold these: "snakes on a plane", "the girl on the train". */
const common = (words: string, title: string): Owner => {
  if (hasCapital(words.replace(/(?<=(?:flight|plane|train|ride|home|back) (?:to|from) )\S+$/, ""))) return "title";
  return !hasCapital(title) &&
    /^(?:the |a )?(?:\w+[^s]s|girl|man|boy|woman|night|alone|murder)$/.test(title) &&
    !/ home| movies| cinema| theat| my | our /.test(words)
    ? "either"
    : "teller";
};

const CHINESE_PLACE = anyOf(
  "(?:自己|朋友|爸妈|同学)?家里?|电影院|影院|戏院|影城|宿舍|寝室|教室|资料馆|图书馆|cgv|line ?tv|捷运|学校|公司|办公室|酒店|客厅|卧室|床|沙发|被窝",
  "飞机|高铁|火车|地铁|公交车?|路|电视|手机|电脑|平板|投影仪?|大[银荧屏]幕",
  `网飞|奈飞|b站|哔哩哔哩|爱奇艺|腾讯(?:视频)?|优酷|芒果(?:tv)?|央视|油管|迪士尼\\+?|${SERVICE}`,
);
const CHINESE_NEXT = "[看刷追补把和跟陪带又用]|重[温看刷新]|一[起口个]|[二三]刷|终于|熬夜|观[看影]";

const JAPANESE_PLACE = anyOf(
  "(?:(?:友達|友人|彼氏|彼女|近所|地元|駅前|大学|会社)の)?(?:映画館|劇場|シネコン|ミニシアター|名画座|家|部屋)",
  "[^、。をはにで]{1,6}んち|自宅|実家|おうち|うち|リビング|(?:ベッド|布団|こたつ|ソファー?)(?:の[中上])?|ホテル|学校|授業|ゼミ|講義|サークル|部室|教室|寮|病室|待合室|カフェ|ネカフェ|(?:[^、。をはにで]{2,6}の)?上映会|会社|飛行機|試写会|レイトショー",
  "(?:(?:出張|旅行|帰省|行き|帰り|通勤|通学|仕事){1,2}中?の)?(?:飛行機|新幹線|電車|バス)(?:の中)?|機内|車内|テレビ|地上波|bs|録画|配信|サブスク|レンタル|スマホ|タブレット",
  "(?:(?:友達|友人|彼氏|彼女)の)?(?:家|自宅|実家|部屋|リビング|ホテル)の(?:テレビ|プロジェクター|大画面|パソコン)",
  "パソコン|pc|プロジェクター|大画面|ブルーレイ|金曜ロードショー|金ロー",
  "ネットフリックス|ネトフリ|アマプラ|(?:アマゾン|amazon ?)?プライム(?:ビデオ)?|アマゾン|ディズニー(?:プラス|\\+)",
  `フールー|ユーネクスト|アベマ|ティーバー|dアニメ(?:ストア)?|ユーチューブ|${SERVICE}`,
);

export const places: Family = {
  name: "Places and platforms",
  rules: [
    {
      language: "en",
      at: AROUND,
      pattern: `(?:on|via|in|off|from|through|at|@|over on) (?:the |an? |my |our )?(?<place>${SERVICE}|${CHAIN})`,
      read: place,
      owner: (words, title) =>
        /^(?:in|off|from|through|at) (?:the )?(?:sky|max|prime|amazon|stan)$/i.test(words) && title
          ? "title"
          : named(words),
      examples: ["watched Rocky on Netflix", "saw Rocky in IMAX yesterday"],
    },
    {
      language: "en",
      at: AROUND,
      pattern: `(?:at|in|on|from) (?:(?:the|an?|my|our) )?(?<place>(?:(?:local|new|big|old|little|long|home|outdoor) )?${VENUE})`,
      read: place,
      owner: common,
      examples: ["saw Rocky at the cinema", "watched Rocky on the plane"],
    },
    {
      language: "en",
      at: AROUND,
      pattern: anyOf(
        `(?:over )?(?:at|in|on) (?:(?:my|our|an?|the) )?(?<place>(?:${WORD} )?[a-z]+(?:'s|s')(?: (?:place|house|flat|apartment|tv|laptop|party))?)`,
        `(?:at|in|on) (?:my|our) (?<own>${WORD}(?: ${WORD})?)`,
        "on (?<screen>(?:my|our|his|her|their) (?:[a-z]+ ){0,2}(?:player|projector|tv|telly|laptop|tablet|phone|ipad))",
      ),
      read: ({ typed }) => ({ where: typed.place ?? typed.own ?? typed.screen }),
      owner: (words, title) =>
        /^[A-Z]| (?:My|Our|The|His|Her|Their) /.test(words) || /(?:breakfast|weekend|night|nights|dinner)$/i.test(title)
          ? "title"
          : "teller",
      examples: ["watched Rocky at Sam's place"],
    },
    {
      language: "en",
      at: AROUND,
      pattern: `(?:at|in|on) (?:the |an? )?(?<place>${WORD}(?: ${WORD}){0,3})`,
      read: (match) =>
        /^\S+ (?:the |an? )?(?:(?:\p{Lu}\S* ?)+|\P{Lu}+)(?:cinema|theat(?:er|re))?$/u.test(match.words) &&
        !/^(?:episode|season|ep|s)\b/.test(match.groups.place ?? "")
          ? { ...place(match), guessed: true }
          : undefined,
      // Any place at all, and so as likely the end of "Sleepless in Seattle" or "Night at the Museum".
      owner: (words, title) => {
        if (/ (?:cinemas?|theat(?:er|re)|festival|screening|showing|matinee)$/i.test(words)) return named(words);
        if (hasCapital(title) && !hasCapital(words) && isTitleCase(title))
          return /^at/.test(words) || plainWords(words).length > 2 ? "teller" : "either";
        if (/^on (?!the |an? )\S+$/.test(words)) return "either";
        return /^at /.test(words) && !/(?:night|day|nights|breakfast|dinner|times|murder|death)$/i.test(title)
          ? "either"
          : "title";
      },
      examples: ["saw Rocky yesterday at the Prince Charles"],
    },
    {
      language: "en",
      at: ["opening"],
      pattern: `went (?:out )?to (?:the |an? )?(?<place>${VENUE}|${CHAIN})(?:(?<verb> (?:to (?:see|watch)|for))|(?= |,))`,
      read: (match) => ({ ...place(match), verb: match.groups.verb ? true : undefined }),
      examples: ["went to the cinema and saw Rocky"],
    },
    {
      language: "zh",
      at: AROUND,
      pattern: anyOf(
        `(?:(?:[窝躺宅待]?在|[窝躺从]|去了?|到|[用拿]|通过) ?)(?<place>${CHINESE_PLACE}) ?(?:上面?|里面?|中)?(?=${CHINESE_NEXT}|[,。 ]|$|[昨今前])`,
        `(?<bare>${CHINESE_PLACE}) ?[上里]?(?=看[了的完]|刷|(?<=[上里])[用拿把和跟])`,
      ),
      read: ({ typed }) => ({ where: typed.place ?? typed.bare }),
      owner: (words) => (/^[窝窩躺宅待在去到用拿通从從]/.test(words) ? "teller" : "title"),
      examples: ["昨天在家看了活着", "在B站上看了狂飙第3集"],
    },
    {
      language: "zh",
      at: AROUND,
      pattern: `(?:在|去了?)(?<place>[^,。看把和跟]{2,14}?)[上里]?(?=${CHINESE_NEXT})`,
      read: (match) => ({ ...place(match), guessed: true }),
      owner: always("title"),
      examples: ["在万达影城看了活着"],
    },
    {
      language: "ja",
      at: AROUND,
      pattern: `(?<place>${JAPANESE_PLACE}) ?(?:で(?!した|す)(?:やって(?:い)?た)?|にて|[にへ]行って)`,
      read: place,
      examples: ["映画館で羅生門を観た", "羅生門をNetflixで見た"],
    },
    {
      language: "ja",
      at: AROUND,
      pattern:
        "(?<=^|[をはにと、, ]|[日夜晩朝末曜])(?<place>(?:[\\u4e00-\\u9fff\\u30a0-\\u30ffa-z\\d]{1,12}の)?[\\u4e00-\\u9fff\\u30a0-\\u30ffa-z\\d]{2,14})で(?![すし])",
      read: (match) => (/[日曜週月年]で$/.test(match.words) ? undefined : { ...place(match), guessed: true }),
      owner: (words) => (/(?:館|座|劇場|シネマズ?|シアター|家|ピカデリー)|^TOHO/i.test(words) ? "teller" : "either"),
      examples: ["羅生門を新宿で見た"],
    },
  ],
};
