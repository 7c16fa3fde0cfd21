import type { SampleCatalogue } from "../../adapters/stand-ins/catalogue/sample.js";
import type { PlaySpec } from "../../adapters/stand-ins/trakt/account-handle.js";

export const YEAR: number = 2024;

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

/** In the order that they are watched, each with its year and how many of its seasons. */
const SHOWS: readonly (readonly [title: string, year: number, seasons: number])[] = [
  ["Severance", 2022, 1],
  ["Breaking Bad", 2008, 5],
  ["Sherlock", 2010, 3],
  ["The Office", 2005, 4],
  ["Dark", 2017, 3],
  ["Demon Slayer: Kimetsu no Yaiba", 2019, 2],
  ["Fargo", 2014, 3],
  ["Stranger Things", 2016, 4],
  ["Doctor Who", 2005, 3],
];

/** One a film night. The favourites come round again. */
const FILMS: readonly (readonly [title: string, year: number])[] = [
  ["Heat", 1995],
  ["Amélie", 2001],
  ["Interstellar", 2014],
  ["Blade Runner", 1982],
  ["Dune", 2021],
  ["Dune: Part Two", 2024],
  ["Blade Runner 2049", 2017],
  ["Fargo", 1996],
  ["The Matrix", 1999],
  ["Dune: Part Two", 2024],
  ["1917", 2019],
  ["Spider-Man: Into the Spider-Verse", 2018],
  ["Inception", 2010],
  ["Room", 2015],
  ["Face/Off", 1997],
  ["Mission: Impossible", 1996],
  ["Interstellar", 2014],
  ["Yesterday", 2019],
  ["Alien", 1979],
  ["Saw", 2004],
  ["Amélie", 2001],
  ["Dune: Part Two", 2024],
];

/** The chance of watching on a day of each month: long winter evenings, and a summer spent outside. */
const APPETITE = [0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.3, 0.5, 0.6, 0.75, 0.85];

/** Park and Miller's generator, so that every run draws the same year. */
const drawsFrom = (seed: number): (() => number) => {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
};

/** A made-up year: an episode or two on weeknights, more at weekends, and a film on some Fridays. */
export const viewingYear = ({ shows }: SampleCatalogue): readonly PlaySpec[] => {
  const episodes = SHOWS.flatMap(([title, year, seasons]) =>
    (shows.find((show) => show.title === title && show.year === year)?.seasons ?? [])
      .filter(({ number }) => number >= 1 && number <= seasons)
      .flatMap((season) =>
        season.episodes.map(({ number }) => ({ title, year, season: season.number, episode: number })),
      ),
  );
  const films = FILMS.map(([title, year]) => ({ title, year }));
  const draw = drawsFrom(20_240_101);
  const plays: PlaySpec[] = [];

  for (let day = Date.UTC(YEAR, 0, 1); day < Date.UTC(YEAR + 1, 0, 1); day += DAY) {
    const date = new Date(day);
    const isWeekend = date.getUTCDay() % 6 === 0;
    // Every other Friday, with August off.
    const isFilmNight = date.getUTCDay() === 5 && date.getUTCMonth() !== 7 && Math.floor(day / DAY / 7) % 2 === 0;
    const watches = draw() < (APPETITE[date.getUTCMonth()] ?? 0) + (isWeekend ? 0.15 : 0);
    const sitting = watches ? 1 + Math.floor(draw() ** 2 * (isWeekend ? 5 : 2)) : 0;
    const items = isFilmNight ? films.splice(0, 1) : episodes.splice(0, sitting);
    const start = day + (isWeekend ? 17 : 21) * 60 * MINUTE;
    plays.push(...items.map((item, index) => ({ ...item, watchedAt: start + index * 60 * MINUTE })));
  }
  return plays;
};
