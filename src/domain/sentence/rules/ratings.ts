import { numberOf } from "../../episodes/shorthand.js";
import { ratingUnclear } from "../failures.js";
import { always, CLOSING, type Facts, type Family, HEAD, type Match } from "../rule.js";
import { hasCapital } from "../words.js";

const SCORE = "\\d{1,3}(?:\\.\\d{1,2})?|zero|one|two|three|four|five|six|seven|eight|nine|ten";
const CJK_SCORE = "\\d{1,3}(?:\\.\\d{1,2})?|[零一二两三四五六七八九十]";
const GIVEN =
  "(?:(?:and |but )?(?:i(?:'d|'ll| would)? |we |id )?(?:g[ai]ve|giving|rated?|rating|scored?)(?: it| that(?: one)?| this(?: one)?)?:? |(?:and )?(?:it's|it was|was|that's|it gets|my rating(?: is)?:?) )";
const ABOUT =
  "(?:(?:an?|(?<=[,.!] )(?:still|definitely|honestly|absolute(?:ly)?|truly|instant)|about|like|maybe|probably|easily|easy|solid|strong|light|decent|generous|perfect|full|only|just) ){0,3}";
const JAPANESE_COUNTS = ["ひとつ", "ふたつ", "みっつ", "よっつ", "いつつ"];
const CHINESE_GIVEN =
  "(?:我?(?:觉得|个人)?(?:可以|能|只能|必须|果断|直接)?(?:给它?打?|打|评分?|豆瓣打)了?个?:? ?|还是|依然|必须|绝对|果断|直接|妥妥的?|勉强|顶多|最多)?";
const JAPANESE_GIVEN = "(?:(?:が(?=[星★]|\\d+点)|個人的には?|文句なし[ので]?|[私僕俺]は|評価は?|点数は?):? ?)?";
const JAPANESE_END = "(?:くらい|ぐらい)?(?:です|でした|かな|だな|だね|だった|だ|をつけた|つけた)?";

/** A score on the diary's scale of 1 to 10. Half a point on that scale is rounded up. */
const scored = (score: number, outOf: number, words: string): Facts => {
  const rating = Math.round((score / outOf) * 10);
  return score <= outOf && rating >= 1 ? { rating } : { fault: ratingUnclear(words) };
};

const scoreIn = ({ groups: { score = "", half } }: Match): number => numberOf(score) + (half ? 0.5 : 0);

const outOf = (match: Match): Facts => scored(scoreIn(match), numberOf(match.groups.scale ?? ""), match.words);

/** Stars are out of five, unless there are more. */
const stars = (match: Match): Facts => scored(scoreIn(match), scoreIn(match) > 5 ? 10 : 5, match.words);

/** Points are out of ten, unless there are more. */
const points = (match: Match): Facts => scored(scoreIn(match), scoreIn(match) > 10 ? 100 : 10, match.words);

export const ratings: Family = {
  name: "Ratings",
  rules: [
    {
      at: CLOSING,
      pattern: `(?:${GIVEN}|${CHINESE_GIVEN}${JAPANESE_GIVEN})${ABOUT}(?<score>${SCORE})(?<half> and a half|½)?(?: stars?)?(?: ?/ ?| out of | outta | of )(?<scale>100|10|5|ten|five)(?![/\\d]|\\.\\d)(?: stars?|[分点])?(?: from me| for me|吧|かな)?`,
      read: (match) =>
        scoreIn(match) > numberOf(match.groups.scale ?? "") && !/\./.test(match.words) && scoreIn(match) !== 11
          ? undefined
          : outOf(match),
      owner: (words, _, pause = "") =>
        hasCapital(words.replace(/[.!]/.test(pause) ? /^./ : /^I\b/, "")) ? "title" : "teller",
      examples: ["watched Rocky yesterday, 8/10", "saw Rocky, I'd give it four out of five"],
    },
    {
      at: CLOSING,
      pattern: `${GIVEN}?${ABOUT}(?:(?<score>${SCORE})(?<half>[- ]and[- ]a[- ]half| ?½| 1/2)?[- ]?(?:stars?|[★⭐])|(?<only>half a star))(?: from me| for me)?`,
      read: (match) => (match.groups.only ? { rating: 1 } : stars(match)),
      examples: ["watched Rocky yesterday, three and a half stars"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?:${GIVEN}${ABOUT}|(?:an? )?(?:solid|strong|easy|light) |(?:still|easily|definitely|maybe|probably) an? |(?<=, |^(?:i )?(?:gave|rated) .+ )an? )(?<score>${SCORE})(?<half> and a half)?(?= ?(?:$|[,.!;]|from me|for me|after ))(?: from me| for me)?`,
      read: points,
      examples: ["watched Rocky and gave it an 8"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: `${ABOUT}(?<score>${SCORE})(?:/(?<scale>10|5)| (?<stars>stars?))? (?:for|to)(?= .*(?:watched|saw|finished))`,
      read: (match) => (match.groups.scale ? outOf(match) : match.groups.stars ? stars(match) : points(match)),
      examples: ["solid 8 for Rocky, just watched it"],
    },
    {
      // Up to five, a bare number does not show its scale.
      at: CLOSING,
      pattern: "(?<=[,、] ?|[^ -~] (?=\\d\\.))(?<score>[6-9](?:\\.\\d)?|10)$",
      read: points,
      owner: always("either"),
      examples: ["watched Rocky today, 7.5"],
    },
    {
      at: CLOSING,
      pattern: `${JAPANESE_GIVEN}(?<full>[★⭐🌟]{1,10})(?<half>½|半)?☆*(?![\\d.])`,
      read: ({ groups: { full = "", half }, words }) => {
        const count = [...full].length + (half ? 0.5 : 0);
        return scored(count, count > 5 ? 10 : 5, words);
      },
      examples: ["watched Rocky ★★★★"],
    },
    {
      // As a time of day this would be five past eight.
      language: "zh",
      at: CLOSING,
      pattern: `${CHINESE_GIVEN}(?<score>[一二三四五六七八九])点(?<half>五)分`,
      read: points,
      examples: ["看了活着，八点五分"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `(?:(?:满分|(?=.{1,3}分(?:制|满分)))(?<scale>10|十|5|五|100)分?(?:制|满分)?(?:的话)?,? ?)?${CHINESE_GIVEN}(?:(?<![一二两三四五六七八九])(?<score>${CJK_SCORE})(?:(?<star>颗?半?颗?星)|分(?![钟之成]|[两三几\\d][天次晚])|(?<=[给打评分个]了?[\\d.]+)(?=$|[,。!吧]))(?<half>半)?|满分)(?:好评|推荐|吧|左右)?`,
      read: (match) => {
        if (match.groups.score === undefined) return { rating: 10 };
        if (match.groups.scale) return outOf(match);
        const half = match.groups.half ?? /半/.exec(match.words)?.[0];
        return (match.groups.star ? stars : points)({ ...match, groups: { ...match.groups, half } });
      },
      examples: ["活着，8分", "昨天看了活着，四星半"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `${JAPANESE_GIVEN}(?:(?<scale>100|10|5)点(?:満点中|満点で|中) ?)?(?:(?<star>[星★☆⭐]は? ?)?(?<score>${CJK_SCORE})(?<unit>点(?:満点)?|つ星|つ|個)?(?<half>半)?|満点)${JAPANESE_END}(?![話期回月日年時人本\\d/])`,
      read: (match) => {
        const { score, scale, star, unit = "" } = match.groups;
        if (score === undefined) return { rating: 10 };
        if (scale) return outOf(match);
        // Japan's review sites count in tenths up to five.
        if (star || unit === "つ星" || (unit === "点" && /^[1-4]\.\d|^5\.0/.test(score))) return stars(match);
        return unit.startsWith("点") || /^評価/.test(match.words) ? points(match) : undefined;
      },
      owner: always("teller"),
      examples: ["羅生門を見た、星4つ", "羅生門を観た。85点"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `${JAPANESE_GIVEN}[星★☆]は?(?<count>${JAPANESE_COUNTS.join("|")})(?<half>半)?${JAPANESE_END}`,
      read: ({ groups: { count = "", half }, words }) =>
        scored(JAPANESE_COUNTS.indexOf(count) + (half ? 1.5 : 1), 5, words),
      owner: always("teller"),
      examples: ["羅生門を見た。星ひとつ"],
    },
  ],
};
