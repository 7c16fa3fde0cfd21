import * as Either from "effect/Either";
import { type EpisodeSelection, readNotation } from "../episodes/selection.js";
import { NUMBER_WORD, ORDINAL_WORD, toShorthand } from "../episodes/shorthand.js";
import type { Failure } from "../errors.js";
import { badDate } from "./closing-date.js";
import { showMissing, unreadWords } from "./failures.js";
import { bare, lastWordStarts, withoutClosingMarks } from "./words.js";

/** What was watched: a title, and the episodes named before or after it. */
export interface Subject {
  readonly title: string;
  readonly episodes?: EpisodeSelection;
  readonly doubt?: Failure;
}

type Subjects = Either.Either<readonly Subject[], Failure>;

/** Each place where a notation may start or end costs a reading of it, so only this many are tried. */
const MOST_MARKS = 40;
const DIGIT = "[\\d０-９]";
const NUMBER = `(?:-?${DIGIT}+|(?:${NUMBER_WORD})\\b)`;
const HAN_NUMBER = "[\\d０-９零〇一二两三四五六七八九十百千]+";
const WORD_START = "(?<![a-z\\d'’-])";
const NUMBERED = `(?:seasons?|series|episodes?|eps?\\.?) ?#?${NUMBER}`;
const CJK_NUMBERED = `第 ?${HAN_NUMBER}(?:[-–~〜～到至,，、]第?${HAN_NUMBER})* ?(?:[季集話话期]|シーズン)|(?:シーズン|エピソード) ?${DIGIT}`;
const CODE = `${WORD_START}[sｓ]${DIGIT}+[ .:,-]{0,2}(?:[eｅ]|ep)`;

/** Where a notation may begin. */
const OPENING = new RegExp(
  [
    CODE,
    CJK_NUMBERED,
    `${WORD_START}(?:${NUMBERED}|[se]\\d+\\b|\\d+x\\d+)`,
    `${WORD_START}(?:the )?(?:next|first) (?:${NUMBER}|episode\\b)`,
    `${WORD_START}(?:the )?(?:${ORDINAL_WORD}|\\d+(?:st|nd|rd|th)) (?:season|series|episode)\\b`,
    `${WORD_START}${NUMBER} (?:more )?episodes$`,
    `${WORD_START}(?:all|every) (?:of )?(?:the )?(?:episode|season)`,
    `(?<![\\d０-９第-])${DIGIT}+(?:[-~〜～]${DIGIT}+)?[集話期]`,
  ].join("|"),
  "gi",
);
/** No title holds these. */
const UNMISTAKABLE = new RegExp(`${CODE}-?${DIGIT}|\\bseason ${NUMBER},? ep|${CJK_NUMBERED}`, "i");
/** A few titles hold these: "Open Season 2", "Star Wars Episode 4", "4x4". */
const SUSPECT = new RegExp(`${WORD_START}(?:${NUMBERED}|\\d+x\\d+\\b|\\S+ (?:episodes?|seasons|finale) of\\b)`, "i");
const TITLE_LIKE = /^(?:(?:season|series|episode) \w+|\d+x\d+|[se]\d|(?:the )?(?:next|first) \w+)$/i;
/** Standing alone, "4x4" and "10x10" are as likely films as episodes. */
const SIZE = /^\d{1,2}x[1-9]\d?$/;
const BARE_RANGE = /(?<= )\d+(?:(?: ?[-–,] ?| (?:to|through|thru|and) |, and )\d+)+$/;
const AMOUNT = new RegExp(`^(?:(\\d+|${NUMBER_WORD})(?: more)?|an|another) (?:episodes?|eps?)\\b`, "i");

/** "5 episodes" means the next five. */
const asNotation = (words: string): string => words.replace(AMOUNT, (_, amount?: string) => `next ${amount ?? 1}`);

/** Whether the words are all of the kind that name episodes, even if they do so wrongly. */
const isNotation = (words: string): boolean =>
  /[SPEN].|.[SPE]/.test(toShorthand(asNotation(words).replace(/[./?]/g, " ")) ?? "");

const closingNotation = (text: string): { readonly title: string; readonly words: string } | undefined => {
  const starts = [...text.matchAll(OPENING)].slice(-MOST_MARKS).map(({ index }) => index);
  const start = starts.find((index) => isNotation(withoutClosingMarks(text.slice(index)).replace(/\)$/, "")));
  if (start === undefined) return undefined;
  const words = asNotation(withoutClosingMarks(text.slice(start)));
  const title = text.slice(0, start);
  return title.endsWith("(") && words.endsWith(")")
    ? { title: bare(title.slice(0, -1)), words: words.slice(0, -1) }
    : { title: bare(title.replace(/[の的]$/, "")), words };
};

/** "season 2 of X", or the Chinese "5集X". */
const openingNotation = (text: string): { readonly words: string; readonly rest: string } | undefined => {
  const [, amount, show] = /^([\d一二两三四五六七八九十]+集)(.+)$/.exec(text) ?? [];
  if (amount !== undefined && show !== undefined) return { words: amount, rest: bare(show) };
  const join = [...text.matchAll(/ (?:of|from) /gi)].slice(0, MOST_MARKS).findLast(({ index }) => {
    const words = text.slice(0, index);
    return isNotation(words) && (AMOUNT.test(words) || words.search(OPENING) >= 0);
  });
  return join && { words: asNotation(text.slice(0, join.index)), rest: text.slice(join.index + join[0].length) };
};

/** The error for a notation with other words after it. */
const leftOver = (text: string): Failure => {
  const from = Math.max(text.search(OPENING), 0);
  const end = lastWordStarts(text).findLast((start) => start > from && isNotation(text.slice(from, start)));
  const words = withoutClosingMarks(text.slice(end ?? from));
  return badDate(words) ?? unreadWords(words);
};

/** A title that still holds something like a notation is refused, or doubted if a real title could hold it. */
const titled = (title: string, episodes?: EpisodeSelection): Either.Either<Subject, Failure> =>
  UNMISTAKABLE.test(title)
    ? Either.left(leftOver(title))
    : Either.right({ title, episodes, doubt: SUSPECT.test(title) ? leftOver(title) : undefined });

const withEpisodes = (title: string, words: string, text: string): Either.Either<Subject, Failure> =>
  Either.flatMap(readNotation(words), (episodes) =>
    title === "" ? Either.left(showMissing(text)) : titled(title, episodes),
  );

const withBareRange = (text: string, range: RegExpExecArray): Subjects =>
  Either.match(readNotation(range[0]), {
    onLeft: (doubt) => Either.map(titled(text), (subject) => [{ ...subject, doubt }]),
    onRight: (episodes) => Either.all([titled(bare(text.slice(0, range.index)), episodes), titled(text)]),
  });

const readSubjects = (text: string): Subjects => {
  if (SIZE.test(text)) return Either.right([{ title: text, doubt: showMissing(text) }]);
  if (AMOUNT.test(text) && isNotation(text)) return Either.left(showMissing(text));
  const opening = isNotation(text) ? undefined : openingNotation(text);
  const closing = closingNotation(opening?.rest ?? text);
  if (opening !== undefined) {
    const isSeason = /^(?:seasons?|series|s) ?\S+$|season$/i.test(closing?.words ?? "");
    const words = closing === undefined ? opening.words : `${opening.words}${isSeason ? " of " : " "}${closing.words}`;
    return Either.all([withEpisodes(closing?.title ?? bare(opening.rest), words, text)]);
  }
  if (closing !== undefined) {
    const whole = TITLE_LIKE.test(closing.words) ? [{ title: text }] : [];
    return Either.map(withEpisodes(closing.title, closing.words, text), (subject) => [subject, ...whole]);
  }
  const range = BARE_RANGE.exec(withoutClosingMarks(text));
  return range === null ? Either.all([titled(text)]) : withBareRange(text, range);
};

/** The ways to part a title from its episodes, likeliest first. A closing "again" may be the teller's or the title's. */
export const subjectsOf = (text: string): Subjects =>
  text.endsWith(" again")
    ? Either.map(readSubjects(text.replace(/ again$/, "")), (subjects) =>
        subjects[0]?.episodes === undefined ? [...subjects, { title: text }] : subjects,
      )
    : readSubjects(text);
