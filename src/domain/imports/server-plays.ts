import { DAY_MS, HOUR_MS, MINUTE_MS } from "../milliseconds.js";
import type { TitleIds, TitleKind } from "../titles/title.js";
import type { ImportRow, Mention, SkippedRow } from "./row.js";

/** What a server's library says of a film or a show. */
export interface LibraryTitle {
  readonly ids?: TitleIds;
  readonly year?: number;
  readonly runtime?: number;
}

/** A film or an episode that a media server lists as played. For an episode, `name` and `ids` are the show's. */
export interface ServerPlay
  extends LibraryTitle,
    Pick<Mention, "name" | "season" | "episode" | "episodeName" | "airsAt"> {
  readonly kind: TitleKind;
  /** The server's key for the film or the show, when its ids have yet to be fetched. */
  readonly libraryKey?: string;
  /** The last episode of a file that holds several. */
  readonly lastEpisode?: number;
  readonly playedAt?: number;
  /** Equal for plays of one file. */
  readonly file?: string;
  /** It was finished once, but this playing of it is not. */
  readonly isPartWay?: boolean;
  /** It was started several times, so the date may be that of a few seconds' look. */
  readonly mayBeReplay?: boolean;
}

type DatedPlay = ServerPlay & { readonly playedAt: number };

export type ServerSkip =
  "no_title" | "bad_episode" | "no_play_date" | "future_date" | "marked_in_bulk" | "part_way" | "played_again_soon";

/** One film or episode: why it is no watch, or else what tells it from all others. */
export type Judged = { readonly line: number } & (
  | { readonly play: ServerPlay; readonly skip: ServerSkip; readonly sourceKey?: undefined }
  | { readonly play: DatedPlay; readonly skip?: undefined; readonly sourceKey: string }
);

/** Where a pull got to: the next takes the plays from this instant on, less those that have been dealt with. */
export interface PullCursor {
  readonly from: number;
  readonly taken: readonly string[];
}

/** Jellyfin dates a play by its start, so one that ends after a pull is dated before it. */
const OVERLAP_MS = 2 * DAY_MS;
/** Restarts and skipped credits within this time are one viewing. No rule looks further back from a play. */
export const ONE_VIEWING_MS: number = 6 * HOUR_MS;
/** Nothing is watched in so little time. */
const BURST_GAP_MS = 30_000;
const PAIR_GAP_MS = 5_000;
const MOST_EPISODES_A_FILE = 50;

const isDated = (play: ServerPlay): play is DatedPlay => play.playedAt !== undefined;

const itemOf = ({ name, year, season, episode, episodeName }: ServerPlay): string =>
  JSON.stringify([name, year, season, episode, episodeName]);

/** The runs of two or more in which each is dated within seconds of the next. The items come in order of time. */
const burstsOf = <A>(items: readonly A[], instantOf: (item: A) => number): readonly (readonly A[])[] => {
  const runs: A[][] = [];
  let before = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    if (Math.abs(instantOf(item) - before) > BURST_GAP_MS) runs.push([]);
    runs.at(-1)?.push(item);
    before = instantOf(item);
  }
  return runs.filter((run) => run.length > 1);
};

/** The episodes that either share a file or were marked together. A longer burst than any file holds can only be marks. */
export const mayShareFile = <A>(episodes: readonly A[], instantOf: (episode: A) => number): readonly A[] =>
  burstsOf(episodes, instantOf).flatMap((burst) => (burst.length <= MOST_EPISODES_A_FILE ? burst : []));

/** The plays come oldest first. Copies of one film, and the episodes of one file, are played together and count once. */
const bulkMarks = (plays: readonly DatedPlay[]): ReadonlySet<ServerPlay> => {
  const isBulk = (burst: readonly DatedPlay[]): boolean => {
    const files = new Set(burst.map((play) => play.file ?? itemOf(play)));
    const size = Math.min(files.size, new Set(burst.map(itemOf)).size);
    // Two may be a false start and a real one, or a double episode whose file is not known.
    const span = (burst.at(-1)?.playedAt ?? 0) - (burst[0]?.playedAt ?? 0);
    return size > 2 || (size === 2 && span <= PAIR_GAP_MS && burst.every(({ file }) => file));
  };
  return new Set(
    burstsOf(plays, ({ playedAt }) => playedAt)
      .filter(isBulk)
      .flat(),
  );
};

const repeats = (plays: readonly DatedPlay[]): ReadonlySet<ServerPlay> => {
  const latest = new Map<string, number>();
  return new Set(
    plays.filter((play) => {
      const before = latest.get(itemOf(play));
      latest.set(itemOf(play), play.playedAt);
      return before !== undefined && play.playedAt - before <= ONE_VIEWING_MS;
    }),
  );
};

const episodeCount = ({ episode, lastEpisode = 0 }: ServerPlay): number =>
  episode === undefined ? 1 : Math.max(1, lastEpisode - episode + 1);

/** The name and the air date of a file of several episodes fit at most one of them. */
const eachEpisode = (play: DatedPlay): readonly DatedPlay[] => {
  const [length, { episode = 0, runtime }] = [episodeCount(play), play];
  if (length === 1) return [play];
  const shared = {
    ...play,
    episodeName: undefined,
    airsAt: undefined,
    runtime: runtime && Math.ceil(runtime / length),
  };
  return Array.from({ length }, (_, at) => ({ ...shared, episode: episode + at }));
};

/** It holds no id, since an item loses its ids when it leaves the library, and its key when its file is replaced. */
const sourceKeyOf = ({ name, season, episode, episodeName = "", playedAt }: DatedPlay): string =>
  `server:${name}:${season ?? ""}:${episode ?? episodeName}@${Math.floor(playedAt / MINUTE_MS)}`;

/** Tells the watches from the rest, oldest first. What was played before `from` serves only to judge what follows it. */
export const judgePlays = (listed: readonly ServerPlay[], from: number, now: number): readonly Judged[] => {
  const dated = listed.filter(isDated).sort((a, b) => a.playedAt - b.playedAt);
  const finished = dated.filter(({ isPartWay }) => !isPartWay);
  const marks = bulkMarks(finished);
  const repeated = repeats(finished.filter((play) => !marks.has(play)));

  const skipOf = (play: DatedPlay): ServerSkip | undefined => {
    if (play.playedAt > now + DAY_MS) return "future_date";
    if (play.isPartWay) return "part_way";
    if (marks.has(play)) return "marked_in_bulk";
    if (play.name === "") return "no_title";
    if (episodeCount(play) > MOST_EPISODES_A_FILE) return "bad_episode";
    return repeated.has(play) ? "played_again_soon" : undefined;
  };

  const judged: Judged[] = [];
  for (const play of from === 0 ? listed : []) {
    if (!isDated(play)) judged.push({ line: judged.length + 1, play, skip: "no_play_date" });
  }
  for (const play of dated.filter(({ playedAt }) => playedAt >= from)) {
    const skip = skipOf(play);
    if (skip) judged.push({ line: judged.length + 1, play, skip });
    for (const one of skip ? [] : eachEpisode(play)) {
      judged.push({ line: judged.length + 1, play: one, sourceKey: sourceKeyOf(one) });
    }
  }
  return judged;
};

export type Watched = Extract<Judged, { readonly sourceKey: string }>;

/** Parts the new watches from everything else. `removed` and `taken` are fingerprints that must not come in again. */
export const newWatches = (
  judged: readonly Judged[],
  removed: ReadonlySet<string>,
  taken: ReadonlySet<string>,
): { readonly watches: readonly Watched[]; readonly skipped: readonly SkippedRow[] } => {
  const [watches, skipped]: [Watched[], SkippedRow[]] = [[], []];
  for (const entry of judged) {
    const { line } = entry;
    if (entry.skip !== undefined) skipped.push({ line, reason: entry.skip });
    else if (removed.has(entry.sourceKey)) skipped.push({ line, reason: "removed_before" });
    else if (taken.has(entry.sourceKey)) skipped.push({ line, reason: "pulled_before" });
    else watches.push(entry);
  }
  return { watches, skipped };
};

/** A title that has left the library goes by its name. */
export const toImportRow = (
  { line, play, sourceKey }: Watched,
  library: ReadonlyMap<string, LibraryTitle>,
): ImportRow => {
  const { kind, name, season, episode, episodeName, airsAt, playedAt, mayBeReplay } = play;
  const { ids = play.ids, year = play.year, runtime } = library.get(play.libraryKey ?? "") ?? {};
  return {
    line,
    mentions: [{ kind, name, year, ids, season, episode, episodeName, airsAt, runtime: play.runtime ?? runtime }],
    watched: { kind: "instant", instant: playedAt },
    sourceKey,
    mayBeReplay,
  };
};

/** The cursor after a pull that began at `from`. One that began past the last cursor left a gap, and does not move it. */
export const advance = (
  last: PullCursor | undefined,
  judged: readonly Judged[],
  from: number,
  now: number,
): PullCursor => {
  const newest = judged.findLast(({ play }) => (play.playedAt ?? 0) <= now)?.play.playedAt ?? 0;
  const leftGap = last !== undefined && from > last.from;
  const next = leftGap ? last.from : Math.max(Math.min(from, now), newest - OVERLAP_MS);
  const taken = judged.flatMap(({ play, sourceKey }) => (sourceKey && play.playedAt >= next ? sourceKey : []));
  return { from: next, taken: [...new Set([...(leftGap ? last.taken : []), ...taken])] };
};
