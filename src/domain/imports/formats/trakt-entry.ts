import type { TitleIds } from "../../titles/title.js";
import { idAsName, isBlank, keyword } from "../cells.js";
import type { Entry } from "../entry.js";
import { ratingIn } from "../rating.js";
import type { Mention } from "../row.js";

/** What any of Trakt's layouts says about one row. Texts are empty where it says nothing. */
export interface TraktRecord {
  readonly type: string;
  /** The film, or the show. */
  readonly title: Pick<Mention, "name" | "year" | "ids" | "runtime" | "genres">;
  readonly season?: number;
  readonly episode?: number;
  readonly episodeName?: string;
  readonly episodeIds?: TitleIds;
  readonly watchedAt: string;
  readonly listedAt: string;
  readonly rating: string;
  readonly comment?: string;
}

/** How Trakt writes a play whose date is unknown. */
const EPOCH = /^1970-01-01[T ]00:00/i;

const mentionOf = (
  type: string,
  { title, season, episode, episodeName, episodeIds }: TraktRecord,
): Mention | undefined => {
  const { year, ids, runtime, genres } = title;
  const name = title.name || idAsName(ids ?? episodeIds);
  if (type === "episode")
    return { kind: "show", name, year, ids, runtime, genres, season, episode, episodeName, episodeIds };
  if (type === "season") return { kind: "show", name, year, ids, season };
  if (type === "movie" || type === "show") return { kind: type, name, year, ids, runtime, genres };
  return type === "" ? { name, year, ids } : undefined;
};

export const traktEntry = (line: number, record: TraktRecord): Entry => {
  const type = keyword(record.type);
  const mention = mentionOf(type, record);
  if (mention === undefined) return { line, skip: "not_a_title" };
  const lacksEpisode = (mention.episode ?? mention.episodeIds ?? mention.episodeName) === undefined;
  const rating = ratingIn(record.rating, 10);
  if (isBlank(record.watchedAt)) {
    if (record.comment) return { line, skip: "not_watched", mentions: [mention], note: record.comment };
    if (rating === undefined) {
      return isBlank(record.listedAt)
        ? { line, skip: "not_watched" }
        : { line, skip: "watchlist", mentions: [mention] };
    }
    // Without its number, the rating of a season or an episode would land on the show.
    const isVague = type === "season" ? mention.season === undefined : type === "episode" && lacksEpisode;
    return isVague ? { line, skip: "no_episode" } : { line, mentions: [mention], rating };
  }
  const date = EPOCH.test(record.watchedAt) ? "" : record.watchedAt;
  if (mention.kind === "show" && lacksEpisode) return { line, date, skip: "no_episode" };
  return { line, mentions: [mention], date, rating };
};
