import * as Either from "effect/Either";
import { isDatePhrase } from "../dates/grammar.js";
import { readMoment } from "../dates/moment.js";
import { nearestDatePhrase } from "../dates/near-miss.js";
import type { Failure } from "../errors.js";
import { dateOrRating } from "./failures.js";
import { bare, lastWordStarts, withoutClosingMarks } from "./words.js";

export interface DateSplit {
  readonly rest: string;
  readonly when?: string;
}

/** Only the wording of a phrase is judged here, so any day will do. On a Sunday no "this friday" lies ahead. */
const ANY_SUNDAY = { now: Date.UTC(2024, 11, 29), zone: "UTC" };
/** With a capital, these end a title: "Apocalypse Now", "A Complete Unknown". */
const TITLE_WORD = /^(?:Now|Unknown|Released)$/;
const NO_TITLE = /^(?:the|an?|on|at|in|last)?$/i;
const UNFINISHED = / (?:the|an?|on|at|in|of|last|this|past|before|after|earlier|back)$/;

const faultOf = (phrase: string): Failure | undefined =>
  Either.getOrUndefined(Either.flip(readMoment(phrase, ANY_SUNDAY)));

const looksAhead = (phrase: string): boolean => isDatePhrase(phrase) && faultOf(phrase)?.reason === "date_in_future";

const endings = (text: string): readonly Required<DateSplit>[] =>
  lastWordStarts(text).map((start) => ({
    rest: bare(text.slice(0, start)),
    when: withoutClosingMarks(text.slice(start)),
  }));

/** Each date phrase that could close the text, longest first, and then the text with none. No watch lies ahead. */
export const dateSplits = (text: string): readonly DateSplit[] => {
  const dated = endings(text)
    .filter(({ rest, when }) => !NO_TITLE.test(rest) && !TITLE_WORD.test(when))
    .filter(({ when }) => isDatePhrase(when) && !looksAhead(when))
    .filter(({ rest }, index) => index === 0 || !UNFINISHED.test(rest));
  // "Friday the 13th" and "Next Friday" are dates from end to end, and not the film "Friday" seen on the 13th.
  const isOneName = isDatePhrase(text) && (!/^\p{Lu}/u.test(text) || /^(?:\p{Lu}|the \d)/u.test(dated[0]?.when ?? ""));
  return isOneName ? [{ rest: text }, ...dated] : [...dated, { rest: text }];
};

/** Short words are one letter from too much: "Iron Man 3" is no slip for "Mar 3", nor "Monk" for "Mon". */
const isSlip = (words: string): boolean => {
  const meant = nearestDatePhrase(words);
  if (meant === undefined) return false;
  return /day|night|week|month|morrow|ago/.test(meant) || (/\d/.test(words) && /\b[a-z]{4}|[A-Z][a-z]{4}/.test(words));
};

/** The date error for words that are a misspelt date, or one that lies ahead. */
export const badDate = (words: string): Failure | undefined =>
  isSlip(words) || (words === words.toLowerCase() && looksAhead(words)) ? faultOf(words) : undefined;

/** The date error for a title that ends in such words, alone or with the date after it: "Dune lsat friday". */
export const badDateEnding = (title: string, when: string | undefined): Failure | undefined => {
  const tails = [title, ...endings(title).flatMap((end) => (/\bof$/.test(end.rest) ? [] : [end.when]))];
  const phrases = when === undefined ? tails : [...tails.slice(-1).map((word) => `${word} ${when}`), ...tails];
  return phrases.map(badDate).find((fault) => fault !== undefined);
};

const RATING = /^(?:(?:[1-9]|10)\/10|[1-5]\/5)$/;

/** The error for a closing "10/10", which is likelier a rating than 10 October. "On 10/10" is a date. */
export const ratingAsDate = (when: string | undefined): Failure | undefined =>
  when !== undefined && RATING.test(when) ? dateOrRating(when) : undefined;
