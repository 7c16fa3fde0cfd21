import * as Either from "effect/Either";
import type { Failure } from "../errors.js";
import { readTitleQuery } from "../titles/query.js";
import { badDate } from "./date-words.js";
import { detailsOf } from "./details.js";
import { doubtAbout } from "./doubt.js";
import { movieWithEpisodes, notAWatch, showMissing, titleMissing, unreadWords } from "./failures.js";
import { namingsOf } from "./naming.js";
import { parserFor, says } from "./parts.js";
import type { Masked } from "./quotes.js";
import type { Reading, Readings } from "./reading.js";
import { rivalsOf, titledSaw } from "./rivals.js";
import type { Language } from "./rule.js";
import { UNMISTAKABLE } from "./rules/episode-numbers.js";
import { lacksTitle, type Split, splitsOf } from "./splits.js";
import { isOnlyMention, takenFor } from "./taken-for.js";
import { bare, fold, withoutClosingMarks } from "./words.js";

/** The words about one watch, with their quotations masked. */
export interface Telling {
  readonly text: string;
  readonly language: Language;
  readonly masked: Masked;
  /** The words share the verb of another watch in the sentence. Missing until the watches have been parted. */
  readonly isListed?: boolean;
}

export interface ReadWatch {
  readonly readings: Readings;
  /** The split behind the first reading. */
  readonly split: Split;
}

const MOST_READINGS = 5;
/** Standing alone, "4x4" and "10x10" are as likely films as episodes. */
const SIZE = /^\d{1,2} ?x ?[1-9]\d?$/;
const SAW_FILM = /^Saw(?: (?:[IVX]+|3D)(?: |$)|$)/;

/** The error for a title that holds episodes and, after them, words that no rule reads. */
const leftOver = (title: string, language: Language): Failure => {
  const from = Math.max(fold(title).search(UNMISTAKABLE), 0);
  const numbers = parserFor(title, language)
    .partsAt(from, "closing")
    .find(({ facts }) => facts.numbers);
  const words = withoutClosingMarks(bare(title.slice(numbers?.end))) || title;
  return badDate(words) ?? unreadWords(words);
};

/** Why no catalogue could make a title of this one. */
const titleFault = (split: Split, { text, language, masked }: Telling): Failure | undefined => {
  const { title, parts, titleParts = [], clash } = split;
  if (lacksTitle(split) && !SIZE.test(title)) {
    const isEmpty = titleParts.length === 0;
    if (says(isEmpty ? parts : titleParts, "numbers", "role", "fault")) return showMissing(masked.restore(text));
    if (isEmpty) return titleMissing(masked.restore(text));
  }
  return UNMISTAKABLE.test(fold(title)) ? (clash ?? leftOver(title, language)) : undefined;
};

const readSplit = (split: Split, telling: Telling): Either.Either<readonly Reading[], Failure> =>
  Either.gen(function* () {
    const { text, language, masked, isListed } = telling;
    const fault = titleFault(split, telling);
    if (fault) return yield* Either.left(fault);
    const details = yield* detailsOf(split.parts, text, masked);
    if (details.kind === "movie" && details.episodes)
      return yield* Either.left(movieWithEpisodes(masked.restore(text)));
    const kinds = !details.kind && says(split.parts, "likelyShow") ? (["show", "movie"] as const) : [details.kind];
    const namings = kinds.flatMap((kind) => namingsOf(split.title).map((naming) => ({ ...naming, kind })));
    return yield* Either.all(
      namings.map(({ title, kind, year = details.year }) => {
        const quoted = masked.inside(title);
        const candidate = { ...split, title, language, when: details.when, isListed };
        const doubt = SIZE.test(title) ? showMissing(title) : quoted ? undefined : doubtAbout(candidate);
        const query = readTitleQuery("title", quoted ?? masked.restore(title), { year });
        return Either.map(query, (named) => ({ ...details, kind, title: named.name, year: named.year, doubt }));
      }),
    );
  });

/** Bad episodes may be a title's words, as in "the movie Star Wars Episode 4" and "Transylvania 6-5000". */
const givingWay = (likeliest: Split, splits: readonly Split[], telling: Telling): Split => {
  const isMovie = likeliest.parts.some(({ facts }) => facts.kind === "movie");
  const mayBeTitle = likeliest.parts.some(({ facts }) => facts.kind === "show" || (facts.numbers && facts.guessed));
  const rivals = splits.filter(({ start }) =>
    isMovie ? start === likeliest.start : mayBeTitle && start <= likeliest.start,
  );
  return rivals.find((split) => Either.isRight(readSplit(split, telling))) ?? likeliest;
};

const withoutRepeats = (readings: readonly Reading[]): readonly Reading[] => {
  const keys = readings.map(({ title, year, kind }) => JSON.stringify([title, year, kind]));
  return readings.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
};

const hasStrayWords = ({ doubt }: Reading): boolean => doubt?.wording === "sentence_has_unread_words";

export const readWatch = (telling: Telling): Either.Either<ReadWatch, Failure> =>
  Either.gen(function* () {
    const { text, language, masked } = telling;
    const [splits, saw] = [splitsOf(text, language), titledSaw(text)];
    const likeliest = (SAW_FILM.test(text) ? saw : undefined) ?? splits[0];
    const other = takenFor(text, language, likeliest?.parts ?? []);
    if (other) return yield* Either.left(notAWatch(masked.restore(text), other));
    if (!likeliest) return yield* Either.left(titleMissing(masked.restore(text)));

    // A stretch that may share its neighbour's verb needs no sign of its own.
    const showsWatch = ({ parts }: Split): boolean => telling.isListed !== false || !isOnlyMention(parts);
    const shown = showsWatch(likeliest) ? likeliest : splits.find(({ parts }) => parts.length === 0);
    if (!shown) return yield* Either.left(notAWatch(masked.restore(text), "other"));

    const split = givingWay(shown, splits, telling);
    const [read, ...named] = yield* readSplit(split, telling);
    if (!read) return yield* Either.left(titleMissing(masked.restore(text)));
    const fault = split === shown ? undefined : Either.getOrUndefined(Either.flip(readSplit(shown, telling)));
    const first = fault && fault.reason !== "sentence_movie_with_episodes" ? { ...read, doubt: fault } : read;
    const later = (split === saw ? splits : [saw ?? [], rivalsOf(split, splits)].flat())
      .filter(showsWatch)
      .slice(0, 2 * MOST_READINGS)
      .flatMap((each) => Either.getOrElse(readSplit(each, telling), () => []));
    // Searches are few, so beside a title with stray words the cleaner ones go first.
    const ordered = hasStrayWords(first)
      ? later.toSorted((a, b) => Number(hasStrayWords(a)) - Number(hasStrayWords(b)))
      : later;
    return { split, readings: [first, ...withoutRepeats([first, ...named, ...ordered]).slice(1, MOST_READINGS)] };
  });
