import { isNotation, NUMBER_WORD, ORDINAL_WORD } from "../../episodes/shorthand.js";
import { episodeOrRating } from "../failures.js";
import { always, anyOf, CLOSING, type Facts, type Family, HEAD, meaning, type Owner } from "../rule.js";
import { hasCjk } from "../words.js";

const NUMBER = `(?:-?\\d+|(?:${NUMBER_WORD})\\b)`;
export const HAN_NUMBER: string = "[\\d零〇一二两三四五六七八九十百千]{1,6}";
const NUMBERED = `(?:seasons?|series|episodes?|eps?\\.?) ?#?(?:${NUMBER}|[ivx]{1,5}\\b)`;
const CJK_NUMBERED = anyOf(
  `第 ?${HAN_NUMBER}(?:[集話话]?(?:[-–~〜到至,、和と]|から)第?${HAN_NUMBER}){0,20} ?(?:[季集話话期回]|シーズン|シリーズ)`,
  "第[Ⅰ-Ⅻ][季期]|(?:シーズン|エピソード) ?[\\d一二三四五六七八九Ⅰ-Ⅻ]",
);
const CODE = "s(?:e|sn)?\\.? ?\\d+[ .:,-]{0,2}(?:e|ep)";

/** No title holds these. */
export const UNMISTAKABLE: RegExp = new RegExp(
  `(?<![a-z\\d'-])${CODE}[-.]?\\d|\\bseason ${NUMBER},? ep|${CJK_NUMBERED}`,
);

/** How a notation may begin. */
const START = anyOf(
  CODE,
  CJK_NUMBERED,
  `${NUMBERED}|[se]\\d+\\b|\\d+ ?[x×] ?\\d+`,
  `(?:the )?(?:next|first) (?:${NUMBER}(?! seasons)|episode\\b|ep\\b)`,
  `(?:the )?(?:(?:whole|entire) )?(?:${ORDINAL_WORD}|\\d+(?:st|nd|rd|th)) (?:season|series|episode|ep)\\b`,
  `(?:the )?(?:${ORDINAL_WORD}) and (?:${ORDINAL_WORD}) (?:seasons|episodes|eps)\\b`,
  "(?:all|every|the (?:whole|entire)) (?:of )?(?:the )?(?:episode|season|s\\d)",
  "(?<![\\d第-])(?!\\d{2,}[,、]\\d[期話])\\d+(?:(?:[-~〜到至,、と・]|から)\\d+){0,20}[話话期]|(?<![\\d第-])\\d+(?:[-~〜到至、和]\\d+){1,20}集",
  "(?<![第一二三四五六七八九十])[一二三四五六七八九十]+集?[到至][一二三四五六七八九十]+[集季]|(?<![\\d第-])\\d[-~到至]\\d季|第[一二三四五2-5]部(?=的?第.+集)|第[一二三四五六七八\\d]章(?=の?第?.+話)|(?<![第一二三四五六七八九十])(?:[一二三四五六七八九十]{1,3}、){1,9}[一二三四五六七八九十]{1,3}集",
  "[一二三四五六七八九十]+[話期]",
);
const TOKEN = anyOf(
  `(?:seasons?|series|episodes?|eps?|through|thru|to|and|of|from|in|on|the|all|every|whole|entire|next|first|${ORDINAL_WORD}|${NUMBER_WORD}|[ivx]{1,5}|ssn|se?|e|chapters?|st|nd|rd|th)(?![a-z])`,
  "[\\d ,.:#&+~〜×–—、・章Ⅰ-Ⅻ零〇一二两三四五六七八九十百千第部季集話话期回到至和との的目-]|から|まで|シーズン|シリーズ",
  "エピソード|全[部集話]",
);
/** を2話 is two episodes, and not the second. */
const COUNTED = "(?<=を|[さ更]ら?に|もう|あと)[\\d一二三四五六七八九十]+話(?!まで|から|目|[-~〜と、])";
const NOTATION = `(?!${COUNTED})(?=${START})${TOKEN}{1,80}`;
const ENDS_WELL = /(?:\d|[季集話话期回部目]|まで|シーズン|シリーズ|\de|\d-|[a-z]{2}| [ivx])$/i;
const LEADS_ON = /\b(?:through|thru|to|and|of|from|in|on|the)$/i;

const numbered = (words: string): Facts | undefined => {
  if (
    !ENDS_WELL.test(words.replace(/[Ⅰ-Ⅻ]/, "1").normalize("NFKC")) ||
    LEADS_ON.test(words) ||
    / i$/.test(words) ||
    !isNotation(words)
  )
    return undefined;
  if (/^(?:season|series|s) ?\w+?(?<!e\d+) (?:through|thru|to) e/i.test(words)) return undefined;
  // "S1E3, 9" may be two episodes or one and a rating. "S1E3,4" and "S1E3, 5, 9" are lists.
  if (/^[^,，、]*e(?:p|pisode)? ?\d+(?:, |[，、] ?)(?:\d|10)$/i.test(words))
    return { fault: episodeOrRating(words), numbers: words };
  const isProgress = words.endsWith("まで") && !/から|[-~〜～]/.test(words);
  return { numbers: words, role: isProgress ? "through" : undefined };
};

/** A few titles begin or end so: "The Next Three Days", "First Man". */
const numbersOwner = (words: string): Owner =>
  /^(?:The )?(?:Next|First|All|Every)\b/.test(words) ? "title" : "teller";

export const episodeNumbers: Family = {
  name: "Episodes by number, and progress",
  rules: [
    {
      at: CLOSING,
      pattern: NOTATION,
      shrinks: true,
      // 第一季八集都 is all eight, and not the eighth.
      read: ({ words, after }) =>
        /季的?[^第到至、和~-]+集$/.test(words) && /^[都全]/.test(after) ? undefined : numbered(words),
      owner: numbersOwner,
      examples: ["watched Lost S1E1-3", "Lost Season II", "Lost 1 x 2", "看了狂飙第1季第1-3集", "相棒の第7話まで見た"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: NOTATION,
      shrinks: true,
      read: ({ words, after }) => {
        const [, numbers] = /^(.+) (?:of|from|in|on)$/i.exec(words) ?? [];
        if (numbers !== undefined) return numbered(numbers);
        return /^s\d+ ?e\d+$/i.test(words) && after.startsWith(" ") ? numbered(words) : undefined;
      },
      owner: numbersOwner,
      examples: ["watched episode 3 of season 2 of Lost"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?<= )\\d+(?:(?: ?[-–,] ?| (?:to|through|thru|and) |, and )\\d+){1,40}(?![/.]?\\d)`,
      // "3, 4" may as well be a season and an episode, or an episode and a rating.
      read: ({ words }) => ({
        numbers: words,
        guessed: true,
        fault: /^\d+, (?:\d|10)$/.test(words) ? episodeOrRating(words) : undefined,
      }),
      owner: (words) => (/^\d+,\d{3}$|^\d{4}|^\d and \d$/.test(words) ? "either" : "teller"),
      examples: ["binged Lost 1-5 last weekend"],
    },
    {
      language: "en",
      at: ["head", "closing"],
      pattern: `(?:everything |all |(?:and |but )?(?:(?:i|we)(?:'ve)? )?(?:have )?(?:only )?(?:got|made it) |(?:and )?(?:i'm|we're) (?:already |now )?(?=thr))?(?:up (?:to|until|till|through)(?: and including)?|as far as|through|thru|until|till|to)(?: the end of)?(?= (?:${START}|the (?:\\w+ ){0,2}(?:finale|latest)))`,
      read: meaning({ role: "through" }),
      examples: ["watched Lost up to S2E3", "watched Lost season 2 through episode 5"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: "(?:everything|every episode) (?:in|of|from)(?= .+ (?:up to|through|thru|until|till) )",
      read: meaning(),
      owner: always("teller"),
      examples: ["seen everything in Lost through S2E3"],
    },
    {
      at: CLOSING,
      pattern: "#(?<numbers>\\d+(?:[-~〜]#?\\d+)?)",
      read: ({ groups }) => ({ numbers: `episode ${groups.numbers}` }),
      // "Love Potion #9" is a film.
      owner: (_, title) => (hasCjk(title) ? "teller" : "either"),
      examples: ["相棒 #19 見た"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern:
        "(?<=[集话]了?,)我?是?从头(?:开始)?[看追刷补](?:起|过来)?的|的?进度(?:是|到了?)?|(?:前面|之前)的?(?:[都也全]+看[了过完]了?|一集都?没[落漏跳])|(?:从头|从第[一1][集季])(?:开始)?[看追刷补](?:起|的)?(?=,.*[集话])|(?<=集)(?:以?及|和)(?:之|以)前的?",
      read: meaning({ role: "through" }),
      examples: ["狂飙进度：第8集"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `(?:从|(?<=从.+))(?:第(?<from>${HAN_NUMBER})季的?)?第?(?<first>${HAN_NUMBER})[集话]?(?:开始)?(?:一直|一路|一口气)?[看追刷补]到了?(?:第(?<to>${HAN_NUMBER})季的?)?第?(?<last>${HAN_NUMBER})[集话]`,
      read: ({ groups: { from, first, to = from, last } }) => {
        if (from === undefined) return to === undefined ? { verb: true, numbers: `第${first}-${last}集` } : undefined;
        return { verb: true, numbers: `s${from}e${first}-s${to}e${last}` };
      },
      examples: ["狂飙从第五集看到第八集"],
    },
    {
      // The list is followed by its own count.
      language: "zh",
      at: CLOSING,
      pattern:
        "第?(?<list>\\d+(?:[、,和]\\d+)+|(?<long>(?:[一二三四五六七八九十]{1,3}[、和]){1,4}[一二三四五六七八九]?十[一二三四五六七八九]?)|[一二三四五六七八九](?:、?[一二三四五六七八九])+?)这?[两三四五](?<unit>[集季])",
      read: ({ groups: { list = "", long, unit } }) => ({
        numbers: `第${long ?? list.replace(/(?<=[^\d、,和])(?=[^、])/g, "、")}${unit}`,
      }),
      examples: ["狂飙看了1、4、6三集"],
    },
    {
      language: "ja",
      at: ["opening"],
      pattern: `(?<numbers>第?${HAN_NUMBER}話目?(?:まで)?)を?(?=[見観])`,
      read: ({ typed }) => numbered(typed.numbers ?? ""),
      examples: ["8話目見たよ、相棒"],
    },
    {
      language: "zh",
      at: HEAD,
      pattern: `(?:${CJK_NUMBERED}){1,2}的?`,
      read: ({ words }) => numbered(words.replace(/的$/, "")),
      examples: ["看了第3集狂飙"],
    },
  ],
};
