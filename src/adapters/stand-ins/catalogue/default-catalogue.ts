import { defaultMovies } from "./default-movies.js";
import { defaultShows } from "./default-shows.js";
import type { SampleCatalogue } from "./sample.js";

// Samples never change, and building them is a good part of starting a harness.
let built: SampleCatalogue | undefined;

/**
 * Well-known titles, chosen for being easy to confuse or hard to parse. Names, years and season lengths are real;
 * ids, overviews, votes, ratings and most air dates are made up.
 */
export const defaultCatalogue = (): SampleCatalogue => {
  built ??= { movies: defaultMovies(), shows: defaultShows() };
  return { movies: [...built.movies], shows: [...built.shows] };
};
