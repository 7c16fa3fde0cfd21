import { type MovieSpec, sampleMovie } from "./builders.js";
import type { SampleMovie } from "./sample.js";

type Row = readonly [
  title: string,
  released: string,
  runtime: number,
  votes: number,
  rating: number,
  genres: string,
  more?: Partial<MovieSpec>,
];

const ROWS: readonly Row[] = [
  ["Dune", "1984-12-14", 137, 9_000, 6.4, "science-fiction adventure"],
  ["Dune", "2021-10-22", 155, 60_000, 8, "science-fiction adventure", { aliases: ["Dune: Part One"] }],
  ["Dune: Part Two", "2024-03-01", 166, 45_000, 8.5, "science-fiction adventure"],
  ["Fargo", "1996-03-08", 98, 20_000, 8, "crime thriller"],
  ["The Room", "2003-06-27", 99, 3_000, 4, "drama romance"],
  ["Room", "2015-10-16", 118, 22_000, 8.1, "drama thriller"],
  ["Interstellar", "2014-11-07", 169, 85_000, 8.6, "science-fiction adventure drama"],
  ["The Matrix", "1999-03-31", 136, 80_000, 8.7, "science-fiction action"],
  // Made up: a namesake that hardly anyone has seen.
  ["The Matrix", "2004-05-01", 12, 4, 5, "documentary"],
  [
    "Inception",
    "2010-07-16",
    148,
    90_000,
    8.7,
    "science-fiction action",
    { translations: { zh: "盗梦空间", ja: "インセプション" } },
  ],
  ["Alien", "1979-05-25", 117, 40_000, 8.4, "science-fiction horror"],
  ["Heat", "1995-12-15", 170, 19_000, 8.2, "crime action"],
  [
    "Amélie",
    "2001-04-25",
    122,
    21_000,
    8.2,
    "comedy romance",
    { originalTitle: "Le Fabuleux Destin d'Amélie Poulain", country: "fr", language: "fr" },
  ],
  ["Blade Runner", "1982-06-25", 117, 33_000, 8.1, "science-fiction thriller"],
  ["Blade Runner 2049", "2017-10-06", 164, 42_000, 8, "science-fiction drama"],
  ["1917", "2019-12-25", 119, 35_000, 8.1, "war drama"],
  ["Face/Off", "1997-06-27", 138, 14_000, 7.3, "action thriller"],
  ["The Day After Tomorrow", "2004-05-28", 124, 24_000, 6.8, "science-fiction adventure"],
  ["Yesterday", "2019-06-28", 116, 13_000, 7, "comedy music romance"],
  ["Saw", "2004-10-29", 103, 23_000, 7.6, "horror mystery"],
  ["Friday", "1995-04-26", 91, 6_000, 7.6, "comedy"],
  ["Friday the 13th", "1980-05-09", 95, 8_000, 6.6, "horror"],
  ["Mission: Impossible", "1996-05-22", 110, 27_000, 7.4, "action thriller"],
  ["Spider-Man: Into the Spider-Verse", "2018-12-14", 117, 50_000, 8.5, "animation action adventure"],
];

export const defaultMovies = (): SampleMovie[] => [
  ...ROWS.map(([title, released, runtime, votes, rating, genres, more]) =>
    sampleMovie({ title, released, runtime, votes, rating, genres: genres.split(" "), ...more }),
  ),
  // Made up: announced, with no year, date or length.
  sampleMovie({ title: "The Unfinished Reel", year: null, runtime: null, votes: 0, rating: 0, status: "planned" }),
];
