import * as Either from "effect/Either";
import { type Episode, type EpisodeNumber, inAiringOrder } from "../episodes/episode.js";
import { regularInOrder } from "../episodes/look-up.js";
import { ValidationError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { DAY_MS } from "../milliseconds.js";
import { phrase } from "../phrase.js";
import { matchEpisode } from "./episode-match.js";
import type { ImportedFile, ImportRow, Mention, RowTime } from "./row.js";

type Numbers = Partial<EpisodeNumber>;

/** What one row comes to. */
interface Spread {
  /** A row for each play, and one for the rating of a season or a show. */
  readonly rows: readonly ImportRow[];
  /** True when the row stands for more episodes than could be told without the show's list. */
  readonly lacksList: boolean;
}

const UNDATED: RowTime = { kind: "unknown" };

/** True for a row that only the show's list of episodes can spread in full. */
export const needsList = ({ mentions: [{ run }] }: ImportRow): boolean => run !== undefined && run.kind !== "range";

const counted = (season: number | undefined, first: number, last: number): readonly Numbers[] =>
  Array.from({ length: last - first + 1 }, (_, at) => ({ season, number: first + at }));

/** What had aired when the row was written. A mark from before the premiere, or with no date, is held against today. */
const airedBy = (episodes: readonly Episode[], watched: RowTime, now: number): readonly Episode[] => {
  const until = (limit: number): readonly Episode[] =>
    episodes.filter(({ airsAt }) => airsAt !== undefined && airsAt <= limit);
  if (watched.kind === "unknown") return until(now);
  const then = until(Math.min(now, (watched.kind === "day" ? Date.parse(watched.day) : watched.instant) + 2 * DAY_MS));
  return then.length > 0 ? then : until(now);
};

const inList = (mention: Mention, watched: RowTime, list: readonly Episode[], now: number): readonly Numbers[] => {
  const { season, episode } = mention;
  if (episode === undefined) {
    const episodes = season === undefined ? regularInOrder(list) : list.filter((other) => other.season === season);
    return airedBy(episodes, watched, now);
  }
  const last = matchEpisode(mention, list);
  if (last === undefined) return [];
  return last.season === 0 ? [last] : regularInOrder(list).filter((other) => inAiringOrder(other, last) <= 0);
};

const rowsOf = (row: ImportRow, episodes: readonly Numbers[]): readonly ImportRow[] => {
  const { line, file, mentions, viewed } = row;
  const { kind } = mentions[0].run ?? {};
  const share = (minutes: number): number => Math.round(minutes / episodes.length);
  return episodes.map(({ season, number }, at) => {
    const one = (mention: Mention): Mention => ({
      ...mention,
      season,
      episode: number,
      episodeName: undefined,
      run: undefined,
    });
    const [first, ...others] = mentions;
    const named: ImportRow["mentions"] = [one(first), ...others.filter(({ run }) => run).map(one)];
    const isLast = at === episodes.length - 1;
    if (kind === "progress" && !isLast) return { line, file, mentions: named, watched: UNDATED, isSeenMark: true };
    return {
      ...row,
      mentions: named,
      rating: kind === "whole" || kind === "progress" ? undefined : row.rating,
      note: isLast ? row.note : undefined,
      viewed: viewed && { minutes: share(viewed.minutes), reached: share(viewed.reached) },
    };
  });
};

/** The rating on a row for a season is the season's, and on a row of progress the show's. */
const ratingRow = ({ line, file, rating, mentions: [first] }: ImportRow): readonly ImportRow[] => {
  const { kind, name, year, ids, season, run } = first;
  const mention = { kind, name, year, ids, season: run?.kind === "whole" ? season : undefined };
  return rating === undefined ? [] : [{ line, file, rating, mentions: [mention] }];
};

const spreadRun = (row: ImportRow, list: readonly Episode[] | undefined, now: number): Spread => {
  const [mention] = row.mentions;
  const { run, season, episode } = mention;
  if (run === undefined || row.watched === undefined) return { rows: [row], lacksList: false };
  if (run.kind === "range") return { rows: rowsOf(row, counted(season, episode ?? 1, run.last)), lacksList: false };
  const listed = list ? inList(mention, row.watched, list, now) : [];
  // With no list, only the season in progress can be counted.
  const episodes = listed.length > 0 ? listed : counted(season, 1, episode ?? 0);
  const lacksList = listed.length === 0 && (episode === undefined || (season ?? 1) > 1);
  return { rows: [...rowsOf(row, episodes), ...ratingRow(row)], lacksList };
};

/** Turns each row that stands for several episodes into a row for each. `listOf` gives a show's episodes, if they are known. */
export const spreadRuns = (
  file: ImportedFile,
  listOf: (row: ImportRow) => readonly Episode[] | undefined,
  now: number,
): Either.Either<ImportedFile, ValidationError> => {
  const rows: ImportRow[] = [];
  const skipped = [...file.skipped];
  let partial = 0;
  for (const row of file.rows) {
    const spread = spreadRun(row, needsList(row) ? listOf(row) : undefined, now);
    if (spread.rows.length === 0) skipped.push({ line: row.line, file: row.file, reason: "no_episode_list" });
    else if (spread.lacksList) partial++;
    if (rows.push(...spread.rows) > LIMITS.importRows) {
      const limit = LIMITS.importRows;
      return Either.left(
        new ValidationError({ reason: "too_many_episodes_in_file", params: { limit }, details: { limit } }),
      );
    }
  }
  const warnings = [
    ...(file.warnings ?? []),
    ...(partial > 0 ? [phrase("notes.episodes_not_listed", { rows: partial })] : []),
  ];
  return Either.right({ ...file, rows, skipped, warnings: warnings.length > 0 ? warnings : undefined });
};
