import { type MovieSpec, type ShowSpec, sampleMovie, sampleShow } from "../catalogue/builders.js";
import { defaultCatalogue } from "../catalogue/default-catalogue.js";
import type { SampleCatalogue, SampleMovie, SampleShow } from "../catalogue/sample.js";
import { createFaults, type Faults } from "../faults.js";
import { type LoggedRequest, type Loopback, type Outcome, startLoopback } from "../loopback.js";
import { errorReply, route } from "./routes.js";

export interface TmdbStandInOptions {
  /** Epoch milliseconds. It decides which episode is a show's next. */
  readonly now?: () => number;
  /** Pass the stand-in Trakt's `catalogue`, and titles added there appear here too. */
  readonly catalogue?: SampleCatalogue;
}

export interface TmdbStandIn extends Loopback, Faults {
  /** The value for `TMDB_BASE_URL`. It ends in `/3`. */
  readonly url: string;
  /** Shaped like a v3 key, and accepted only as `api_key`. */
  readonly apiKey: string;
  /** Shaped like a v4 token, and accepted only as a bearer. */
  readonly token: string;
  /** The titles as they stand now. */
  readonly catalogue: SampleCatalogue;
  addMovie(spec: MovieSpec): SampleMovie;
  addShow(spec: ShowSpec): SampleShow;
  /** Gives every text a translation into a language such as `ja`. Otherwise only some names have one. */
  translateEverything(language: string): void;
  /** Behaves as a mirror that adds its own key. */
  acceptAnyKey(): void;
}

const API_KEY = "deadbeef".repeat(4);
const TOKEN = "eyJ-stand-in.not-a-real-token.unsigned";

/** A stand-in for TMDB's v3 API on a free loopback port. It serves made-up data and holds none of TMDB's. */
export const startTmdbStandIn = async (options: TmdbStandInOptions = {}): Promise<TmdbStandIn> => {
  const { now = Date.now, catalogue: given = defaultCatalogue() } = options;
  const added: { movies: SampleMovie[]; shows: SampleShow[] } = { movies: [], shows: [] };
  const catalogue = (): SampleCatalogue => ({
    movies: [...given.movies, ...added.movies],
    shows: [...given.shows, ...added.shows],
  });
  const completeLanguages = new Set<string>();
  const { meet, ...faults } = createFaults();
  let needsKey = true;

  const answer = (request: LoggedRequest): Outcome => {
    const hasKey = request.query.api_key === API_KEY || request.headers.authorization === `Bearer ${TOKEN}`;
    if (needsKey && !hasKey) return errorReply(401, 7, "Invalid API key: You must be granted a valid key.");
    if (request.method !== "GET") return errorReply(405, 42, "This method is not supported here.");
    const language = (request.query.language ?? "en").replace(/-.*/, "");
    return route(catalogue(), request, { language, complete: completeLanguages.has(language), now: now() });
  };

  const loopback = await startLoopback((request) => meet(request) ?? answer(request), now);
  return {
    ...loopback,
    ...faults,
    url: `${loopback.url}/3`,
    apiKey: API_KEY,
    token: TOKEN,
    get catalogue() {
      return catalogue();
    },
    addMovie: (spec) => {
      const movie = sampleMovie(spec);
      added.movies.push(movie);
      return movie;
    },
    addShow: (spec) => {
      const show = sampleShow(spec);
      added.shows.push(show);
      return show;
    },
    translateEverything: (language) => {
      completeLanguages.add(language);
    },
    acceptAnyKey: () => {
      needsKey = false;
    },
  };
};
