import { type SeasonSpec, type ShowSpec, sampleShow } from "./builders.js";
import type { SampleShow } from "./sample.js";

const RETURNING = "returning series";

const breakingBad: Partial<ShowSpec> = {
  translations: { zh: "绝命毒师", ja: "ブレイキング・バッド" },
  seasons: [
    { number: 0, episodes: 5, premiere: "2009-02-17" },
    { episodes: [{ title: "Pilot", runtime: 58, translations: { zh: "试播集", ja: "パイロット" } }], length: 7 },
    { episodes: 13, premiere: "2009-03-08" },
    { episodes: 13, premiere: "2010-03-21" },
    { episodes: 13, premiere: "2011-07-17" },
    { episodes: 16, premiere: "2012-07-15" },
  ],
};

const demonSlayer: Partial<ShowSpec> = {
  originalTitle: "鬼滅の刃",
  aliases: ["Kimetsu no Yaiba"],
  translations: { zh: "鬼灭之刃", ja: "鬼滅の刃" },
  country: "jp",
  language: "ja",
  seasons: [26, { episodes: 7, premiere: "2021-10-10" }, 11, { episodes: 11, premiere: "2023-04-09" }, 8],
};

const sherlock: Partial<ShowSpec> = {
  country: "gb",
  seasons: [
    { episodes: ["A Study in Pink", "The Blind Banker", "The Great Game"] },
    {
      episodes: ["A Scandal in Belgravia", "The Hounds of Baskerville", "The Reichenbach Fall"],
      premiere: "2012-01-01",
    },
    { episodes: 3, premiere: "2014-01-01" },
    { episodes: 3, premiere: "2017-01-01" },
  ],
};

const allAtOnce = (episodes: number, premiere: string): SeasonSpec => ({ episodes, premiere, daysApart: 0 });

const dark: Partial<ShowSpec> = {
  country: "de",
  language: "de",
  seasons: [
    {
      episodes: [
        { title: "Secrets", translations: { de: "Geheimnisse" } },
        { title: "Lies", translations: { de: "Lügen" } },
      ],
      length: 10,
      daysApart: 0,
    },
    allAtOnce(8, "2019-06-21"),
    allAtOnce(8, "2020-06-27"),
  ],
};

const strangerThings: Partial<ShowSpec> = {
  seasons: [
    { episodes: ["Chapter One: The Vanishing of Will Byers"], length: 8, daysApart: 0 },
    allAtOnce(9, "2017-10-27"),
    { episodes: ["Chapter One: Suzie, Do You Copy?"], length: 8, premiere: "2019-07-04", daysApart: 0 },
    allAtOnce(9, "2022-05-27"),
  ],
};

// The late season is dated earlier than in life, so that it has aired on the clocks that tests set.
const onePiece: Partial<ShowSpec> = {
  status: RETURNING,
  country: "jp",
  language: "ja",
  seasons: [
    61,
    { episodes: 16, firstNumber: 62 },
    { number: 23, episodes: 12, firstNumber: 1156, premiere: "2024-04-07" },
  ],
};

const severance: Partial<ShowSpec> = { status: RETURNING, seasons: [9, { episodes: 10, premiere: "2025-01-17" }] };
const officeUs: Partial<ShowSpec> = { aliases: ["The Office (US)"], seasons: [6, 22, 25, 19, 28, 26, 26, 24, 25] };
const officeUk: Partial<ShowSpec> = { aliases: ["The Office (UK)"], country: "gb", seasons: [6, 6] };

type Row = readonly [
  title: string,
  premiere: string,
  runtime: number,
  votes: number,
  rating: number,
  genres: string,
  more: Partial<ShowSpec>,
];

// Long-running shows have only their first few seasons.
const ROWS: readonly Row[] = [
  ["Breaking Bad", "2008-01-20", 47, 95_000, 9.3, "drama crime", breakingBad],
  ["Severance", "2022-02-18", 50, 18_000, 8.6, "drama mystery science-fiction", severance],
  ["Demon Slayer: Kimetsu no Yaiba", "2019-04-06", 24, 12_000, 8.7, "anime action fantasy", demonSlayer],
  ["Dune: Prophecy", "2024-11-17", 60, 3_000, 7.3, "science-fiction drama", { status: RETURNING, seasons: [6] }],
  ["Fargo", "2014-04-15", 53, 21_000, 8.7, "crime drama", { seasons: [10, 10, 10, 11, 10] }],
  ["Hawaii Five-O", "1968-09-20", 50, 600, 7.4, "crime action", { aliases: ["Hawaii Five-0"], seasons: [24, 25, 24] }],
  [
    "Hawaii Five-0",
    "2010-09-20",
    43,
    7_000,
    7.9,
    "crime action",
    { aliases: ["Hawaii Five-O"], seasons: [24, 23, 24] },
  ],
  ["Doctor Who", "1963-11-23", 25, 2_500, 8.2, "science-fiction adventure", { country: "gb", seasons: [42, 39] }],
  ["Doctor Who", "2005-03-26", 45, 25_000, 8.5, "science-fiction adventure", { country: "gb", seasons: [13, 13, 13] }],
  ["The Office", "2005-03-24", 22, 38_000, 8.8, "comedy", officeUs],
  ["The Office", "2001-07-09", 30, 4_000, 8.1, "comedy", officeUk],
  ["24", "2001-11-06", 43, 11_000, 8.3, "action thriller", { seasons: [24, 24, 24] }],
  ["M*A*S*H", "1972-09-17", 25, 3_500, 8.4, "comedy war", { seasons: [24, 24, 24] }],
  ["Law & Order", "1990-09-13", 45, 2_800, 7.8, "crime drama", { status: RETURNING, seasons: [22, 22, 22] }],
  ["Grey's Anatomy", "2005-03-27", 43, 17_000, 8.1, "drama romance", { status: RETURNING, seasons: [9, 27, 25] }],
  ["Sherlock", "2010-07-25", 90, 48_000, 9, "crime mystery", sherlock],
  ["Dark", "2017-12-01", 53, 19_000, 8.6, "mystery science-fiction", dark],
  ["Stranger Things", "2016-07-15", 51, 70_000, 8.6, "science-fiction horror", strangerThings],
  ["One Piece", "1999-10-20", 24, 14_000, 8.9, "anime adventure", onePiece],
  // Made up.
  ["Harbour Lights", "2021-03-01", 30, 300, 7.2, "drama", { seasons: [12, 13, { number: 0, episodes: 2 }] }],
];

export const defaultShows = (): SampleShow[] => [
  ...ROWS.map(([title, premiere, runtime, votes, rating, genres, more]) =>
    sampleShow({ title, premiere, runtime, votes, rating, genres: genres.split(" "), ...more }),
  ),
  // Made up: announced, with no year or air dates.
  sampleShow({ title: "Winter Signal", year: null, seasons: [3], votes: 0, rating: 0, status: "planned" }),
];
