import type { Listing, Movie, Offers, TvEpisode, TvShow, WatchProviders } from "../../domain/tmdb/records.js";
import type { MovieReply, SeasonReply, ShowReply } from "./replies.js";

const LEADING_CAST = 10;

const imageUrl = (size: string, path: string | undefined): string | undefined =>
  path === undefined ? undefined : `https://image.tmdb.org/t/p/${size}${path}`;

export const trimListing = <Item extends Listing>(item: Item): Item => ({
  ...item,
  year: Number((item.release_date ?? item.first_air_date)?.slice(0, 4)) || undefined,
  poster_url: imageUrl("w500", item.poster_path),
  backdrop_url: imageUrl("w1280", item.backdrop_path),
});

const withLogos = (providers: Offers["buy"]): Offers["buy"] =>
  providers?.map((provider) => ({ ...provider, logo_url: imageUrl("w92", provider.logo_path) }));

/** TMDB sends every country. Its terms require the credit to JustWatch wherever this data is shown. */
const whereToWatch = (reply: MovieReply["watch/providers"], region?: string): WatchProviders | undefined => {
  if (region === undefined) return undefined;
  const { link, flatrate, free, ads, rent, buy } = reply?.results?.[region] ?? {};
  return {
    region,
    link,
    flatrate: withLogos(flatrate),
    free: withLogos(free),
    ads: withLogos(ads),
    rent: withLogos(rent),
    buy: withLogos(buy),
    source: "JustWatch",
  };
};

export const trimMovie = ({ credits, "watch/providers": offers, ...movie }: MovieReply, region?: string): Movie => {
  const directors = credits?.crew?.flatMap(({ job, name }) => (job === "Director" && name ? [name] : []));
  return {
    ...trimListing(movie),
    // TMDB writes 0 for a figure that it does not know.
    runtime: movie.runtime || undefined,
    budget: movie.budget || undefined,
    revenue: movie.revenue || undefined,
    director: directors?.join(", ") || undefined,
    cast: credits?.cast
      ?.slice(0, LEADING_CAST)
      .map((actor) => ({ ...actor, profile_url: imageUrl("w185", actor.profile_path) })),
    watch_providers: whereToWatch(offers, region),
  };
};

export const trimShow = ({ external_ids, "watch/providers": offers, ...show }: ShowReply, region?: string): TvShow => ({
  ...trimListing(show),
  ...external_ids,
  seasons: (show.seasons ?? [])
    .toSorted((a, b) => a.season_number - b.season_number)
    .map((season) => ({ ...season, poster_url: imageUrl("w500", season.poster_path) })),
  watch_providers: whereToWatch(offers, region),
});

export const trimEpisodes = ({ episodes = [] }: SeasonReply): readonly TvEpisode[] =>
  episodes.map(({ still_path, ...episode }) => ({ ...episode, still_url: imageUrl("w300", still_path) }));
