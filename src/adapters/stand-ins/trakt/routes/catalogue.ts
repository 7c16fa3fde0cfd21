import type { Translations } from "../../catalogue/sample.js";
import type { Reply } from "../../loopback.js";
import { type EpisodeItem, episodesOf, type SeasonItem, seasonsOf, type Title } from "../item.js";
import { type Call, NOT_FOUND, ok, publicGet, type Route } from "../route.js";
import { episodeJson, seasonJson, titleJson } from "../shapes.js";

/** The start of every address of one film or show. */
export const TITLE_PATH: string = "/(?<type>movie|show)s/(?<id>[^/]+)";
const SEASON_PATH = "/shows/(?<id>[^/]+)/seasons/(?<season>\\d+)";

export const typeInPath = ({ params }: Call): Title["type"] => (params.type === "movie" ? "movie" : "show");

export const withTitle =
  (answer: (title: Title, call: Call) => Reply): ((call: Call) => Reply) =>
  (call) => {
    const title = call.titles.inPath(typeInPath(call), call.params.id);
    return title === undefined ? NOT_FOUND : answer(title, call);
  };

const translationsJson = (translations: Translations, wanted = "all"): object[] =>
  Object.entries(translations)
    .filter(([language]) => wanted === "all" || wanted === language)
    .map(([language, title]) => ({ title, overview: null, language, country: null }));

const seasonInPath = ({ titles, params }: Call): SeasonItem | undefined => {
  const show = titles.showInPath(params.id);
  return show && seasonsOf(show).find(({ season }) => season.number === Number(params.season));
};

const seasons = (call: Call): Reply => {
  const show = call.titles.showInPath(call.params.id);
  if (show === undefined) return NOT_FOUND;
  const losesEpisodes = call.switches.emptyEpisodeLists && call.extended.has("full");
  const episodes = (season: SeasonItem) =>
    losesEpisodes ? [] : episodesOf(season).map((one) => episodeJson(one, call));
  return ok(
    seasonsOf(show).map((season) => ({
      ...seasonJson(season, call),
      ...(call.extended.has("episodes") && { episodes: episodes(season) }),
    })),
  );
};

const oneSeason = (call: Call): Reply => {
  const season = seasonInPath(call);
  const language = call.query.translations;
  const toJson = (item: EpisodeItem) => ({
    ...episodeJson(item, call),
    ...(language !== undefined && { translations: translationsJson(item.episode.translations, language) }),
  });
  return season === undefined ? NOT_FOUND : ok(episodesOf(season).map(toJson));
};

const oneEpisode = (call: Call): Reply => {
  const season = seasonInPath(call);
  const item = season && episodesOf(season).find(({ episode }) => episode.number === Number(call.params.episode));
  return item === undefined ? NOT_FOUND : ok(episodeJson(item, call));
};

export const catalogueRoutes: readonly Route[] = [
  publicGet(
    TITLE_PATH,
    withTitle((title, call) => ok(titleJson(title, call))),
  ),
  publicGet(
    `${TITLE_PATH}/aliases`,
    withTitle(({ aliases, country }) => ok(aliases.map((title) => ({ title, country })))),
  ),
  publicGet(
    `${TITLE_PATH}/translations(/(?<language>[a-z]{2}))?`,
    withTitle((title, { params }) => ok(translationsJson(title.translations, params.language))),
  ),
  publicGet("/shows/(?<id>[^/]+)/seasons", seasons),
  publicGet(SEASON_PATH, oneSeason),
  publicGet(`${SEASON_PATH}/episodes/(?<episode>\\d+)`, oneEpisode),
];
