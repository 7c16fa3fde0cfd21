import type { SampleCatalogue, SampleMovie, SampleShow } from "../catalogue/sample.js";
import { episodesOf, type Item, type ItemType, idsOf, seasonsOf, type Title, titleItem } from "./item.js";

const itemsIn = (title: Title): Item[] =>
  title.type === "movie"
    ? [titleItem(title)]
    : [titleItem(title), ...seasonsOf(title), ...episodesOf({ type: "show", title })];

const idKeys = (item: Item): string[] =>
  Object.entries(idsOf(item)).map(([service, id]) => `${item.type}:${service}:${id}`);

// Every stand-in in a process indexes the same default titles.
const indexed = new WeakMap<Title, readonly (readonly [key: string, item: Item])[]>();

const idEntries = (title: Title): readonly (readonly [key: string, item: Item])[] => {
  const entries =
    indexed.get(title) ?? itemsIn(title).flatMap((item) => idKeys(item).map((key) => [key, item] as const));
  indexed.set(title, entries);
  return entries;
};

const label = (title: Title): string => `the ${title.type} ${title.title} (${title.year})`;

/** The one title meant: the only candidate, or one a hundred times better known than the rest. */
const single = <T extends Title>(candidates: readonly T[], name: string, year: number | undefined): T => {
  const [best, second] = candidates
    .filter((title) => year === undefined || title.year === year)
    .sort((a, b) => b.votes - a.votes);
  const asked = year === undefined ? `"${name}"` : `"${name}" (${year})`;
  if (best === undefined) throw new Error(`No sample title of that kind is called ${asked}. Add it with addTitles.`);
  if (second !== undefined && best.votes <= 100 * second.votes) {
    throw new Error(`${asked} could be ${label(best)} or ${label(second)}. Give the year.`);
  }
  return best;
};

/** The catalogue, indexed by every id and by name. */
export class Titles {
  readonly catalogue: { readonly movies: SampleMovie[]; readonly shows: SampleShow[] } = { movies: [], shows: [] };
  readonly #byId = new Map<string, Item>();
  readonly #byName = new Map<string, Title[]>();

  add({ movies = [], shows = [] }: Partial<SampleCatalogue>): void {
    for (const movie of movies) this.#insert(movie, this.catalogue.movies);
    for (const show of shows) this.#insert(show, this.catalogue.shows);
  }

  #insert(title: Title, list: Title[]): void {
    const old = this.byId(title.type, "trakt", title.ids.trakt)?.title;
    if (old !== undefined && old.title !== title.title) {
      throw new Error(`Id ${title.ids.trakt} is taken by ${label(old)}. Give ${label(title)} another ids.trakt.`);
    }
    if (old !== undefined) for (const [key] of idEntries(old)) this.#byId.delete(key);
    list[old === undefined ? list.length : list.indexOf(old)] = title;
    this.#byName.set(title.title.toLowerCase(), [...this.named(title.title).filter((other) => other !== old), title]);
    for (const [key, item] of idEntries(title)) this.#byId.set(key, item);
  }

  /** `service` is `trakt`, `slug`, `imdb`, `tmdb` or `tvdb`. */
  byId(type: ItemType, service: string, id: string | number | null | undefined): Item | undefined {
    return this.#byId.get(`${type}:${service}:${id}`);
  }

  /** By what an address may hold: a Trakt id, a slug or an IMDb id. */
  inPath(type: Title["type"], id: string | undefined): Title | undefined {
    return (this.byId(type, "trakt", id) ?? this.byId(type, "slug", id) ?? this.byId(type, "imdb", id))?.title;
  }

  showInPath(id: string | undefined): SampleShow | undefined {
    const title = this.inPath("show", id);
    return title?.type === "show" ? title : undefined;
  }

  ofType(type: Title["type"]): readonly Title[] {
    return type === "movie" ? this.catalogue.movies : this.catalogue.shows;
  }

  named(name: string): readonly Title[] {
    return this.#byName.get(name.toLowerCase()) ?? [];
  }

  movie(name: string, year?: number): SampleMovie {
    const movies = this.named(name).filter((title) => title.type === "movie");
    return single(movies, name, year);
  }

  show(name: string, year?: number): SampleShow {
    const shows = this.named(name).filter((title) => title.type === "show");
    return single(shows, name, year);
  }

  movieOrShow(name: string, year?: number): Title {
    return single(this.named(name), name, year);
  }
}
