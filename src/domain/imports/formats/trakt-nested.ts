import * as Schema from "effect/Schema";
import { cleanName, wholeIn, yearIn } from "../cells.js";
import { Ids, idsOf, type ListFormat, listFormat, maybe, text, Value } from "../list.js";
import { type TraktRecord, traktEntry } from "./trakt-entry.js";

const Thing = Schema.Struct({
  title: Value,
  year: Value,
  season: Value,
  number: Value,
  runtime: Value,
  genres: maybe(Schema.Array(Schema.String)),
  ids: Ids,
});

const titleOf = (thing: typeof Thing.Type | null | undefined, runtime = thing?.runtime): TraktRecord["title"] => ({
  name: cleanName(text(thing?.title)),
  year: yearIn(text(thing?.year)),
  ids: idsOf(thing?.ids),
  runtime: wholeIn(text(runtime)),
  genres: thing?.genres ?? undefined,
});

/** The items of Trakt's export are the rows of its API's replies: history, ratings, the watchlist and comments. */
export const traktJson: ListFormat = listFormat({
  format: "trakt-json",
  listsEachPlayOnce: true,
  hasKeys: ["episode", "season", "show", "movie"],
  schema: Schema.Struct({
    watched_at: Value,
    listed_at: Value,
    rating: Value,
    comment: maybe(Schema.Struct({ comment: Value })),
    movie: maybe(Thing),
    show: maybe(Thing),
    season: maybe(Thing),
    episode: maybe(Thing),
  }),
  read: (item, nextLine) => {
    const type = (["episode", "season", "show", "movie"] as const).find((part) => item[part]);
    if (type === undefined) return undefined;
    const { episode, season } = item;
    return [
      traktEntry(nextLine(), {
        type,
        title: titleOf(item.show ?? item.movie, episode?.runtime ?? undefined),
        season: wholeIn(text(episode?.season ?? season?.number)),
        episode: wholeIn(text(episode?.number)),
        episodeName: cleanName(text(episode?.title)) || undefined,
        episodeIds: idsOf(episode?.ids),
        watchedAt: text(item.watched_at),
        listedAt: text(item.listed_at),
        rating: text(item.rating),
        comment: text(item.comment?.comment),
      }),
    ];
  },
});

const watched = { plays: Value, last_watched_at: Value };
const Season = Schema.Struct({ number: Value, episodes: Schema.Array(Schema.Struct({ number: Value, ...watched })) });

/** `watched-movies.json` and `watched-shows.json` count the plays, and keep only the last date. */
export const traktWatched: ListFormat = listFormat({
  format: "trakt-watched",
  hasKeys: ["plays"],
  schema: Schema.Struct({ ...watched, movie: maybe(Thing), show: maybe(Thing), seasons: maybe(Schema.Array(Season)) }),
  read: (item, nextLine) => {
    const title = titleOf(item.show ?? item.movie);
    const played = (
      last: Pick<typeof item, keyof typeof watched>,
      what: Pick<TraktRecord, "type" | "season" | "episode">,
    ) => ({
      ...traktEntry(nextLine(), { ...what, title, watchedAt: text(last.last_watched_at), listedAt: "", rating: "" }),
      repeats: (wholeIn(text(last.plays)) || 1) - 1,
    });
    if (!item.show) return item.movie ? [played(item, { type: "movie" })] : undefined;
    const episodes = (item.seasons ?? []).flatMap(({ number, episodes }) =>
      episodes.map((episode) =>
        played(episode, { type: "episode", season: wholeIn(text(number)), episode: wholeIn(text(episode.number)) }),
      ),
    );
    return episodes.length > 0 ? episodes : [played(item, { type: "show" })];
  },
});
