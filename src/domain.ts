import * as Either from "effect/Either";
import { englishError, ReeltimeError } from "./adapters/edge/reeltime-error.js";
import { utcMidnight } from "./domain/dates/calendar-day.js";
import { readMoment } from "./domain/dates/moment.js";
import { type DayRange, readMonth, readRange } from "./domain/dates/range.js";
import type { Viewpoint } from "./domain/dates/viewpoint.js";
import { readWatchTime } from "./domain/dates/watch-time.js";
import { validateEpisode, validateSeason } from "./domain/episodes/numbers.js";
import { readEpisodeRange, formatEpisodeRange as writeEpisodeRange } from "./domain/episodes/range.js";
import { type EpisodeSelection, readEpisodeSelection } from "./domain/episodes/selection.js";
import { type Failure, InvalidInput, ValidationError } from "./domain/errors.js";
import { unreadWords } from "./domain/sentence/failures.js";
import type { Reading } from "./domain/sentence/reading.js";
import { readWatches } from "./domain/sentence/sentence.js";
import { validateNonEmpty } from "./domain/titles/query.js";
import { parseZone } from "./domain/zones/zone.js";

// The `reeltime-mcp/domain` entry point. Each function throws a ReeltimeError; its `…Either` twin returns it instead.

export type { EpisodeSelection };
export { ReeltimeError };

export type Result<Value> = Either.Either<Value, ReeltimeError>;

export interface When {
  /** Default: the real clock. */
  readonly now?: Date;
  /** An IANA name or an offset. Default: UTC. */
  readonly zone?: string;
}

/** ISO instants, both included. A missing end is open. */
export interface DateRange {
  readonly startAt?: string;
  readonly endAt?: string;
}

/** ISO instants, both included. */
export interface MonthRange {
  readonly startDate: string;
  readonly endDate: string;
}

export interface SentenceReading extends Omit<Reading, "doubt"> {
  /** What is wrong with the sentence, unless `title` proves to be a real title as it stands. */
  readonly doubt?: ReeltimeError;
  /** The readings of each further watch in the sentence. */
  readonly otherWatches?: SentenceReading[][];
}

type Checked<Value> = Either.Either<Value, Failure>;

const worded = <Value>(checked: Checked<Value>): Result<Value> => Either.mapLeft(checked, englishError);
const orThrow = <Value>(result: Result<Value>): Value => Either.getOrThrowWith(result, (error) => error);
const iso = (instant: number): string => new Date(instant).toISOString();

/** Callers in plain JavaScript get a typed error too. */
const textOf = (name: string, value: unknown): Checked<string> => {
  if (typeof value === "string") return Either.right(value);
  return Either.left(
    value === undefined || value === null
      ? new ValidationError({ reason: "missing_argument", params: { name } })
      : new ValidationError({ reason: "argument_not_text", params: { name } }),
  );
};

const optionalText = (name: string, value: unknown): Checked<string | undefined> =>
  value === undefined || value === null ? Either.right(undefined) : textOf(name, value);

// Counting a century back or a decade ahead must stay within years of four digits.
const EARLIEST_NOW = Date.UTC(1900, 0);
const LATEST_NOW = Date.UTC(9000, 0);

const viewpointOf = (when: When | undefined): Checked<Viewpoint> => {
  const date = when?.now ?? new Date();
  const now = date instanceof Date ? date.getTime() : Number.NaN;
  if (!(now >= EARLIEST_NOW && now < LATEST_NOW)) return Either.left(new InvalidInput({ reason: "now_not_a_date" }));
  return Either.map(Either.flatMap(textOf("zone", when?.zone ?? "UTC"), parseZone), (zone) => ({ now, zone }));
};

const readText = <Value>(text: string, read: (text: string) => Checked<Value>): Result<Value> =>
  worded(Either.flatMap(textOf("text", text), read));

const readPhrase = <Value>(
  text: string,
  when: When | undefined,
  read: (text: string, view: Viewpoint) => Checked<Value>,
): Result<Value> => readText(text, (phrase) => Either.flatMap(viewpointOf(when), (view) => read(phrase, view)));

const dateRangeOf = ({ from, to }: DayRange): DateRange => ({
  ...(from === undefined ? {} : { startAt: iso(from) }),
  ...(to === undefined ? {} : { endAt: iso(to) }),
});

export const parseNaturalDateEither = (text: string, when?: When): Result<string> =>
  Either.map(readPhrase(text, when, readMoment), ({ day, instant }) => iso(instant ?? utcMidnight(day)));

/** The day at UTC midnight, or the instant if a time is stated. The zone decides which day "today" is. */
export const parseNaturalDate = (text: string, when?: When): string => orThrow(parseNaturalDateEither(text, when));

export const parseWatchTimeEither = (text: string, when?: When): Result<string> =>
  Either.map(readPhrase(text, when, readWatchTime), (time) => (time.kind === "at" ? iso(time.instant) : time.kind));

/** What a watch is stored with: an ISO instant within the zone's own day, or "released", or "unknown". */
export const parseWatchTime = (text: string, when?: When): string => orThrow(parseWatchTimeEither(text, when));

export const parseDateRangeEither = (start?: string, end?: string, when?: When): Result<DateRange> =>
  worded(
    Either.gen(function* () {
      const words = { startDate: yield* optionalText("start", start), endDate: yield* optionalText("end", end) };
      return dateRangeOf(yield* readRange(words, yield* viewpointOf(when)));
    }),
  );

/** From the first instant of the start's day to the last instant of the end's. */
export const parseDateRange = (start?: string, end?: string, when?: When): DateRange =>
  orThrow(parseDateRangeEither(start, end, when));

export const parsePeriodEither = (text: string, when?: When): Result<DateRange> =>
  readPhrase(text, when, (period, view) => Either.map(readRange({ period }, view), dateRangeOf));

/** The whole of "2024", "last week", "last 30 days" or "all time". */
export const parsePeriod = (text: string, when?: When): DateRange => orThrow(parsePeriodEither(text, when));

export const parseMonthRangeEither = (text: string, when?: When): Result<MonthRange> =>
  Either.map(readPhrase(text, when, readMonth), ({ from, to }) => ({ startDate: iso(from), endDate: iso(to) }));

/** One calendar month, ending at 23:59:59.999. */
export const parseMonthRange = (text: string, when?: When): MonthRange => orThrow(parseMonthRangeEither(text, when));

export const parseEpisodeRangeEither = (text: string): Result<number[]> =>
  Either.map(readText(text, readEpisodeRange), (numbers) => [...numbers]);

/** Sorted, unique episode numbers within one season, from "1-3,5" or "episodes 1 through 5". */
export const parseEpisodeRange = (text: string): number[] => orThrow(parseEpisodeRangeEither(text));

export const formatEpisodeRangeEither = (episodes: readonly number[]): Result<string> =>
  worded(Either.map(Either.all(episodes.map(validateEpisode)), writeEpisodeRange));

/** The shortest text that `parseEpisodeRange` reads back, such as "1-3,5". */
export const formatEpisodeRange = (episodes: readonly number[]): string => orThrow(formatEpisodeRangeEither(episodes));

export const parseEpisodeSelectionEither = (text: string, season?: number): Result<EpisodeSelection> =>
  readText(text, (notation) => readEpisodeSelection(notation, season));

/** Also the forms that need a show's episode list to be counted out: "S1E6-S2E3", "all", "next 3". */
export const parseEpisodeSelection = (text: string, season?: number): EpisodeSelection =>
  orThrow(parseEpisodeSelectionEither(text, season));

const sentenceReadings = (readings: readonly Reading[]): SentenceReading[] =>
  readings.map(({ doubt, ...reading }) => (doubt ? { ...reading, doubt: englishError(doubt) } : reading));

export const parseSentenceEither = (text: string): Result<SentenceReading[]> =>
  Either.map(readText(text, readWatches), ([first, ...others]) => {
    if (others.length === 0) return sentenceReadings(first);
    // A caller that looks for one watch must not take the first for the whole sentence.
    const doubt = englishError(unreadWords(others.map(([{ title }]) => title).join(", "), "other watches"));
    return sentenceReadings(first).map((reading) => ({
      doubt,
      ...reading,
      otherWatches: others.map(sentenceReadings),
    }));
  });

/** The ways to read "watched Breaking Bad S1E1-3 last night", likeliest first. There is at least one. */
export const parseSentence = (text: string): SentenceReading[] => orThrow(parseSentenceEither(text));

export const validateEpisodeNumberEither = (episode: number): Result<number> => worded(validateEpisode(episode));

/** Returns the number if it is a positive integer. */
export const validateEpisodeNumber = (episode: number): number => orThrow(validateEpisodeNumberEither(episode));

export const validateSeasonNumberEither = (season: number): Result<number> => worded(validateSeason(season));

/** Returns the number if it is a non-negative integer. Season 0 holds the specials. */
export const validateSeasonNumber = (season: number): number => orThrow(validateSeasonNumberEither(season));

export const validateNonEmptyStringEither = (value: string | null | undefined, name = "text"): Result<string> =>
  worded(Either.flatMap(textOf(name, value), (text) => validateNonEmpty(name, text)));

/** Returns the text, trimmed, if it is more than white space. `name` is what the error calls it. */
export const validateNonEmptyString = (value: string | null | undefined, name = "text"): string =>
  orThrow(validateNonEmptyStringEither(value, name));
