import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { TitleIds } from "../../titles/title.js";
import { cleanName, idsIn, wholeIn, yearIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { traktEntry } from "./trakt-entry.js";

const maybe = <A>(schema: Schema.Schema<A>) => Schema.optional(Schema.NullOr(schema));

/** A file that has been through another program may hold its numbers as text. */
const Value = maybe(Schema.Union(Schema.String, Schema.Number));

const Thing = Schema.Struct({
  title: Value,
  year: Value,
  season: Value,
  number: Value,
  runtime: Value,
  genres: maybe(Schema.Array(Schema.String)),
  ids: maybe(Schema.Struct({ trakt: Value, imdb: Value, tmdb: Value, tvdb: Value })),
});

const decode = Schema.decodeUnknownOption(
  Schema.Struct({
    watched_at: Value,
    listed_at: Value,
    rating: Value,
    movie: maybe(Thing),
    show: maybe(Thing),
    season: maybe(Thing),
    episode: maybe(Thing),
  }),
);

const text = (value: string | number | null | undefined): string => String(value ?? "").trim();

const idsOf = (thing: typeof Thing.Type | null | undefined): TitleIds | undefined => {
  const { trakt, imdb, tmdb, tvdb } = thing?.ids ?? {};
  return idsIn({ trakt: text(trakt), imdb: text(imdb), tmdb: text(tmdb), tvdb: text(tvdb) });
};

/** Reads an item of Trakt's export, which is a row of an API reply. Nothing, if the value is something else. */
export const readTraktItem = (line: number, value: unknown): Entry | undefined => {
  const item = Option.getOrUndefined(decode(value));
  const type = (["episode", "season", "show", "movie"] as const).find((part) => item?.[part]);
  if (item === undefined || type === undefined) return undefined;
  const { episode, season } = item;
  const title = item.show ?? item.movie;
  return traktEntry(line, {
    type,
    title: {
      name: cleanName(text(title?.title)),
      year: yearIn(text(title?.year)),
      ids: idsOf(title),
      runtime: wholeIn(text(episode?.runtime ?? title?.runtime)),
      genres: title?.genres ?? undefined,
    },
    season: wholeIn(text(episode?.season ?? season?.number)),
    episode: wholeIn(text(episode?.number)),
    episodeName: cleanName(text(episode?.title)) || undefined,
    episodeIds: idsOf(episode),
    watchedAt: text(item.watched_at),
    listedAt: text(item.listed_at),
    rating: text(item.rating),
  });
};
