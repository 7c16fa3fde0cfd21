import { tmdbGetMovie } from "./get-movie.js";
import { tmdbGetTvShow } from "./get-tv-show.js";
import { tmdbSearch } from "./search.js";

export const tmdbTools: readonly [typeof tmdbSearch, typeof tmdbGetMovie, typeof tmdbGetTvShow] = [
  tmdbSearch,
  tmdbGetMovie,
  tmdbGetTvShow,
];
