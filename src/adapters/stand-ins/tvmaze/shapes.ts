import type { SampleEpisode, SampleShow } from "../catalogue/sample.js";

/** How TVmaze's record of a show departs from the sample. */
export interface TvmazeQuirks {
  /** Each episode is filed under the year in which it aired. */
  readonly seasonsByYear?: boolean;
  /** It is on a worldwide streamer, so it has no country and its episodes have a made-up noon stamp. */
  readonly streamed?: boolean;
  /** Fields of TVmaze's reply, such as `{ weight: 12, externals: { imdb: null, thetvdb: null } }`. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

export interface Listing {
  readonly show: SampleShow;
  readonly quirks: TvmazeQuirks;
}

const STATUSES: Readonly<Record<string, string>> = {
  "returning series": "Running",
  ended: "Ended",
  planned: "In Development",
};
/** TVmaze's day runs until five in the morning. */
const DAY_START_MS = 5 * 3_600_000;

export const tvmazeId = ({ ids }: SampleShow): number => ids.trakt + 11;

const capitalised = (slug: string): string => slug.replace(/\b\w/g, (letter) => letter.toUpperCase());

export const showBody = ({ show, quirks }: Listing): object => ({
  id: tvmazeId(show),
  url: `https://www.tvmaze.com/shows/${tvmazeId(show)}/${show.ids.slug}`,
  name: show.title,
  type: "Scripted",
  language: show.language === "en" ? "English" : null,
  genres: show.genres.map(capitalised),
  status: STATUSES[show.status] ?? "To Be Determined",
  runtime: quirks.streamed ? null : show.runtime,
  averageRuntime: show.runtime,
  premiered: show.firstAired?.slice(0, 10) ?? null,
  ended: null,
  rating: { average: show.rating || null },
  weight: Math.min(100, Math.round(20 * Math.log10(1 + show.votes))),
  network: quirks.streamed ? null : { id: 1, name: "Channel One", country: { code: show.country.toUpperCase() } },
  webChannel: quirks.streamed ? { id: 1, name: "Stream One", country: null } : null,
  externals: { tvrage: null, thetvdb: show.ids.tvdb, imdb: show.ids.imdb },
  image: null,
  summary: show.overview ? `<p>${show.overview.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>` : null,
  ...quirks.fields,
});

export const akasOf = ({ originalTitle, title, aliases }: SampleShow): readonly string[] =>
  [originalTitle, ...aliases].filter((name) => name !== title);

const airing = ({ firstAired }: SampleEpisode, { streamed }: TvmazeQuirks): object => {
  if (firstAired === null) return { airdate: "", airtime: "", airstamp: null };
  if (streamed)
    return { airdate: firstAired.slice(0, 10), airtime: "", airstamp: `${firstAired.slice(0, 10)}T12:00:00+00:00` };
  const airdate = new Date(Date.parse(firstAired) - DAY_START_MS).toISOString().slice(0, 10);
  return { airdate, airtime: firstAired.slice(11, 16), airstamp: `${firstAired.slice(0, 19)}+00:00` };
};

/** In airing order. A special has no number, and sits in the season of the episode before it. */
export const episodeBodies = ({ show, quirks }: Listing, withSpecials: boolean): readonly object[] => {
  const when = ({ firstAired }: SampleEpisode): number =>
    firstAired ? Date.parse(firstAired) : Number.MAX_SAFE_INTEGER;
  const episodes = show.seasons.flatMap((season) => (withSpecials || season.number > 0 ? season.episodes : []));
  let last = { season: 1, number: 0 };
  return episodes
    .sort((a, b) => when(a) - when(b))
    .map((episode) => {
      const isSpecial = episode.season === 0;
      const year = Number(episode.firstAired?.slice(0, 4) ?? last.season);
      const byYear = { season: year, number: year === last.season ? last.number + 1 : 1 };
      if (!isSpecial) last = quirks.seasonsByYear ? byYear : episode;
      return {
        id: episode.ids.trakt + 11,
        name: episode.title,
        season: last.season,
        number: isSpecial ? null : last.number,
        type: isSpecial ? "significant_special" : "regular",
        ...airing(episode, quirks),
        runtime: episode.runtime,
      };
    });
};
