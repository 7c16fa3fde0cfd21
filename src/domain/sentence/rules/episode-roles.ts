import { NUMBER_WORD, numberOf, ORDINAL_WORD } from "../../episodes/shorthand.js";
import { unreadWords } from "../failures.js";
import { QUOTED } from "../quotes.js";
import {
  always,
  anyOf,
  CLOSING,
  type Facts,
  type Family,
  HEAD,
  type Match,
  meaning,
  type Owner,
  type Role,
} from "../rule.js";
import { hasCapital } from "../words.js";
import { HAN_NUMBER } from "./episode-numbers.js";

const AMOUNT = `\\d{1,4}|${NUMBER_WORD}`;
const EPISODES = "(?:episodes?|eps?)";
const SEASON = `(?:(?:season|series) ?(?:\\d+|${NUMBER_WORD}|[ivx]{1,5})|s\\d+|(?:${ORDINAL_WORD}|\\d+(?:st|nd|rd|th)) (?:season|series))`;
const OF = " (?:of|from|in|on)(?= )";

/** The words for an episode's place. Their groups are read by `placed`. */
const PLACE = anyOf(
  `(?:(?<season>${SEASON})(?:'s)? |(?<scope>season|series|show) )?(?<edge>premiere|opener|finale|(?<=(?:\\d|season|series) )closer|pilot)(?: ${EPISODES})?`,
  `(?<penultimate>penultimate|(?:second|2nd|next)[- ](?:to[- ])?last) (?:${EPISODES}|one)`,
  `(?:very )?(?<end>final|closing|concluding|last|latest|newest|most recent|new|first|opening|next)(?: ever)?(?: (?<amount>${AMOUNT}|(?:couple|pair)(?: of)?))?(?: ${EPISODES}(?: ever)?|(?<=\\d|two|three|four|five|six|couple)(?= of |$|[,.!])|(?<=latest|newest))`,
  `(?:this week|tonight|today|last night)'s(?: ${EPISODES})?|(?<early>new|next)(?= .+ (?:episode|ep)(?! ?\\d)\\b)`,
);

const ROLES: Readonly<Record<string, Role>> = {
  premiere: "first",
  opener: "first",
  pilot: "first",
  first: "first",
  opening: "first",
  finale: "final",
  closer: "final",
  closing: "final",
  concluding: "final",
  final: "final",
  next: "next",
};

const amountOf = (words = "1"): number => (/couple|pair/.test(words) ? 2 : numberOf(words) || 1);

const placed = ({ groups: { season, scope, edge, end, early, amount, penultimate }, words }: Match): Facts => {
  if (penultimate) return { role: "penultimate" };
  const role = ROLES[edge ?? end ?? early ?? ""] ?? "latest";
  if (scope === "season" && role === "first") return { role, fault: unreadWords(words, "vague episodes") };
  return { role: scope === "season" ? "season finale" : role, amount: amountOf(amount), numbers: season };
};

const MORE = `(?:(?<amount>${AMOUNT}|a couple(?: of)?|an|another(?: (?:${AMOUNT}))?)(?: more| new| further)? ${EPISODES}(?: more)?|(?<more>${AMOUNT}|a couple) more)`;
const more = ({ groups }: Match): Facts => ({
  role: "next",
  amount: amountOf((groups.amount ?? groups.more)?.replace("another ", "")),
});

const VAGUE = anyOf(
  `(?:a few|few|some|several|a bunch of|a lot of|lots of|loads of|a handful of|many|a ton of|a random|an old)(?: more)? ${EPISODES}`,
  `(?:${AMOUNT}|a few|several|an?) (?:whole |full )?seasons?|the (?:last|new) season`,
  `the (?:first|second|back|last) half(?: of ${SEASON})?`,
);
const vague = ({ words }: Match): Facts => ({ kind: "show", fault: unreadWords(words, "vague episodes") });

const CJK_ROLES: readonly (readonly [RegExp, Role])[] = [
  [/倒数第|[つ個]前|から/, "penultimate"],
  [/最新|新的|更新|刚出|新しい/, "latest"],
  [/最[后終後终]|[末结]尾|倒数|後半|終盤|结局|完结|收官|季终|フィナーレ|ラスト|終わり/, "final"],
  [/前|序盤|[头頭]|开[播篇]|试播|首|[初始]|はじめ|パイロット/, "first"],
  [/全|整|季$|^[\d一二两三四五六七八九十]+集$|すべて|ぜんぶ|剩|残/, "all"],
];
const cjkPlaced = ({ groups: { place = "", amount } }: Match): Facts => ({
  role: CJK_ROLES.find(([words]) => words.test(place))?.[1] ?? "next",
  amount: amountOf(amount),
  likelyShow: true,
});

const headOwner = (words: string): Owner => (/ \p{Lu}\p{Ll}/u.test(words) && !/\d/.test(words) ? "title" : "teller");

export const episodeRoles: Family = {
  name: "Episodes by role, position or name",
  rules: [
    {
      language: "en",
      at: HEAD,
      pattern: `(?:the )?${PLACE}(?:${OF}|(?<=latest|newest|new|next|'s)(?= ))`,
      read: placed,
      owner: headOwner,
      examples: [
        "watched the final two of season 1 of Dark",
        "watched the latest Dark",
        "saw the pilot of Lost",
        "saw the penultimate episode of Lost",
      ],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?:the )?${PLACE}(?: (?:of|from|in)(?= (?:the )?${SEASON}))?`,
      read: placed,
      owner: (words, title) =>
        /^(?:the )?pilot$/i.test(words) && (hasCapital(words) || !hasCapital(title))
          ? hasCapital(words)
            ? "title"
            : "teller"
          : /^The |^(?:Finale|Premiere)$/.test(words)
            ? "either"
            : "teller",
      examples: ["watched the Dark season 3 premiere", "watched Dark, the final two of season 1"],
    },
    {
      // In lower case "the bear pilot" and "the twin peaks pilot" open alike.
      language: "en",
      at: HEAD,
      pattern: "the(?= (?<title>.+) (?:pilot|finale|premiere|opener)\\b)",
      read: ({ typed: { title = "" } }) => (hasCapital(title) || /^(?:season|series|s\d)/.test(title) ? undefined : {}),
      owner: always("either"),
      examples: [],
    },
    {
      language: "en",
      at: HEAD,
      pattern: `${MORE}(?:${OF}|(?<=more)(?= ))|another(?= )`,
      read: more,
      owner: (words, title) =>
        /^another$/.test(words) && !hasCapital(title)
          ? "title"
          : /^(?:Another|\w+ More)$/.test(words) || (/^\w+ more$/.test(words) && !hasCapital(title))
            ? "title"
            : headOwner(words),
      examples: ["binged 5 episodes of Lost", "watched one more of Dark"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: `(?<amount>${AMOUNT})(?: more)?(?= [^,\\d]+ (?:episodes|eps)(?! ?\\d| (?:one|two|three|four|five))\\b)`,
      read: more,
      owner: (words, title) => (hasCapital(title) && !hasCapital(words) ? "teller" : "title"),
      examples: ["watched two Lost episodes"],
    },
    {
      language: "en",
      at: ["opening", "closing"],
      pattern: `(?:(?:i'm|im|we're|now|about) )*(?<amount>${AMOUNT}) ${EPISODES} (?:deep )?(?:into|down(?=$|[,.!])|in(?: to)?(?! (?:a|one|the|my|bed)\\b))`,
      read: ({ groups }) => ({ verb: true, role: "through", numbers: `episode ${amountOf(groups.amount)}` }),
      examples: ["six episodes into Lost so far", "Dark season 2, three episodes in"],
    },
    {
      at: CLOSING,
      pattern: anyOf(
        "(?<=\\d )(?:onwards?|(?:through|to|till|until)(?: to)? the (?:end(?: of (?:the )?(?:season|show|series))?|finale)(?! of))",
        "(?<=話)から(?:最終[話回]|最後|ラスト)まで|(?<=話)以降",
      ),
      read: meaning({ role: "onward" }),
      examples: ["watched Dark S2E7 through the end of the season", "相棒を7話から最終話まで見た"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `从(?<numbers>(?:第${HAN_NUMBER}季)?第${HAN_NUMBER}集)(?:起|开始)?(?:一直|一路|一口气)?[看追刷补]到了?(?:结尾|大?结局|最后(?:一集)?|完结)`,
      read: ({ groups }) => ({ verb: true, role: "onward", numbers: groups.numbers }),
      examples: ["狂飙从第9集看到了结尾"],
    },
    {
      at: ["head", "closing"],
      pattern: anyOf(
        "(?:the )?(?:(?:whole|entire) )?(?:final|latest|newest) (?:season|series)(?: of(?= ))?",
        "的?最(?:终|后一|新一)季的?|の?(?:ファイナル|最終|最新)シーズン",
      ),
      read: meaning({ role: "last season" }),
      owner: (words) => (/^The /.test(words) ? "either" : "teller"),
      examples: ["watched the final season of Dark", "狂飙最终季看完了", "相棒のファイナルシーズンを見た"],
    },
    { language: "en", at: CLOSING, pattern: MORE, read: more, examples: ["watched Lost, two more episodes"] },
    {
      language: "en",
      at: ["head", "closing"],
      pattern: `(?:the )?first (?<amount>${AMOUNT}) seasons(?: of(?= ))?`,
      read: ({ groups }) => ({ numbers: `seasons 1-${amountOf(groups.amount)}` }),
      examples: ["watched the first two seasons of Lost"],
    },
    {
      language: "zh",
      at: ["head", "closing"],
      pattern: `的?[前头](?<amount>${HAN_NUMBER})季的?`,
      read: ({ groups }) => ({ numbers: `第1-${amountOf(groups.amount)}季` }),
      examples: ["狂飙前两季刷完"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: anyOf(
        `(?:all (?:${AMOUNT})|both) (?:episodes|eps|parts|seasons|series) of(?= )`,
        "(?:all|the rest|the whole|the remainder|the entirety) of(?= )",
        "the (?:whole|entire|complete|full)(?: (?:series|show|run) of)?(?= (?!series|show|thing|season|first|second|third|final|latest|monty))",
      ),
      read: meaning({ finished: true, likelyShow: true }),
      examples: ["watched the rest of Dark season 2"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: anyOf(
        "the (?:whole|entire) (?:thing|series|show)|all of it|in its entirety|every episode",
        `(?:all (?:${AMOUNT})|both) (?:episodes|eps|parts|seasons)(?: of it)?|(?<=, )all (?:six|seven|eight|nine|ten|\\d\\d?)$`,
        "(?:so )?(?:i'm |im |we're |now |all |fully )*(?:caught up|up to date)(?: now)?",
      ),
      read: meaning({ finished: true, likelyShow: true }),
      examples: ["binged Dark, the whole thing"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: anyOf(
        `(?:the )?(?:episode (?:called |named |titled )?)?(?<name>${QUOTED})(?: episode)? (?:of|from)(?= )`,
        "the (?<bare>[^,]{2,60}?) episode of(?= )",
      ),
      read: (match) => {
        const { name, bare } = match.typed;
        if (bare && !hasCapital(bare)) return { ...vague(match), guessed: true };
        return { episodeName: name ?? bare, guessed: bare ? true : undefined };
      },
      owner: always("teller"),
      examples: ['watched "The Constant" from Lost'],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: anyOf(
        `(?:the )?(?:episode|ep|one) (?:called |named |titled )?(?<name>${QUOTED})`,
        `(?:the )?(?<before>${QUOTED}) episode`,
        "(?:the )?episode (?:called |named |titled )?(?<bare>[a-z][^,.;]{1,60})",
      ),
      shrinks: true,
      read: ({ typed, words }) => {
        const name = typed.name ?? typed.before ?? words.replace(/^(?:the )?episode (?:called |named |titled )?/i, "");
        const isName =
          typed.bare === undefined ||
          (/^\p{Lu}/u.test(name) && /(?:^| )\p{Lu}\S*$/u.test(name) && !/^[IVX]+\b|^episode/i.test(name));
        return isName ? { episodeName: name, guessed: typed.bare ? true : undefined } : undefined;
      },
      owner: (words) => (/^(?:The|Ep|One)/.test(words) ? "title" : "teller"),
      examples: ["watched the Lost episode The Constant"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: `(?:${VAGUE})${OF}|(?:some|more|a bit more)(?: more)?(?: of)?(?= )`,
      read: vague,
      owner: (words, title) => (hasCapital(words) || (!hasCapital(title) && !words.includes(" ")) ? "title" : "teller"),
      examples: [],
    },
    { language: "en", at: CLOSING, pattern: VAGUE, read: vague, examples: [] },
    {
      language: "zh",
      at: ["head", "closing"],
      pattern: `的?(?:(?<place>最新的?|新的|最后的?|末尾的?|倒数|结尾的?|最?前面?的?|头|开头的?|开篇的?|最初的?|下)?(?<![第\\d一二三四五六七八九十-]|[\\d一二三四五六七八九十][到至~]|\\d、)(?<amount>${HAN_NUMBER})集(?!(?<=季的?${HAN_NUMBER}集)[都全]|一集不落)|(?<edge>${HAN_NUMBER}集(?=[都全]|一集不落)(?<=[^\\d一二两三四五六七八九十第到至、和~-]${HAN_NUMBER}集)|试播集|(?<![,。 ])大?结局|大?结局(?![^,。!了啦看 ])|完结篇|收官集?|季终[集回]?|倒数第[二2]集|最终[集回话]|(?:最[新后]|刚?更新|刚出)的?[那这]一?集|最新(?:进度|更新|[集话])?|首播?集|首播|开播集|开篇(?:那一?集)?|全?[两三四五六七八\\d]季(?=[都全])|全${HAN_NUMBER}[集季]|全集|全剧|整部|整季|剩下的(?:几集)?))的?`,
      read: (match) =>
        cjkPlaced({ ...match, groups: { ...match.groups, place: match.groups.place ?? match.groups.edge } }),
      examples: ["昨天看了狂飙最后一集", "看了5集狂飙", "狂飙倒数第二集看完了"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `的(?=第|s\\d)|的?(?<name>${QUOTED})[那这]一?集`,
      read: ({ typed }) => ({ episodeName: typed.name }),
      examples: ["看了狂飙的第3集"],
    },
    {
      // The last few, unless 后 ends the title: 影后三集.
      language: "zh",
      at: CLOSING,
      pattern: `的?后(?<amount>${HAN_NUMBER})集`,
      read: ({ groups }) => ({ role: "final", amount: amountOf(groups.amount) }),
      owner: (words) => (words.startsWith("的") ? "teller" : "either"),
      examples: ["看了狂飙的后三集"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `の?(?:(?<place>最初の|(?:はじ|初|始)めの|前半の?|後半の?|[序終]盤の?|頭の?|冒頭の?|最後の|終わりの|ラストの?|最新の?|続きを?|次の|もう|あと|さらに|更に|(?<=を))(?<amount>${HAN_NUMBER})(?:話分?|(?<=最[初後]の.)[本つ])(?![目かま])|(?<count>${HAN_NUMBER})話(?:分|だけ|続けて|連続で?|まとめて)|(?<edge>(?:ファイナル|最終)シーズンの?最終[回話]|最終[回話]の(?:ひと|[一1])[つ個]前(?:の[回話])?|最後から[2二][話番つ]目(?:の[回話])?|フィナーレ|最終[回話]|最新[話回]|初回|パイロット(?:[版回]|エピソード)?|全${HAN_NUMBER}(?:シーズン|期)|全シーズン|ラスト[回話]|(?:一番|いちばん)新しい[回話]|(?:一番|いちばん)?最[初後]の(?:[回話]|エピソード)|シリーズの?最終[回話]|全エピソード|ぜんぶ|次の(?:[話回]|エピソード)|最新エピソード|全話|全部|全${HAN_NUMBER}話|すべて|全て|残り(?:全部)?))(?<through>まで)?`,
      read: (match) => {
        const { place, edge, amount, count, through } = match.groups;
        return through
          ? { finished: true, likelyShow: true, role: match.words.startsWith("の") ? "through" : undefined }
          : cjkPlaced({ ...match, groups: { place: place ?? edge, amount: amount ?? count } });
      },
      owner: (words) => (/^の(?:すべて|全て)$/.test(words) ? "title" : "teller"),
      examples: ["相棒の最終回を見た", "相棒を2話見た", "相棒の最終回のひとつ前の回を見た"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `の(?<name>${QUOTED})(?:の回|という回|の話)`,
      read: ({ typed }) => ({ episodeName: typed.name }),
      examples: ["相棒の「ボーダーライン」の回を見た"],
    },
    {
      language: "zh",
      at: ["head", "closing"],
      pattern: anyOf(
        "(?:中间|剩下|后面|其中)的?那?[两三四五几\\d]集|好?几集|一些|(?<=了)一(?:下午|整?天|整?晚上?|上午|夜)(?=[^,。])|[\\d半一两三几]+个?多?小时的?|倒数第[^二2]集|(?<=了)一?点儿?(?![球燃指石])",
        "[一两三四几]季",
      ),
      read: vague,
      examples: [],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: "の?(?:残りの?[\\d一二三四五]+話|何話か|いくつか|ちょこ?っと|ちらっと|少し|数話|続き)",
      read: vague,
      examples: [],
    },
  ],
};
