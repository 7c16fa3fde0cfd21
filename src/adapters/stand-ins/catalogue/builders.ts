import { partIds, slugOf, titleIds } from "./ids.js";
import type { SampleEpisode, SampleMovie, SampleSeason, SampleShow, SampleTitle } from "./sample.js";

/** Only the title is needed. The year is 2020 unless given; `null` means that it is unknown. */
export interface TitleSpec extends Partial<Omit<SampleTitle, "ids">> {
  readonly title: string;
  /** Ids follow from the title and year. Give `trakt` to tell apart two that share both. */
  readonly ids?: Partial<SampleTitle["ids"]>;
}

export interface MovieSpec extends TitleSpec {
  readonly released?: string | null;
}

export type EpisodeSpec = Partial<Omit<SampleEpisode, "season" | "ids">>;

export interface SeasonSpec {
  /** Default: one more than the season before, starting at 1. */
  readonly number?: number;
  readonly title?: string;
  /** How many, or each in turn by its name or details. */
  readonly episodes: number | readonly (string | EpisodeSpec)[];
  /** Pads a list of episodes to this length. */
  readonly length?: number;
  /** The number of the first episode. Default 1. */
  readonly firstNumber?: number;
  /** Default: a week after the last episode of the regular season before. `null` leaves it undated. */
  readonly premiere?: string | null;
  /** Default 7; 0 for a season that comes out all at once. */
  readonly daysApart?: number;
}

export interface ShowSpec extends TitleSpec {
  /** A number is a season of that many episodes. Default: one season of 10. */
  readonly seasons?: readonly (number | SeasonSpec)[];
  /** A UTC instant, or a day, which means 20:00 UTC. Default: 1 January of its year. */
  readonly premiere?: string | null;
}

const DEFAULT_YEAR = 2020;
const DAY = 86_400_000;

const instantOf = (text: string | null): number | null => {
  if (text === null) return null;
  const instant = Date.parse(text.includes("T") ? text : `${text}T20:00:00Z`);
  if (Number.isNaN(instant)) throw new RangeError(`"${text}" is not a date. Write YYYY-MM-DD or a UTC instant.`);
  return instant;
};

const isoOf = (instant: number | null): string | null => (instant === null ? null : new Date(instant).toISOString());

const sampleTitle = (type: "movie" | "show", spec: TitleSpec, date?: string | null): SampleTitle => {
  const yearOfDate = date ? Number(date.slice(0, 4)) : DEFAULT_YEAR;
  const year = spec.year === undefined ? yearOfDate : spec.year;
  const slug = slugOf(`${spec.title} ${year ?? type}`);
  const usualRuntime = type === "movie" ? 100 : 45;
  return {
    title: spec.title,
    originalTitle: spec.originalTitle ?? spec.title,
    year,
    ids: { ...titleIds(`${type} ${spec.title} ${year}`, spec.ids?.trakt), slug, ...spec.ids },
    overview: spec.overview ?? `A sample ${type} called ${spec.title}.`,
    aliases: spec.aliases ?? [],
    translations: spec.translations ?? {},
    votes: spec.votes ?? 500,
    rating: spec.rating ?? 7,
    genres: spec.genres ?? ["drama"],
    status: spec.status ?? (type === "movie" ? "released" : "ended"),
    runtime: spec.runtime === undefined ? usualRuntime : spec.runtime,
    country: spec.country ?? "us",
    language: spec.language ?? "en",
  };
};

const newYearsDay = (year: number | null): string | null => (year === null ? null : `${year}-01-01`);

export const sampleMovie = (spec: MovieSpec): SampleMovie => {
  const title = sampleTitle("movie", spec, spec.released);
  return { ...title, type: "movie", released: spec.released === undefined ? newYearsDay(title.year) : spec.released };
};

const sampleSeason = (show: SampleTitle, season: number, spec: SeasonSpec, start: number | null): SampleSeason => {
  const listed = typeof spec.episodes === "number" ? [] : spec.episodes;
  const length = typeof spec.episodes === "number" ? spec.episodes : (spec.length ?? listed.length);
  const episodes = Array.from({ length }, (_, index): SampleEpisode => {
    const entry = listed[index] ?? {};
    const given: EpisodeSpec = typeof entry === "string" ? { title: entry } : entry;
    const number = given.number ?? (spec.firstNumber ?? 1) + index;
    const scheduled = start === null ? null : start + index * (spec.daysApart ?? 7) * DAY;
    return {
      season,
      number,
      title: given.title ?? `${season === 0 ? "Special" : "Episode"} ${number}`,
      ids: partIds(show.ids.trakt, season, number),
      overview: given.overview ?? `What happens in S${season}E${number} of ${show.title}.`,
      translations: given.translations ?? {},
      firstAired: isoOf(given.firstAired === undefined ? scheduled : instantOf(given.firstAired)),
      ...(given.releasedEarly && { releasedEarly: new Date(given.releasedEarly).toISOString() }),
      runtime: given.runtime === undefined ? show.runtime : given.runtime,
    };
  });
  const title = spec.title ?? (season === 0 ? "Specials" : `Season ${season}`);
  return { number: season, title, ids: partIds(show.ids.trakt, season, 0), episodes };
};

export const sampleShow = (spec: ShowSpec): SampleShow => {
  const title = sampleTitle("show", spec, spec.premiere);
  let nextStart = instantOf(spec.premiere === undefined ? newYearsDay(title.year) : spec.premiere);
  let nextNumber = 1;
  const seasons = (spec.seasons ?? [10]).map((entry) => {
    const given: SeasonSpec = typeof entry === "number" ? { episodes: entry } : entry;
    const start = given.premiere === undefined ? nextStart : instantOf(given.premiere);
    const season = sampleSeason(title, given.number ?? nextNumber, given, start);
    if (season.number > 0) {
      const finale = instantOf(season.episodes.at(-1)?.firstAired ?? null);
      nextStart = finale === null ? null : finale + 7 * DAY;
      nextNumber = season.number + 1;
    }
    return season;
  });
  seasons.sort((a, b) => a.number - b.number);
  const firstAired = seasons.find((season) => season.number > 0)?.episodes[0]?.firstAired ?? null;
  return { ...title, type: "show", firstAired, seasons };
};
