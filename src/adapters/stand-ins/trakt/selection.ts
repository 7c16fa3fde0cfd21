import * as Schema from "effect/Schema";
import type { Reply } from "../loopback.js";
import { episodesOf, ITEM_TYPES, type Item, type ItemType, type SeasonItem, seasonsOf } from "./item.js";
import { type Call, withBody } from "./route.js";
import type { Titles } from "./titles.js";

const Instant = Schema.String.pipe(
  Schema.pattern(/^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/),
  Schema.filter((text) => !Number.isNaN(Date.parse(text))),
);

const Marks = Schema.Struct({
  watched_at: Schema.optional(Schema.Union(Instant, Schema.Literal("released", "unknown"))),
  rating: Schema.optional(Schema.Int.pipe(Schema.between(1, 10))),
  rated_at: Schema.optional(Instant),
});
type Marks = typeof Marks.Type;

const NestedEpisode = Schema.Struct({ ...Marks.fields, number: Schema.Int });
const NestedSeason = Schema.Struct({ ...NestedEpisode.fields, episodes: Schema.optional(Schema.Array(NestedEpisode)) });
const Entry = Schema.Struct({
  ...Marks.fields,
  ids: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.Unknown })),
  title: Schema.optional(Schema.String),
  year: Schema.optional(Schema.NullOr(Schema.Int)),
  seasons: Schema.optional(Schema.Array(NestedSeason)),
});
type Entry = typeof Entry.Type;

const Entries = Schema.optional(Schema.Array(Entry));
const SyncBody = Schema.Struct({
  movies: Entries,
  shows: Entries,
  seasons: Entries,
  episodes: Entries,
  ids: Schema.optional(Schema.Array(Schema.Int)),
});

export interface Choice extends Marks {
  readonly item: Item;
  /** False for a show or season that only leads to parts of itself. */
  readonly isLeaf: boolean;
}

/** What the body of a write names. */
export interface Selection {
  readonly choices: Choice[];
  readonly notFound: Record<`${ItemType}s` | "people" | "users", Entry[]>;
  readonly playIds?: readonly number[];
}

const IDS_THAT_WORK: Record<ItemType, readonly string[]> = {
  movie: ["trakt", "slug", "imdb", "tmdb"],
  show: ["trakt", "slug", "imdb", "tmdb", "tvdb"],
  season: ["trakt", "tvdb"],
  episode: ["trakt", "tvdb"],
};

/** When the ids miss, Trakt guesses: by title and year, then by title alone. */
const find = (titles: Titles, type: ItemType, { ids = {}, title = "", year }: Entry): Item | undefined => {
  for (const service of IDS_THAT_WORK[type]) {
    const item = titles.byId(type, service, String(ids[service]));
    if (item !== undefined) return item;
  }
  const namesakes = titles.named(title).filter((one) => one.type === type);
  return titles.byId(type, "trakt", (namesakes.find((one) => one.year === year) ?? namesakes[0])?.ids.trakt);
};

const choice = (item: Item, { watched_at, rating, rated_at }: Marks, parts: readonly unknown[] = []): Choice => ({
  item,
  watched_at,
  rating,
  rated_at,
  // An empty list of parts is read as no list, the more harmful of the two readings.
  isLeaf: parts.length === 0,
});

const chooseParts = (seasons: readonly SeasonItem[], entry: Entry, { choices, notFound }: Selection): void => {
  let missesSeason = false;
  for (const asked of entry.seasons ?? []) {
    const season = seasons.find((one) => one.season.number === asked.number);
    if (season === undefined) {
      missesSeason = true;
      continue;
    }
    const watched_at = asked.watched_at ?? entry.watched_at;
    choices.push(choice(season, { ...asked, watched_at }, asked.episodes));
    const episodes = new Map(episodesOf(season).map((one) => [one.episode.number, one]));
    for (const part of asked.episodes ?? []) {
      const episode = episodes.get(part.number);
      if (episode !== undefined) choices.push(choice(episode, { watched_at, ...part }));
      else notFound.episodes.push({ ids: entry.ids, seasons: [{ number: asked.number, episodes: [part] }] });
    }
  }
  // One bad season echoes the whole entry, though its good seasons count.
  if (missesSeason) notFound.seasons.push(entry);
};

/** Answers a write to the history, the watchlist or the ratings, whose bodies share one form. */
export const withSelection = ({ body, titles }: Call, answer: (selection: Selection) => Reply): Reply =>
  withBody(SyncBody, body, (decoded) => {
    const selection: Selection = {
      choices: [],
      notFound: { movies: [], shows: [], seasons: [], episodes: [], people: [], users: [] },
      playIds: decoded.ids,
    };
    for (const type of ITEM_TYPES) {
      for (const entry of decoded[`${type}s`] ?? []) {
        const item = find(titles, type, entry);
        if (item === undefined) selection.notFound[`${type}s`].push(entry);
        else if (item.type !== "show") selection.choices.push(choice(item, entry));
        else {
          selection.choices.push(choice(item, entry, entry.seasons));
          chooseParts(seasonsOf(item.title), entry, selection);
        }
      }
    }
    return answer(selection);
  });

export const leavesOf = ({ choices }: Selection): Choice[] => choices.filter(({ isLeaf }) => isLeaf);
