import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Episode, inAiringOrder } from "../../domain/episodes/episode.js";
import { nameKey } from "../../domain/titles/name-key.js";
import { kindsOf, type Title, type TitleIds, type TitleKind } from "../../domain/titles/title.js";
import type { FoundItem, ServiceTitles } from "../../services/ports/catalogues.js";
import { ManySearches, type TraktApi } from "../../services/ports/trakt.js";
import { sharedLookup } from "../remote/shared-lookup.js";
import { maybe, Subject, subjectTitle, toEpisode, toTitle, WireEpisode, WireTitle } from "./media.js";
import { bodyIfAny, bodyOf, type Query, type Wire, type WireError } from "./wire.js";

const Subjects = Schema.Array(Subject);
const Titles = Schema.Array(WireTitle);
const Episodes = Schema.Array(WireEpisode);
const Names = Schema.Array(Schema.Struct({ title: maybe(Schema.String) }));
const Seasons = Schema.Array(
  Schema.Struct({ number: Schema.Int, episode_count: maybe(Schema.Number), episodes: maybe(Episodes) }),
);

const FULL = { extended: "full" };
const SEARCH_ROWS = 50;
const SEARCH_SYNTAX = /[+\-!(){}[\]^"~*?:/\\]|&&|\|\|/g;
const CHART_ROWS = 100;

const pathOf = ({ kind, ids }: Pick<Title, "kind" | "ids">): string => `/${kind}s/${ids.trakt}`;
const namesOf = (rows: typeof Names.Type): string[] => rows.flatMap(({ title }) => title || []);

const titlesIn = (rows: typeof Subjects.Type): readonly Title[] => {
  const titles = rows.flatMap((row) => subjectTitle(row) ?? []);
  return [...new Map(titles.map((title) => [pathOf(title), title])).values()];
};

type CatalogueApi = { readonly titles: ServiceTitles } & Pick<TraktApi, "chart" | "related">;

export const traktCatalogue = (wire: Wire): Effect.Effect<CatalogueApi> =>
  Effect.gen(function* () {
    const timeToLive = "1 hour";
    const searches = yield* sharedLookup<readonly Title[], WireError>({ capacity: 1_000, timeToLive });
    const finds = yield* sharedLookup<FoundItem | undefined, WireError>({ capacity: 2_000, timeToLive });
    const aliases = yield* sharedLookup<readonly string[], WireError>({ capacity: 500, timeToLive });
    const episodeLists = yield* sharedLookup<readonly Episode[], WireError>({ capacity: 500, timeToLive });
    const translations = yield* sharedLookup<ReadonlyMap<number, readonly string[]>, WireError>({
      capacity: 300,
      timeToLive,
    });

    /** A list of which Trakt may have no record. */
    const list = <A, I>(
      schema: Schema.Schema<readonly A[], I>,
      path: string,
      query?: Query,
    ): Effect.Effect<readonly A[], WireError> =>
      wire.get(path, query).pipe(
        Effect.flatMap(bodyIfAny(schema)),
        Effect.map((rows) => rows ?? []),
      );

    // The broad search can miss the very title asked for, so Trakt's recipe puts the exact one before it.
    const search = (
      name: string,
      kind: TitleKind | undefined,
      isOneOfMany: boolean,
    ): Effect.Effect<readonly Title[], WireError> =>
      Effect.gen(function* () {
        const [kinds, query] = [kindsOf(kind), name.replace(SEARCH_SYNTAX, "\\$&")];
        const exact = Effect.forEach(kinds, (each) => list(Subjects, `/search/${each}/exact`, { query, ...FULL }), {
          concurrency: "unbounded",
        });
        const broad = wire
          .get(`/search/${kinds.join(",")}`, { query, ...FULL, limit: SEARCH_ROWS })
          .pipe(Effect.flatMap(bodyOf(Subjects)));
        if (!isOneOfMany) return titlesIn((yield* Effect.all([exact, broad], { concurrency: "unbounded" })).flat(2));
        // A page with room to spare holds every hit, so one with the name on it leaves the exact search nothing to add.
        const rows = yield* broad;
        const isWhole =
          rows.length < SEARCH_ROWS && titlesIn(rows).some((title) => nameKey(title.name) === nameKey(name));
        return titlesIn([...(isWhole ? [] : (yield* exact).flat()), ...rows]);
      });

    const find = (kind: TitleKind | "episode", ids: TitleIds): Effect.Effect<FoundItem | undefined, WireError> =>
      Effect.gen(function* () {
        if (ids.trakt !== undefined && kind !== "episode") {
          const found = yield* Effect.flatMap(wire.get(pathOf({ kind, ids }), FULL), bodyIfAny(WireTitle));
          return found && { title: toTitle(kind, found) };
        }
        for (const scheme of ["trakt", "tmdb", "imdb", "tvdb"] as const) {
          const id = ids[scheme];
          if (id === undefined || !/^\w+$/.test(String(id))) continue;
          const rows = yield* list(Subjects, `/search/${scheme}/${id}`, { type: kind, ...FULL });
          const ofKind = rows.find((row) => (row.episode ? "episode" : subjectTitle(row)?.kind) === kind);
          const row = ofKind ?? (scheme === "imdb" ? rows[0] : undefined);
          const title = row && subjectTitle(row);
          if (title) return { title, episode: row.episode ? toEpisode(row.episode) : undefined };
        }
        return undefined;
      });

    const episodes = (show: Title): Effect.Effect<readonly Episode[], WireError> =>
      Effect.gen(function* () {
        const seasons = yield* list(Seasons, `${pathOf(show)}/seasons`, { extended: "full,episodes" });
        const lists = yield* Effect.forEach(
          seasons,
          // Trakt has at times sent a season that counts episodes and lists none.
          (season) =>
            season.episodes?.length || !season.episode_count
              ? Effect.succeed(season.episodes ?? [])
              : list(Episodes, `${pathOf(show)}/seasons/${season.number}`, FULL),
          { concurrency: 4 },
        );
        return lists.flat().map(toEpisode).sort(inAiringOrder);
      });

    const titles: ServiceTitles = {
      name: "trakt",
      search: (query, kind) =>
        Effect.flatMap(ManySearches, (many) => searches(`${kind} ${query.toLowerCase()}`, search(query, kind, many))),
      find: (kind, ids) => finds([kind, ids.trakt, ids.tmdb, ids.imdb, ids.tvdb].join(), find(kind, ids)),
      details: Effect.succeed,
      episodes: (show) => episodeLists(pathOf(show), episodes(show)),
      otherNames: (title) => {
        const reads = ["aliases", "translations"].map((part) => list(Names, `${pathOf(title)}/${part}`));
        const names = Effect.map(Effect.all(reads, { concurrency: "unbounded" }), (rows) => namesOf(rows.flat()));
        return aliases(pathOf(title), names);
      },
      episodeNames: (show, season) => {
        const path = `${pathOf(show)}/seasons/${season}`;
        const names = Effect.map(
          list(Episodes, path, { translations: "all" }),
          (rows) => new Map(rows.map((row) => [row.number, namesOf(row.translations ?? [])])),
        );
        return translations(path, names);
      },
    };

    const bareTitles = (kind: TitleKind, path: string, query: Query): Effect.Effect<readonly Title[], WireError> =>
      Effect.map(list(Titles, path, query), (rows) => rows.map((row) => toTitle(kind, row)));

    return {
      titles,
      related: (title) => {
        const path = `${pathOf(title)}/related`;
        return searches(path, bareTitles(title.kind, path, { ...FULL, limit: CHART_ROWS }));
      },
      chart: (chart, kind, { genre, maxMinutes }) => {
        const path = `/${kind}s/${chart}`;
        const query = { ...FULL, limit: CHART_ROWS, genres: genre, runtimes: maxMinutes && `1-${maxMinutes}` };
        const rows =
          chart === "popular"
            ? bareTitles(kind, path, query)
            : Effect.map(list(Subjects, path, query), (found) => found.flatMap((row) => subjectTitle(row) ?? []));
        return searches(`${path} ${genre} ${maxMinutes}`, rows);
      },
    };
  });
