import type { Entry } from "../diary/play.js";
import type { Item } from "../diary/watch.js";
import { hasAnyId, type Title, type TitleKind } from "../titles/title.js";
import type { Mention } from "./row.js";

export const namesAnEpisode = ({ episode, episodeName, episodeIds }: Mention): boolean =>
  episode !== undefined || episodeName !== undefined || episodeIds !== undefined;

/** Missing only for a bare name that may as well be a show, as a rated or listed one may. */
export const kindOf = (mention: Mention, isPlay: boolean): TitleKind | undefined => {
  if (mention.kind) return mention.kind;
  if (namesAnEpisode(mention) || mention.season !== undefined) return "show";
  return isPlay ? "movie" : undefined;
};

const NO_IDS = {};

/** The item as the file gives it, unchecked. */
export const itemOf = (mention: Mention): Item => {
  const { name, year, ids = NO_IDS, runtime, genres, season, episode, episodeName, episodeIds } = mention;
  if (kindOf(mention, true) === "movie") return { title: { kind: "movie", name, year, ids, runtime, genres } };
  return {
    title: { kind: "show", name, year, ids, genres },
    season,
    episode,
    episodeTitle: episodeName,
    // An episode is told from others by its numbers, so its id is of no use until they are known.
    episodeTraktId: season === undefined || episode === undefined ? undefined : episodeIds?.trakt,
    runtime,
    airsAt: mention.airsAt,
  };
};

export const mentionOf = ({ title, season, episode, episodeTitle, airsAt }: Item): Mention => ({
  kind: title.kind,
  name: title.name,
  year: title.year,
  ids: title.ids,
  season,
  episode,
  episodeName: episodeTitle,
  airsAt,
});

/** Every way to read an entry that may not have been found yet. */
export const mentionsOf = (entry: Entry): readonly Mention[] => entry.mentions ?? [mentionOf(entry)];

/** The mentions, if they say more than the item that was made from the first. */
export const mentionsToKeep = (mentions: readonly Mention[]): readonly Mention[] | undefined =>
  mentions.length > 1 ||
  mentions.some(({ kind, looseSeason, episodeIds, run }) => !kind || looseSeason || episodeIds || run)
    ? mentions
    : undefined;

/** The show alone, out of a mention of its episodes. */
export const showOf = ({ name, year, ids }: Mention): Mention => ({ kind: "show", name, year, ids });

const FEW_VOTES = 100;
const MANY_VOTES = 1_000;

/** Letterboxd lists a limited series as a film, so a row that names a film which few have seen may mean a show. */
export const mayStandForShow = ({ kind, votes }: Title, { year, ids }: Pick<Mention, "year" | "ids">): boolean =>
  kind === "movie" && votes !== undefined && votes < FEW_VOTES && year !== undefined && !hasAnyId(ids);

export const outshines = (show: Title, film: Title): boolean =>
  show.year === film.year && (show.votes ?? 0) >= MANY_VOTES;
