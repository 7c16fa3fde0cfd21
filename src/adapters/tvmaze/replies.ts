import * as Schema from "effect/Schema";
import { type Episode, inAiringOrder } from "../../domain/episodes/episode.js";
import type { Title } from "../../domain/titles/title.js";

// These are decoded once nulls and empty texts have been dropped.

const text = Schema.optional(Schema.String);
const number = Schema.optional(Schema.Number);
const Channel = Schema.optional(Schema.Struct({ country: Schema.optional(Schema.Struct({ code: text })) }));

export const Show = Schema.Struct({
  id: Schema.Int,
  name: Schema.String,
  type: text,
  genres: Schema.optional(Schema.Array(Schema.String)),
  status: text,
  runtime: number,
  averageRuntime: number,
  premiered: text,
  weight: number,
  rating: Schema.optional(Schema.Struct({ average: number })),
  network: Channel,
  webChannel: Channel,
  externals: Schema.optional(Schema.Struct({ thetvdb: number, imdb: text })),
  summary: text,
});
export type Show = typeof Show.Type;

export const Hits = Schema.Array(Schema.Struct({ show: Show }));
export const Akas = Schema.Array(Schema.Struct({ name: text }));
export const Episodes = Schema.Array(
  Schema.Struct({ name: text, season: Schema.Int, number, airdate: text, airstamp: text, runtime: number }),
);

/** Where TVmaze's word is not the one that the diary has from the other catalogues. */
const STATUSES: Readonly<Record<string, string>> = { Running: "returning series", "In Development": "planned" };
/** TVmaze files these as a show's type, and the others as a genre. */
const GENRE_TYPES = ["Animation", "Documentary", "Game Show", "News", "Reality", "Talk Show"];
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", nbsp: " " };

const plainText = (html: string): string =>
  html
    .replace(/<\/p>|<br ?\/?>/g, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .trim();

export const toTitle = (show: Show): Title => {
  const { imdb, thetvdb: tvdb } = show.externals ?? {};
  const genres = [...(show.genres ?? []), ...GENRE_TYPES.filter((type) => type === show.type)];
  return {
    kind: "show",
    name: show.name,
    year: Number(show.premiered?.slice(0, 4)) || undefined,
    ids: { tvmaze: show.id, ...(imdb && { imdb }), ...(tvdb && { tvdb }) },
    country: (show.network ?? show.webChannel)?.country?.code?.toLowerCase(),
    overview: show.summary && plainText(show.summary),
    runtime: show.averageRuntime ?? show.runtime,
    genres: genres.map((genre) => genre.toLowerCase().replaceAll(" ", "-")),
    released: show.premiered,
    score: show.rating?.average,
    status: show.status && (STATUSES[show.status] ?? show.status.toLowerCase()),
  };
};

/** TVmaze leaves specials unnumbered inside the seasons. Here they are season 0, counted in the order listed. */
export const toEpisodes = (rows: typeof Episodes.Type): readonly Episode[] => {
  let specials = 0;
  return rows
    .map(({ season, number, name, airstamp, airdate, runtime }): Episode => {
      const airsAt = Date.parse(airstamp ?? (airdate ? `${airdate}T12:00:00Z` : ""));
      return {
        ...(number === undefined ? { season: 0, number: ++specials } : { season, number }),
        title: name === "TBA" ? undefined : name,
        airsAt: Number.isNaN(airsAt) ? undefined : airsAt,
        runtime,
        numbering: "tvmaze",
      };
    })
    .sort(inAiringOrder);
};
