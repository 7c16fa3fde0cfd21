import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { numberedIn } from "../../../domain/episodes/look-up.js";
import { validateEpisode, validateSeason } from "../../../domain/episodes/numbers.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { requireCatalogue, showCredit } from "../../call/catalogue.js";
import { resolveTitle } from "../../titles/resolve.js";
import { optionalNumber, optionalText, readIds, titleFacts, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ showName: Schema.String, season: Schema.Number, episode: Schema.Number, ...whichTitle });

// As in a play, `title`, `year` and the ids are the show's.
const output = Schema.Struct({
  title: Schema.String,
  ...titleFacts,
  season: Schema.Number,
  episode: Schema.Number,
  episodeTitle: optionalText,
  episodeTraktId: optionalNumber,
  airsAt: optionalText,
  runtime: optionalNumber,
});

export const searchEpisode: Tool<"search_episode", typeof input.Type, typeof output.Type> = {
  name: "search_episode",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const query = yield* readTitleQuery("showName", args.showName, { kind: "show", year: args.year });
      const [season, number] = [yield* validateSeason(args.season), yield* validateEpisode(args.episode)];
      const ids = yield* readIds(args);
      const catalogue = yield* requireCatalogue("show");
      const { title: show, notes } = yield* resolveTitle(catalogue, { query, ids });
      const [episode] = yield* numberedIn({ show, episodes: yield* catalogue.episodes(show) }, season, [number]);
      const data = {
        title: show.name,
        year: show.year,
        traktId: show.ids.trakt,
        tmdbId: show.ids.tmdb,
        season,
        episode: number,
        episodeTitle: episode?.title,
        episodeTraktId: episode?.traktId,
        airsAt: episode?.airsAt === undefined ? undefined : new Date(episode.airsAt).toISOString(),
        runtime: episode?.runtime ?? show.runtime,
      };
      return { data, notes: [...notes, ...(yield* showCredit)] };
    }),
};
