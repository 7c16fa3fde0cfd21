import * as Either from "effect/Either";
import { isDatePhrase } from "../dates/grammar.js";
import { readMoment } from "../dates/moment.js";
import { nearestDatePhrase } from "../dates/near-miss.js";
import type { Failure } from "../errors.js";
import { withoutClosingMarks } from "./words.js";

/** Only the wording of a phrase is judged here, so any day will do. On a Sunday no "this friday" lies ahead. */
const ANY_SUNDAY = { now: Date.UTC(2024, 11, 29), zone: "UTC" };
/** No misspelt date runs to more words than this. */
const MOST_WORDS = 6;

const faultOf = (phrase: string): Failure | undefined =>
  Either.getOrUndefined(Either.flip(readMoment(phrase, ANY_SUNDAY)));

export const looksAhead = (phrase: string): boolean => faultOf(phrase)?.reason === "date_in_future";

export const namesPeriod = (phrase: string): boolean => faultOf(phrase)?.reason === "date_is_a_period";

/** Short words are one letter from too much: "Iron Man 3" is no slip for "Mar 3", nor "Monk" for "Mon". */
const isSlip = (words: string): boolean => {
  const meant = nearestDatePhrase(words);
  if (meant === undefined) return false;
  return /day|night|week|month|morrow|ago/.test(meant) || (/\d/.test(words) && /\b[a-z]{4}|[A-Z][a-z]{4}/.test(words));
};

/** The date error for words that are a misspelt date, or one that lies ahead. */
export const badDate = (words: string): Failure | undefined =>
  isSlip(words) || (words === words.toLowerCase() && isDatePhrase(words) && looksAhead(words))
    ? faultOf(words)
    : undefined;

/** The date error for a title that ends in such words, alone or with the date after it: "Dune lsat friday". */
export const badDateEnding = (title: string, when: string | undefined): Failure | undefined => {
  const words = withoutClosingMarks(title).split(" ");
  const tails = words
    .flatMap((_, index) => (words[index - 1] === "of" ? [] : [words.slice(index).join(" ")]))
    .slice(-MOST_WORDS);
  const phrases = when === undefined ? tails : [`${words.at(-1)} ${when}`, ...tails];
  // With a capital, "Frida" and "Lost Weekend" are no slips, though "Yesteday" is.
  return phrases
    .filter((phrase) => /^(?:[^A-Z]|\w{7})/.test(phrase))
    .map(badDate)
    .find((fault) => fault !== undefined);
};

/** Words for a day that has passed, in folded text. Left in a title or a remark, they would put the watch on the wrong day. */
export const PAST_DAY: RegExp = new RegExp(
  [
    "(?<![\\w'])(?:yesterday|yday|y'day|last (?:night|nite|week|weekend|month|year)|\\w+ (?:ago|back)(?<=s back|while back| ago)|the other (?:day|night|week)|the (?:day|night) before",
    "(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:over|at|on) the weekend|recently)(?![\\w'])",
    "昨[天晚日夜儿]|[寻尋琴][日晚]|前[天晚]|[上这]个?(?:周|星期|礼拜|月)|(?:周|星期|礼拜)[一二三四五六日天末]|[天周月年]前",
    "前[几两些][天日]|前阵子|最近|去年|\\d月\\d|第二天|那天",
    "一昨|おととい|きのう|ゆうべ|先[週月日]|週末|土日|連休|\\d日|[月火水木金土日]曜|[日間月年]前|この[前間]|こないだ|翌日|次の日",
  ].join("|"),
);
