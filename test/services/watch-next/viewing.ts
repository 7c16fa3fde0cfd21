/** Plays of a show's first episodes, as the stand-in takes them. */
export const firstEpisodes = (title, episodes, watchedAt) =>
  Array.from({ length: episodes }, (_, index) => ({ title, season: 1, episode: index + 1, watchedAt }));

export const nextLines = (shows) =>
  shows.map(({ title, next, episodesLeft }) => `${title} S${next.season}E${next.episode} (${episodesLeft} left)`);

export const names = (titles) => titles.map(({ title }) => title);

export const listReads = (trakt) => trakt.requests.filter(({ path }) => path.endsWith("/seasons"));
