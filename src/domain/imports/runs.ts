import * as Either from "effect/Either";
import type { Viewpoint } from "../dates/viewpoint.js";
import type { Draft } from "../diary/plan.js";
import type { Entry } from "../diary/play.js";
import { toItem } from "../diary/watch.js";
import { type Episode, type EpisodeNumber, inAiringOrder } from "../episodes/episode.js";
import { type EpisodeList, regularInOrder } from "../episodes/look-up.js";
import { ValidationError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { DAY_MS } from "../milliseconds.js";
import { phrase } from "../phrase.js";
import { draftsOfFile } from "./drafts.js";
import { matchEpisode } from "./episode-match.js";
import type { EpisodeRun, ImportedFile, ImportRow, Mention, Mentions, RowTime } from "./row.js";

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

/** True for a play that was saved for a whole run, whose other episodes are yet to be listed. */
export const standsForMore = ({ mentions }: Entry): boolean => mentions?.[0]?.run !== undefined;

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

const inList = (mention: Mention, watched: RowTime, list: readonly Episode[], now: number): readonly Episode[] => {
  const { season, run } = mention;
  if (run?.kind === "completed") return airedBy(regularInOrder(list), watched, now);
  if (run?.kind === "season")
    return airedBy(
      list.filter((other) => other.season === season),
      watched,
      now,
    );
  const last = matchEpisode(mention, list);
  if (last === undefined) return [];
  return last.season === 0 ? [last] : regularInOrder(list).filter((other) => inAiringOrder(other, last) <= 0);
};

/** One of the episodes of a row. Under `progress` and `completed`, only the last has the row's date. */
const episodeRow = (row: ImportRow, { season, number }: Numbers, isLast: boolean, run?: EpisodeRun): ImportRow => {
  const [first, ...others] = row.mentions;
  const one = (mention: Mention): Mention => ({ ...mention, season, episode: number, episodeName: undefined, run });
  const mentions: Mentions = [one(first), ...others.filter((other) => other.run).map(one)];
  const { kind } = first.run ?? {};
  if ((kind === "progress" || kind === "completed") && !isLast) {
    return { line: row.line, file: row.file, mentions, watched: UNDATED, isSeenMark: true };
  }
  return { ...row, mentions, rating: kind === "range" ? row.rating : undefined, note: isLast ? row.note : undefined };
};

const rowsOf = (row: ImportRow, episodes: readonly Numbers[]): readonly ImportRow[] => {
  const share = (minutes: number): number => Math.round(minutes / episodes.length);
  const viewed = row.viewed && { minutes: share(row.viewed.minutes), reached: share(row.viewed.reached) };
  return episodes.map((episode, at) => episodeRow({ ...row, viewed }, episode, at === episodes.length - 1));
};

/** The rating on a row for a season is the season's, and on a row of progress the show's. */
const ratingRow = ({ line, file, rating, mentions: [first] }: ImportRow): readonly ImportRow[] => {
  const { kind, name, year, ids, season, run } = first;
  const mention = { kind, name, year, ids, season: run?.kind === "season" ? season : undefined };
  return rating === undefined ? [] : [{ line, file, rating, mentions: [mention] }];
};

/** A show's episodes. `later` means that there is a catalogue, which has not listed them so far. */
export type Listing = readonly Episode[] | "later" | undefined;

const spreadRun = (row: ImportRow, list: Listing, now: number): Spread => {
  const [mention] = row.mentions;
  const { run, season, episode } = mention;
  if (run === undefined || row.watched === undefined) return { rows: [row], lacksList: false };
  if (run.kind === "range") return { rows: rowsOf(row, counted(season, episode ?? 1, run.last)), lacksList: false };
  const listed = typeof list === "object" ? inList(mention, row.watched, list, now) : [];
  if (listed.length > 0) return { rows: [...rowsOf(row, listed), ...ratingRow(row)], lacksList: false };
  // With no list, only the season in progress can be counted.
  const sure = rowsOf(row, counted(season, 1, episode ?? 0));
  const lacksList = episode === undefined || (season ?? 1) > 1;
  if (!lacksList || list !== "later") return { rows: [...sure, ...ratingRow(row)], lacksList };
  // One episode keeps the run: the last one seen, or else the first, which a whole season or show is sure to have.
  const kept = { kind: run.kind, watched: row.watched };
  const keeper = episodeRow(row, { season: season ?? 1, number: episode ?? 1 }, episode !== undefined, kept);
  return { rows: [...sure.slice(0, -1), { ...keeper, note: row.note }, ...ratingRow(row)], lacksList: false };
};

/** Every episode of a play that `standsForMore`, as its import would have made them had it had the list. */
export const spreadPlay = (play: Draft, { show, episodes }: EpisodeList, view: Viewpoint): readonly Draft[] => {
  const [mention] = play.mentions ?? [];
  if (mention?.run === undefined || mention.run.kind === "range") return [];
  const { kind, watched = UNDATED } = mention.run;
  const row: ImportRow = {
    line: 0,
    mentions: [mention],
    watched,
    isSeenMark: kind === "season" && play.dating === "seen",
  };
  const listed = inList(mention, watched, episodes, view.now);
  const { drafts } = draftsOfFile({ rows: rowsOf(row, listed), listsEachPlayOnce: false }, view);
  return drafts.map((draft) => {
    const episode = listed.find(({ season, number }) => season === draft.season && number === draft.episode);
    return { ...draft, ...toItem(show, episode), mentions: undefined };
  });
};

/** Turns each row that stands for several episodes into a row for each. */
export const spreadRuns = (
  file: ImportedFile,
  listOf: (row: ImportRow) => Listing,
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
