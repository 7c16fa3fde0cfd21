import * as Either from "effect/Either";
import { isDatePhrase } from "../dates/grammar.js";
import type { EpisodeSelection } from "../episodes/selection.js";
import type { Failure } from "../errors.js";
import { LIMITS, withinLength } from "../limits.js";
import { tidy } from "../text.js";
import { readTitleQuery, validateNonEmpty } from "../titles/query.js";
import type { TitleKind } from "../titles/title.js";
import { withoutSetting, withoutVenue } from "./asides.js";
import { type DateSplit, dateSplits, ratingAsDate } from "./closing-date.js";
import { doubtAbout } from "./doubt.js";
import { movieWithEpisodes, notAWatch, rewatchUnnumbered, titleMissing, unreadWords } from "./failures.js";
import { deniesWatching, type Frame, framesOf, tellsOfRewatch } from "./frame.js";
import { namingsOf } from "./naming.js";
import { type Masked, maskQuotation, QUOTED, withQuotation } from "./quotes.js";
import { subjectsOf } from "./subject.js";
import { withoutClosingMarks, withoutFullStop } from "./words.js";

/** One way to understand a sentence. */
export interface Reading {
  readonly title: string;
  readonly year?: number;
  readonly kind?: TitleKind;
  readonly episodes?: EpisodeSelection;
  /** The date phrase, as typed. */
  readonly when?: string;
  /** If the title is a show and no episodes are named, the whole show was watched. */
  readonly finished: boolean;
  /** What is wrong with the sentence, unless a catalogue knows this whole title. */
  readonly doubt?: Failure;
}

type Readings = Either.Either<readonly Reading[], Failure>;

const MOST_READINGS = 5;
/** A date must not take the number or the show that these words wait for: "season 1 March 2024". */
const WAITING_WORD = /\b(?:seasons?|series|episodes?|eps?|next|of|through|to|and)$/i;

const joined = (...parts: readonly (string | undefined)[]): string | undefined =>
  parts.filter((part) => part !== undefined).join(" ") || undefined;

/** A date may stand between a show and its episodes. It is likelier than the title only where its case sets it apart. */
const innerDateSplits = (
  title: string,
  before: string | undefined,
  after: string | undefined,
): readonly DateSplit[] => {
  const whole = { rest: title, when: joined(before, after) };
  const inner = dateSplits(title).find(({ when }) => when !== undefined);
  const when = joined(before, inner?.when, after);
  if (!inner?.when || !when || !/\p{L}/u.test(inner.when) || !isDatePhrase(when)) return [whole];
  const dated = { rest: inner.rest, when };
  return /\p{Lu}/u.test(inner.rest) && /^\P{Lu}+$/u.test(inner.when) ? [dated, whole] : [whole, dated];
};

const readSplit = (frame: Frame, split: DateSplit): Readings =>
  Either.map(subjectsOf(split.rest), (subjects) =>
    subjects.flatMap(({ title, episodes, doubt }) => {
      const ways = episodes
        ? innerDateSplits(title, frame.when, split.when)
        : [{ rest: title, when: joined(frame.when, split.when) }];
      return ways.flatMap(({ rest, when }) =>
        namingsOf(rest).map(({ isWhole = false, ...naming }) => ({
          ...naming,
          kind: naming.kind ?? (episodes === undefined ? undefined : "show"),
          episodes,
          when,
          finished: frame.finished || isWhole,
          doubt: doubt ?? doubtAbout(naming.title, frame, split.when),
        })),
      );
    }),
  );

/** After an opening date, a closing one counts only if the two make one phrase: "yesterday I saw Dune at 9pm". */
const splitsOf = ({ body, when }: Frame): readonly DateSplit[] =>
  dateSplits(body).filter((split) => !when || !split.when || isDatePhrase(`${when} ${split.when}`));

const secondDate = ({ body, when }: Frame): Failure | undefined => {
  const closing = dateSplits(body)[0]?.when;
  const isStray = when && closing && !/^\p{Lu}/u.test(closing) && !isDatePhrase(`${when} ${closing}`);
  return isStray ? unreadWords(closing) : undefined;
};

const hasEpisodes = (readings: Readings): boolean =>
  Either.isRight(readings) && readings.right[0]?.episodes !== undefined;

const readFrame = (frame: Frame): Readings => {
  const splits = splitsOf(frame);
  const results = splits.map((split) => readSplit(frame, split));
  const isCutShort = WAITING_WORD.test(splits[0]?.rest ?? "");
  const likeliest = (isCutShort ? results.find(hasEpisodes) : undefined) ?? results[0] ?? Either.right([]);
  // A date given back to the title must not turn into episodes, as the "3, 2024" of "Mar 3, 2024" would.
  const others = results
    .filter((result) => result !== likeliest)
    .flatMap((result) => Either.getOrElse(result, () => []))
    .filter(({ doubt, episodes }) => doubt === undefined && (episodes === undefined || hasEpisodes(likeliest)));
  const stray = secondDate(frame);
  return Either.map(likeliest, (readings) =>
    [...readings, ...others].map((reading) => ({ ...reading, doubt: reading.doubt ?? stray })),
  );
};

/** Where a reading has exactly the quotation as its title, the others go. Otherwise the quotes are part of a title. */
const unmasked = (readings: readonly Reading[], { inside, restore }: Masked): readonly Reading[] => {
  if (inside === undefined) return readings;
  const exact = readings.filter(({ title }) => withoutClosingMarks(title) === QUOTED);
  if (exact.length > 0) return exact.map((reading) => ({ ...reading, title: inside }));
  return readings.map((reading) => ({
    ...reading,
    title: restore(reading.title),
    doubt: reading.doubt ?? (reading.title.startsWith(QUOTED) ? unreadWords(reading.title.slice(1).trim()) : undefined),
  }));
};

const checked = (reading: Reading, sentence: string): Either.Either<Reading, Failure> => {
  if (reading.title.trim() === "") return Either.left(titleMissing(sentence));
  if (reading.kind === "movie" && reading.episodes !== undefined) return Either.left(movieWithEpisodes(sentence));
  return Either.map(readTitleQuery("title", reading.title, reading), ({ name, year }) => ({
    ...reading,
    title: name,
    year,
  }));
};

const withoutRepeats = (readings: readonly Reading[]): readonly Reading[] => {
  const keys = readings.map(({ title, year, kind, episodes, when }) =>
    JSON.stringify([title, year, kind, episodes, when]),
  );
  return readings.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
};

type SomeReadings = Either.Either<readonly [Reading, ...Reading[]], Failure>;

const readSaid = (said: string, masked: Masked, sentence: string): SomeReadings =>
  Either.gen(function* () {
    const [likeliest = Either.right([]), ...others] = framesOf(said).map(readFrame);
    const all = [...(yield* likeliest), ...others.flatMap((result) => Either.getOrElse(result, () => []))];
    const results = unmasked(all, masked).map((reading) => checked(reading, sentence));
    const sound = results.flatMap((result) => (Either.isRight(result) ? [result.right] : []));
    // "the movie Star Wars Episode 4" has no episodes, so its first reading gives way.
    const head = sound.find(({ kind }) => kind === "movie" && all[0]?.kind === "movie");
    return [head ?? (yield* results[0] ?? Either.left(titleMissing(sentence))), ...sound] as const;
  });

/** "With my wife" stays in the title, unless a catalogue or the rest of the sentence shows that it is no part of it. */
const readAroundSetting = (said: string, read: (text: string) => SomeReadings): SomeReadings => {
  const asTyped = read(said);
  if (withoutSetting(said) === said) return asTyped;
  const plain = read(withoutSetting(said));
  const [likelier, other] = Either.isRight(asTyped) && !asTyped.right[0].doubt ? [asTyped, plain] : [plain, asTyped];
  return Either.map(likelier, (readings) => [...readings, ...Either.getOrElse(other, () => [])] as const);
};

/**
 * The ways to read a sentence such as "watched Breaking Bad S1E1-3 last night". The first is the one to take with no
 * catalogue. Later ones mostly give more of the sentence to the title, for a catalogue to confirm.
 */
export const readSentence = (text: string): SomeReadings =>
  Either.gen(function* () {
    const sentence = tidy(yield* validateNonEmpty("text", yield* withinLength("text", text, LIMITS.sentenceLength)));
    const masked = maskQuotation(sentence);
    const said = withoutVenue(withoutFullStop(masked.text));
    if (deniesWatching(said)) return yield* Either.left(notAWatch(sentence));

    const all = yield* Either.mapLeft(
      readAroundSetting(said, (words) => readSaid(words, masked, sentence)),
      (failure) => withQuotation(failure, masked),
    );
    const rating = ratingAsDate(all[0].when);
    if (rating) return yield* Either.left(rating);
    // "The next two" are unseen, so they cannot be the two that were watched again.
    if (all[0].episodes?.kind === "next" && tellsOfRewatch(said))
      return yield* Either.left(rewatchUnnumbered(sentence));
    const shown = (reading: Reading): Reading => ({
      ...reading,
      doubt: reading.doubt && withQuotation(reading.doubt, masked),
    });
    return [shown(all[0]), ...withoutRepeats(all).slice(1, MOST_READINGS).map(shown)] as const;
  });
