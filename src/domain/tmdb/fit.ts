import type { SearchPage, TvSeason, TvShow } from "./records.js";

/** A reply stays under 50,000 characters. The rest is room for its envelope. */
const MAX_CHARACTERS = 49_900;
const SHORT_OVERVIEW = 500;

const sizeOf = (value: unknown): number => JSON.stringify(value).length;
const fits = (data: unknown): boolean => sizeOf(data) <= MAX_CHARACTERS;

const withoutEpisodeField = (show: TvShow, field: "overview" | "still_url"): TvShow => ({
  ...show,
  seasons: show.seasons?.map((season) => ({
    ...season,
    episodes: season.episodes?.map((episode) => ({ ...episode, [field]: undefined })),
  })),
  omitted_episode_fields: [...(show.omitted_episode_fields ?? []), field],
});

/** The longest run from the start of a list that fits in so many characters. */
const leadingWithin = <Item>(items: readonly Item[], room: number): readonly Item[] => {
  let used = 0;
  const firstTooMany = items.findIndex((item) => {
    used += sizeOf(item) + 1;
    return used > room;
  });
  return firstTooMany === -1 ? items : items.slice(0, firstTooMany);
};

const cutShort = (season: TvSeason, room: number): TvSeason => {
  const all = season.episodes ?? [];
  const episodes = leadingWithin(all, room - sizeOf({ ...season, episodes: [], omitted_episodes: all.length }));
  return episodes.length === all.length
    ? season
    : { ...season, episodes, omitted_episodes: all.length - episodes.length };
};

const withFewerSeasons = (show: TvShow): TvShow => {
  const seasons = show.seasons ?? [];
  const numbers = seasons.map((season) => season.season_number);
  const room = MAX_CHARACTERS - sizeOf({ ...show, seasons: [], omitted_seasons: numbers });
  // Hundreds of specials must not crowd out season 1.
  const byPriority = seasons.toSorted((a, b) => Number(a.season_number === 0) - Number(b.season_number === 0));
  const whole = leadingWithin(byPriority, room);
  // Leaving out a season that is too long by itself would make it impossible to ask for.
  const kept = whole.length > 0 ? whole : byPriority.slice(0, 1).map((season) => cutShort(season, room));
  const omitted = numbers.filter((number) => !kept.some((season) => season.season_number === number));
  return {
    ...show,
    seasons: kept.toSorted((a, b) => a.season_number - b.season_number),
    ...(omitted.length > 0 && { omitted_seasons: omitted }),
  };
};

/** Shrinks a show to what a model can be sent: episode overviews go first, then stills, then the later seasons. */
export const fitShow = (show: TvShow): TvShow => {
  if (fits(show)) return show;
  const brief = withoutEpisodeField(show, "overview");
  if (fits(brief)) return brief;
  const bare = withoutEpisodeField(brief, "still_url");
  return fits(bare) ? bare : withFewerSeasons(bare);
};

const shortened = (text: string): string => {
  const characters = [...text];
  return characters.length > SHORT_OVERVIEW ? `${characters.slice(0, SHORT_OVERVIEW).join("")}…` : text;
};

/** Only overviews can make a page of 20 results too long. */
export const fitSearch = (page: SearchPage): SearchPage =>
  fits(page)
    ? page
    : { ...page, results: page.results.map((row) => ({ ...row, overview: row.overview && shortened(row.overview) })) };
