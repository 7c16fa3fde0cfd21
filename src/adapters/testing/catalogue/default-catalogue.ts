import { defaultMovies } from "./default-movies.js";
import { defaultShows } from "./default-shows.js";
import type { SampleCatalogue } from "./sample.js";

/**
 * Well-known titles, chosen for being easy to confuse or hard to parse. Names, years and season lengths are real;
 * ids, overviews, votes, ratings and most air dates are made up.
 */
export const defaultCatalogue = (): SampleCatalogue => ({ movies: defaultMovies(), shows: defaultShows() });
