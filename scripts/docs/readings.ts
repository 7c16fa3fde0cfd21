import * as Either from "effect/Either";
import { DateTime } from "luxon";
import { englishError } from "../../src/adapters/edge/reeltime-error.js";
import { readMoment } from "../../src/domain/dates/moment.js";
import { type RangeWords, readRange } from "../../src/domain/dates/range.js";
import { readWatchTime } from "../../src/domain/dates/watch-time.js";
import { formatEpisodeRange } from "../../src/domain/episodes/range.js";
import { type EpisodeGroup, type EpisodeSelection, readEpisodeSelection } from "../../src/domain/episodes/selection.js";
import type { Failure } from "../../src/domain/errors.js";
import type { Reading } from "../../src/domain/sentence/reading.js";
import { readWatches } from "../../src/domain/sentence/sentence.js";
import { code } from "./markdown.js";

// What the real parsers make of a text, in words. A sample that no longer reads as the page claims stops the page.

export const VIEW = { now: Date.parse("2025-01-15T15:00:00-05:00"), zone: "America/New_York" } as const;

const accepted = <Value>(read: Either.Either<Value, Failure>): Value => Either.getOrThrowWith(read, englishError);

const shown = (time: DateTime, format: string): string => time.setLocale("en-US").toFormat(format);
const dayText = (day: string): string => shown(DateTime.fromISO(day), "ccc d LLL yyyy");
const timeText = (instant: number): string =>
  shown(DateTime.fromMillis(instant, { zone: VIEW.zone }), "ccc d LLL yyyy, HH:mm");

export const moment = (text: string, tense: "past" | "future" = "past"): string => {
  const { day, instant } = accepted(readMoment(text, VIEW, tense));
  return instant === undefined ? dayText(day) : timeText(instant);
};

export const range = (words: RangeWords, zone: string = VIEW.zone): string => {
  const { firstDay, lastDay } = accepted(readRange(words, { ...VIEW, zone }));
  if (firstDay === undefined) return lastDay === undefined ? "every day" : `up to ${dayText(lastDay)}`;
  if (firstDay === lastDay) return dayText(firstDay);
  return lastDay === undefined ? `from ${dayText(firstDay)}` : `${dayText(firstDay)} to ${dayText(lastDay)}`;
};

export const stored = (text: string, zone: string = VIEW.zone): string => {
  const time = accepted(readWatchTime(text, { ...VIEW, zone }));
  if (time.kind === "at") return new Date(time.instant).toISOString();
  return time.kind === "released" ? "when it came out" : "no date";
};

const groupText = (group: EpisodeGroup): string => {
  if (group.kind === "numbers") return `season ${group.season}: ${formatEpisodeRange(group.numbers)}`;
  if (group.kind === "season") return `the rest of season ${group.season}`;
  return `S${group.from.season}E${group.from.number} through S${group.to.season}E${group.to.number}`;
};

const selectionText = (selection: EpisodeSelection): string => {
  if (selection.kind === "groups") return selection.groups.map(groupText).join("; ");
  if (selection.kind === "counted") return `${formatEpisodeRange(selection.numbers)}, counted through the seasons`;
  if (selection.kind === "show") return "the rest of the show";
  const ofSeason = selection.season === undefined ? "" : ` of season ${selection.season}`;
  if (selection.kind === "named") return `the one called ${selection.name}${ofSeason}`;
  if (selection.kind === "next") return `the next ${selection.amount}${ofSeason}`;
  if (selection.kind === "onward")
    return `the rest from episode ${selection.number}${ofSeason.replace("season last", "the last season")}`;
  if (selection.kind === "last") {
    const where = { listed: "", aired: " to have aired", "current season": " of the season being watched" };
    const which = selection.skip ? "the one before the last" : `the last ${selection.amount}`;
    return `${which}${ofSeason}${where[selection.of]}`;
  }
  const end = selection.number === undefined ? "the end" : `episode ${selection.number}`;
  return `the rest${selection.firstSeason ? "" : " of the show"} through ${end}${ofSeason}`;
};

export const episodes = (text: string, season?: number): string =>
  selectionText(accepted(readEpisodeSelection(text, season)));

/** The reading of each watch that is taken with no catalogue. */
const likeliest = (text: string) =>
  Either.flatMap(readWatches(text), (watches) =>
    Either.all(watches.map(([first]) => (first.doubt ? Either.left(first.doubt) : Either.right(first)))),
  );

const daysText = ({ when, until }: Reading): string => {
  if (when === undefined) return "now";
  if (until === undefined) return moment(when);
  return range(until === when ? { period: when } : { startDate: when, endDate: until });
};

const cellsOf = (reading: Reading): readonly string[] => [
  reading.year ? `${reading.title} (${reading.year})` : reading.title,
  reading.episodes ? selectionText(reading.episodes) : reading.finished ? "the rest, if it is a show" : "",
  daysText(reading),
  [
    reading.rewatch && "again",
    reading.rating && `rated ${reading.rating}`,
    reading.with && `with: ${reading.with.join(", ")}`,
    reading.where && `where: ${reading.where}`,
    reading.note && `note: ${reading.note}`,
  ]
    .filter(Boolean)
    .join("; "),
];

/** A row for each watch: the sentence, then the title, the episodes, the date and the other details. */
export const sentenceRows = (text: string): readonly (readonly string[])[] =>
  accepted(likeliest(text)).map((reading, index) => [index === 0 ? code(text) : "", ...cellsOf(reading)]);

const READERS = {
  date: (text: string) => readWatchTime(text, VIEW),
  episodes: (text: string) => readEpisodeSelection(text, 1),
  sentence: likeliest,
};

/** The text, why it is refused, and what is offered in its place. */
export const refusal = (kind: keyof typeof READERS, text: string): readonly string[] => {
  const read: Either.Either<unknown, Failure> = READERS[kind](text);
  if (Either.isRight(read)) throw new Error(`"${text}" is no longer refused.`);
  return [code(text), code(read.left.reason), (read.left.offers ?? []).map(code).join(", ")];
};
