import * as Effect from "effect/Effect";
import type { Episode } from "../../domain/episodes/episode.js";
import type { Title, TitleIds, TitleKind } from "../../domain/titles/title.js";
import { bareLanguage, ENGLISH } from "../../domain/tmdb/language.js";
import { toEpisode, toEpisodes, toTitle, usualRuntime } from "../../domain/tmdb/to-title.js";
import type { FoundItem, ServiceTitles } from "../../services/ports/catalogues.js";
import type { Endpoints, Target } from "./endpoints.js";
import { isMissing, type TmdbFailure } from "./failures.js";
import { makeReader } from "./reader.js";

type Kind = TitleKind | "episode";
type Lookup<Value> = Effect.Effect<Value, TmdbFailure>;

const PATH = { movie: "movie", show: "tv" } as const;
const IMDB_ID = /^tt\d+$/;

const orNothing = <Value>(lookup: Lookup<Value>): Lookup<Value | undefined> =>
  Effect.catchIf(lookup, isMissing, () => Effect.succeed(undefined));

const distinct = (names: readonly (string | undefined)[]): readonly string[] => [
  ...new Set(names.filter((name) => name !== undefined)),
];

/** TMDB as the diary's catalogue. It reads in English, so that a show has one name whatever the server's language. */
export const tmdbCatalogue = (
  get: Endpoints,
  target: Target,
  user: { readonly language: string; readonly zone: () => string },
): ServiceTitles => {
  const english = makeReader(get, target, ENGLISH);

  const episodesOf = (id: number): Lookup<readonly Episode[]> =>
    english.show(id).pipe(
      Effect.flatMap((show) => english.withEpisodes(id, show.seasons ?? [])),
      Effect.map((seasons) => toEpisodes(seasons, user.zone())),
    );

  const titleOf = Effect.fnUntraced(function* (kind: TitleKind, id: number) {
    if (kind === "movie") return toTitle(kind, yield* english.movie(id));
    const show = toTitle(kind, yield* english.show(id));
    // Most shows have an empty `episode_run_time`. Logging needs the episodes anyway, and they are cached.
    return show.runtime === undefined ? { ...show, runtime: usualRuntime(yield* episodesOf(id)) } : show;
  });

  const itemOf = (kind: TitleKind, id: number, episode?: Episode): Lookup<FoundItem | undefined> =>
    orNothing(Effect.map(titleOf(kind, id), (title) => (episode ? { title, episode } : { title })));

  const findExternal = Effect.fnUntraced(function* (source: "imdb_id" | "tvdb_id", id: string, kinds: readonly Kind[]) {
    const found = yield* orNothing(get.find(target, `/find/${id}`, { external_source: source, language: ENGLISH }));
    const [movie, show, episode] = [found?.movie_results[0], found?.tv_results[0], found?.tv_episode_results?.[0]];
    for (const kind of kinds) {
      if (kind === "movie" && movie) return yield* itemOf("movie", movie.id);
      if (kind === "show" && show) return yield* itemOf("show", show.id);
      if (kind === "episode" && episode?.season_number !== undefined) {
        return yield* itemOf("show", episode.show_id, toEpisode(episode.season_number, episode, user.zone()));
      }
    }
    return undefined;
  });

  const find = Effect.fnUntraced(function* (kind: Kind, { tmdb, imdb, tvdb }: TitleIds) {
    let found: FoundItem | undefined;
    // TMDB has no way to look an episode up by its own id.
    if (tmdb !== undefined && kind !== "episode") found = yield* itemOf(kind, tmdb);
    // TMDB resolves `..` in a path even when it is escaped, so the id is checked instead.
    if (imdb && IMDB_ID.test(imdb)) found ??= yield* findExternal("imdb_id", imdb, [kind, "movie", "show", "episode"]);
    // TheTVDB numbers each kind separately.
    if (tvdb !== undefined) found ??= yield* findExternal("tvdb_id", String(tvdb), [kind]);
    return found;
  });

  const findTitle = ({ kind, ids }: Title): Lookup<Title | undefined> =>
    Effect.map(find(kind, ids), (found) => (found?.title.kind === kind && !found.episode ? found.title : undefined));

  /** Runs a look-up with the title's TMDB id, which one that came from elsewhere may lack. */
  const byId = <Value>(title: Title, none: Value, lookup: (id: number) => Lookup<Value>): Lookup<Value> =>
    Effect.gen(function* () {
      const id = title.ids.tmdb ?? (yield* findTitle(title))?.ids.tmdb;
      return id === undefined ? none : yield* lookup(id);
    });

  const namesOf = Effect.fnUntraced(function* (kind: TitleKind, id: number) {
    const query = { append_to_response: "alternative_titles,translations" };
    const reply = yield* orNothing(get.names(target, `/${PATH[kind]}/${id}`, query));
    const aliases = reply?.alternative_titles?.titles ?? reply?.alternative_titles?.results ?? [];
    const translations = reply?.translations?.translations?.map(({ data }) => data) ?? [];
    const names = [...aliases, ...translations].map((entry) => entry?.title ?? entry?.name);
    return distinct([reply?.original_title ?? reply?.original_name, ...names]);
  });

  const episodeNamesOf = Effect.fnUntraced(function* (id: number, season: number) {
    // TMDB gives one language a request, so this asks for those that a viewer is likeliest to have seen.
    const original = (yield* english.show(id)).original_language ?? ENGLISH;
    const languages = new Map([original, user.language, ENGLISH].map((tag) => [bareLanguage(tag), tag]));
    const replies = yield* Effect.forEach(
      languages.values(),
      (language) => orNothing(get.season(target, `/tv/${id}/season/${season}`, { language })),
      { concurrency: "unbounded" },
    );
    const names = new Map<number, readonly string[]>();
    for (const { episode_number, name } of replies.flatMap((reply) => reply?.episodes ?? [])) {
      names.set(episode_number, distinct([...(names.get(episode_number) ?? []), name]));
    }
    return names;
  });

  const searchKind = (keyword: string, kind: TitleKind): Lookup<readonly Title[]> =>
    Effect.map(english.search({ keyword, type: PATH[kind] }), ({ results }) =>
      results.map((row) => toTitle(kind, row)),
    );

  return {
    name: "tmdb",
    search: (query, kind) =>
      Effect.forEach(kind ? [kind] : (["movie", "show"] as const), (each) => searchKind(query, each), {
        concurrency: "unbounded",
      }).pipe(Effect.map((lists) => lists.flat())),
    find,
    details: (title) =>
      Effect.map(findTitle(title), (found) => (found ? { ...found, ids: { ...title.ids, ...found.ids } } : title)),
    otherNames: (title) => byId(title, [], (id) => namesOf(title.kind, id)),
    episodes: (show) => byId(show, [], episodesOf),
    episodeNames: (show, season) => byId(show, new Map(), (id) => episodeNamesOf(id, season)),
  };
};
