import { isDatePhrase } from "../../dates/grammar.js";
import { looksAhead, namesPeriod } from "../date-words.js";
import {
  AROUND,
  CLOSING,
  type Facts,
  type Family,
  type Language,
  type Match,
  meaning,
  type Owner,
  type Rule,
} from "../rule.js";
import { hasCapital, hasCjk } from "../words.js";

const ENGLISH_STRETCH = "[^ ;!?()]+(?: [^ ;!?()]+){0,11}";
const CJK_STRETCH = "(?:[\\d一二三四]、)?[^,;!?()。、を看\\ufdd0-\\ufdef]{2,28}";

const CHINESE_DAY = "[昨前今][天晚]|上?(?:周|星期|礼拜)[一二三四五六日天]";

/** Words of a date that people write with a capital. */
const DAY_NAMES =
  /\b(?:(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs?)?|Fri|Sat(?:ur)?|Sun)(?:day)?s?|(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*|Yesterday|Today|Tonight|Last (?:Night|Week(?:end)?|(?=[A-Z]\w+day))|[AP]M|YESTERDAY|TODAY)\b|(?<=\d)[TZ]/g;
/** Words that a title's own day follows: "Freaky Friday", "Born Yesterday". */
const WANTS_DAY =
  /(?:^| )(?:black|freaky|good|bloody|given|girl|super|fat|ash|palm|easter|ruby|big|blue|manic|born|only|on|until|till|since|before|after|by|every|one|happy|merry)$/i;

/** A date takes neither the mark nor the rating that follows it, as in "on Monday, 8/10", nor a film's year. */
const OVERRUNS = /(?:[,:-]|(?<![ap]\.m)\.|^from (?:\d{4}|['’]\d\d)|(?<!\bon|\bfor)[ ,，]\d+\/(?:10|5))$/;

/** As a date these are a period with no start, which is no day for a watch. */
const OPEN_ENDED = /^(?:until|till|before) /;

const isDate = (words: string): boolean => !OVERRUNS.test(words) && isDatePhrase(words);

const dated = (words: string): Facts | undefined => (isDate(words) && !looksAhead(words) ? { when: words } : undefined);

const englishOwner = (words: string, title: string): Owner => {
  // Any other capital is a title's, unless a preposition shows it to be a holiday: "High Noon", "Last Christmas".
  const hasOwnCapital = hasCapital(words.replace(DAY_NAMES, ""));
  if (hasOwnCapital && !/^(?:on|last|this|over|in|around|during|for) |^at (?:Chr|Eas|Hal|Tha|New)/.test(words))
    return "title";
  if (/^(?:Sun|Sat|Wed|May|March|April|June|August)\b(?! (?:night|morning|afternoon|evening))\D*$/.test(words))
    return "title";
  if (!WANTS_DAY.test(title) || /^(?:on|last|this|at) | ago$/.test(words)) return "teller";
  return hasCapital(title) && !hasCapital(words) ? "teller" : "either";
};

/** Each way to read the words as a first and a last day. */
const ENDS: readonly RegExp[] = [
  /^(.+?),? (?:and )?(?:finished|wrapped)(?: it(?: all| up)?| the whole thing| up)? (.+)$/,
  /^(?:from |between |over |across )?(.+?)(?: (?:to|through|thru|until|till) | ?[–—] ?| - |(?<=[a-z])-(?=[a-z]))(.+)$/i,
  /^(?:between|over|across) (.+?) and (.+?)(?: (?:nights|evenings|afternoons|mornings))?$/i,
  /^(?:on )?(\w+day) and (\w+day)(?: (?:night|evening|afternoon|morning)s?)?$/i,
  /^[从從]?(.+?)(?:开始|開始)?(?:一直)?[到至~〜～](.+?)(?:之间|之間|期间|期間)?$/,
  /^(.+?)から(.+?)(?:まで[にで]?|にかけて|の間[にで]|で)$/,
  /^(.+?)と(.+?)(?:の[2二]日間?)?(?:[にで]分けて|で?半分ずつ)$|^分?((?:周|週|星期).)[和跟、]?((?:周|週|星期).)(?:分|这|這)?[两兩](?:[天晚次]|[个個][上下晚][午上])$/,
  /^(.+?)(?:に|から)[見観]始めて、?(.+?)に?$|^(.+?)(?:开始|開始)看[,，]?(.+)$/,
];
const THROUGHOUT =
  /^(?:over(?: the course of)?|during|throughout|across|spread (?:over|across)) (.+)$|^(.+?)(?:(?:の?[1一]週間)?かけて|にわたって|[里裡内]?(?:陆续|陸續|陆陆续续|陸陸續續|断断续续|斷斷續續)|(?<=この.+間)で)$/i;

const spread = ({ words }: Match): Facts | undefined => {
  for (const ends of ENDS) {
    const [when, until] = ends.exec(words)?.slice(1).filter(Boolean) ?? [];
    if (when && until && isDate(when) && isDate(until))
      return { when, until, finished: / (?:finished|wrapped) /.test(words) || undefined };
  }
  if (/^土日(?:の[2二]日間?)?(?:がかりで|[にで]分けて|かけて)$/.test(words)) return { when: "土曜", until: "日曜" };
  const [, english, cjk] = THROUGHOUT.exec(words) ?? [];
  const periods = [
    english ?? cjk,
    english && words.replace(" the course of", ""),
    /\d ?[-–~〜] ?\d|^(?:from|between) |[到至]|から/i.test(words) && words,
  ];
  const period = periods.find((phrase) => phrase && !phrase.endsWith("から") && isDate(phrase) && namesPeriod(phrase));
  return period ? { when: period, until: period } : undefined;
};

/** What follows shows that the date's words, or the particle after them, begin a title: 八日目の蝉, 今日から俺は, もののけ姫. */
const GOES_ON =
  /曜\/日を|^[^/]*\/(?:から|まで|[目間後])|夜\/明け|[朝夜]\/が|夜は\/短|夜\/は短|昼\/顔|から\/|時\/を|も\/[のしも]|は\/(?:たら|だし|じめ)/;

/** As a period these are all time, and in a sentence all the episodes. */
const ALL_TIME = /^(?:全部|所有|全て|すべて|截至目前|到?(?:目前|现在)为止)$/;

/** In a Chinese or Japanese sentence, 11/9 can only be in November. */
const withMonthFirst = (words: string): string =>
  words.replace(/(?<![\d/.])(1[0-2]|[1-9])\/(\d{1,2})(?![\d/])/g, "$1月$2日");

/** Straight before the verb, 11.9 is a day and no score. */
const withoutDot = (words: string, after: string): string =>
  /^ ?[看刷\ufdd0-\ufdef]/.test(after) ? words.replace(/^(1[0-2]|[1-9])\.(\d{1,2})$/, "$1/$2") : words;

const cjkDated = ({ words, after }: Match): Facts | undefined => {
  const phrase = words.replace(
    /(?:には|[にはもの的]|(?<=土日|週末|連休|今日)で|(?:だけど|だった|です|のこと|だよ|ね))$/,
    "",
  );
  // 今 alone opens too many titles to be taken for "now".
  // 13日の金曜日 is a film.
  if (/^\d+日の?$/.test(words) && /^の?.曜日/.test(after)) return undefined;
  // 1954年の says which film it was.
  if (/^\d{4}年[の的]?$/.test(words) && /^\d+年[の的那版]/.test(words + after)) return undefined;
  const isPhrase = phrase.length > 1 && !ALL_TIME.test(phrase) && (hasCjk(phrase) || /\d[-/.]\d/.test(phrase));
  return isPhrase && !GOES_ON.test(`${words.slice(-2).replace("/", "")}/${after}`)
    ? dated(withMonthFirst(withoutDot(phrase, after)).replace(/^土日$/, "週末"))
    : undefined;
};

/** Titles begin with a holiday or a season, or with "yesterday's", more often than sentences do. */
const cjkOwner = (words: string, title: string): Owner =>
  !/[の的]$|^\d{4}年$|^[^\d先今]+月は?$/.test(words) &&
  // The last sign of 昨日夜 may be the first of 夜行観覧車.
  !(/[日曜][朝昼夜]$/.test(words) && /^[\u4e00-\u9fff]/.test(title)) &&
  !(words.endsWith("曜") && /^[ぁ-ん]/.test(title)) &&
  /[\d日天周週曜期月夜晚晩朝午前時时点刚剛今昨]|さっき|きのう|おととい|ゆうべ|けさ|きょう|先ほど|[にはもで]$/.test(
    words,
  )
    ? "teller"
    : "either";

const cjkDates = (language: Language, [spreading, plain]: readonly [string, string]): readonly Rule[] => [
  {
    language,
    at: AROUND,
    pattern: `(?=.{1,14}(?:[到至~〜-]|から|かけて|にわたって|[陆断]续|間で|がかり|分けて|半分ずつ|两[天晚个次]|[見観]始めて|开始看))(?:[^,。、看]{2,8}(?:[見観]始めて、?|开始看,?))?${CJK_STRETCH}(?:までに?|で)?`,
    shrinks: true,
    read: (match) => spread({ ...match, words: withMonthFirst(match.words) }),
    examples: [spreading],
  },
  {
    language,
    at: AROUND,
    pattern: CJK_STRETCH,
    shrinks: true,
    // Only Chinese counts days with 号: 怪獣8号 is a title.
    read: (match) => (language === "ja" && match.words.includes("号") ? undefined : cjkDated(match)),
    owner: cjkOwner,
    examples: [plain],
  },
];

export const dates: Family = {
  name: "Dates",
  rules: [
    {
      language: "en",
      at: AROUND,
      pattern: `(?=from |between |over |across |during |throughout |spread |\\S+(?: \\S+){0,2}(?:,? (?:and )?(?:finished|wrapped)| and \\w+day| to | through | thru | until | till | ?[-–] ?))${ENGLISH_STRETCH}`,
      shrinks: true,
      read: spread,
      owner: (words) => (/^(?:From|Between|Over|Across|During)/.test(words) ? "title" : "teller"),
      examples: [
        "watched Lost season 2 between Monday and Wednesday",
        "started Dark on Jan 3 and finished it on Jan 9",
        "binged Dark season 1 over the last 3 days",
      ],
    },
    {
      language: "en",
      at: AROUND,
      pattern: ENGLISH_STRETCH,
      shrinks: true,
      read: ({ words }) => (OPEN_ENDED.test(words) ? undefined : dated(words)),
      owner: englishOwner,
      examples: ["Yesterday, we saw Rocky at 9pm"],
    },
    {
      // Elsewhere these are words of their own.
      language: "en",
      at: ["opening"],
      pattern: "(?:(?<saturday>sat)|sun)(?=:)",
      read: ({ groups }) => ({ when: groups.saturday ? "Saturday" : "Sunday" }),
      examples: ["Sat: Rocky"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?:for|back|as of|sometime|late|early|earlier|just|(?<=(?:never|n't) .+)(?:until|till|before)) ${ENGLISH_STRETCH}`,
      shrinks: true,
      read: ({ words }) =>
        isDate(words) && !OPEN_ENDED.test(words) ? undefined : dated(words.replace(/^(?:as of|\w+) /, "")),
      owner: (words, title) => (/^[a-z]/.test(words) ? englishOwner(words.replace(/^\w+ /, ""), title) : "title"),
      examples: ["please log Rocky for yesterday"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `(?<when>${CHINESE_DAY})先?看了?[前上一]半(?:段|部分?)?,?(?<until>${CHINESE_DAY})(?:才|再|接着)?(?:[看补]完了?|看了(?=[后下剩]))(?:[后下]半(?:段|部分?)?|剩下的)?`,
      read: ({ typed: { when, until } }) => ({ verb: true, when, until }),
      examples: ["活着周一看了一半，周二看完"],
    },
    {
      // The date after a holiday's name says the same.
      language: "zh",
      at: AROUND,
      pattern: "[^,。看]{1,4}节(?:那天|当天)?(?=,?\\d{1,2}[/月]\\d)",
      read: meaning(),
      examples: ["万圣节那天10/31看了活着"],
    },
    {
      language: "ja",
      at: ["opening"],
      pattern: "今日から(?=.+[見観]始め)",
      read: meaning(),
      examples: ["今日から相棒を見始めて、3話まで見終わった"],
    },
    ...cjkDates("zh", ["从周一到周三看了狂飙第1-6集", "上週四看了活着"]),
    ...cjkDates("ja", ["月曜から水曜にかけて相棒のシーズン1を見た", "羅生門を先週の金曜日に見た"]),
  ],
};
