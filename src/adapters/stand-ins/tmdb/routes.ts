import { slugOf } from "../catalogue/ids.js";
import type { SampleCatalogue, SampleIds } from "../catalogue/sample.js";
import type { LoggedRequest, Reply } from "../loopback.js";
import { appendedBody } from "./appended.js";
import { type Body, detailsBody, episodeBody, listingBody, type Sample, type View } from "./bodies.js";

type Query = LoggedRequest["query"];

const PAGE_SIZE = 20;
const MAX_PAGE = 500;
const MAX_APPENDED = 20;

/** A failure in TMDB's format, where `code` is TMDB's own number for it. */
export const errorReply = (status: number, code: number, message: string): Reply => ({
  status,
  body: { success: false, status_code: code, status_message: message },
});

const found = (body: Body | undefined): Reply =>
  body ? { status: 200, body } : errorReply(404, 34, "The resource you requested could not be found.");

const wordsOf = (text: string): readonly string[] => slugOf(text.replace(/['’]/g, "")).split("-").filter(Boolean);

/** Every word must begin a word of one name. In a script with no spaces it may stand anywhere. */
const answersTo = (title: Sample, words: readonly string[]): boolean =>
  [title.title, title.originalTitle, ...title.aliases, ...Object.values(title.translations)].some((name) => {
    const own = wordsOf(name);
    const has = (word: string): boolean =>
      own.some((each) => (/^\w/.test(word) ? each.startsWith(word) : each.includes(word)));
    return words.every(has) || own.join("") === words.join("");
  });

const search = (titles: readonly Sample[], query: Query, year: string | undefined, view: View): Reply => {
  const page = Number(query.page ?? 1);
  if (!Number.isInteger(page) || page < 1 || page > MAX_PAGE) return errorReply(400, 22, "Pages run from 1 to 500.");
  const words = wordsOf(query.query ?? "");
  const hits = titles
    .filter((title) => words.length > 0 && answersTo(title, words) && (!year || title.year === Number(year)))
    .sort((a, b) => b.votes - a.votes);
  return found({
    page,
    results: hits.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((title) => listingBody(title, view)),
    total_pages: Math.max(1, Math.ceil(hits.length / PAGE_SIZE)),
    total_results: hits.length,
  });
};

const details = (title: Sample, query: Query, view: View): Reply => {
  const items = query.append_to_response?.split(",") ?? [];
  if (items.length > MAX_APPENDED) return errorReply(400, 27, "At most 20 items can be appended.");
  const appended = Object.fromEntries(items.map((item) => [item, appendedBody(title, item, view)]));
  return found({ ...detailsBody(title, view), ...appended });
};

const find = ({ movies, shows }: SampleCatalogue, id: string, source: string | undefined, view: View): Reply => {
  if (source !== "imdb_id" && source !== "tvdb_id") return errorReply(422, 5, "external_source is not valid.");
  const hasId = ({ ids }: { ids: SampleIds }): boolean => String(source === "imdb_id" ? ids.imdb : ids.tvdb) === id;
  return found({
    movie_results: source === "imdb_id" ? movies.filter(hasId).map((movie) => listingBody(movie, view)) : [],
    tv_results: shows.filter(hasId).map((show) => listingBody(show, view)),
    tv_episode_results: shows.flatMap((show) =>
      show.seasons.flatMap((season) =>
        season.episodes.filter(hasId).map((episode) => episodeBody(show, episode, view)),
      ),
    ),
    tv_season_results: [],
    person_results: [],
  });
};

/** Answers a request that has passed the key check. */
export const route = (catalogue: SampleCatalogue, { path, query }: LoggedRequest, view: View): Reply => {
  if (path === "/3/search/movie") return search(catalogue.movies, query, query.primary_release_year, view);
  if (path === "/3/search/tv") return search(catalogue.shows, query, query.first_air_date_year, view);

  const [, externalId] = /^\/3\/find\/(\w+)$/.exec(path) ?? [];
  if (externalId !== undefined) return find(catalogue, externalId, query.external_source, view);

  const [, type, id, season] = /^\/3\/(movie|tv)\/(\d+)(?:\/(season\/\d+))?$/.exec(path) ?? [];
  const titles: readonly Sample[] = type === "movie" ? catalogue.movies : catalogue.shows;
  const title = titles.find(({ ids }) => ids.tmdb === Number(id));
  if (title === undefined) return found(undefined);
  return season === undefined ? details(title, query, view) : found(appendedBody(title, season, view));
};
