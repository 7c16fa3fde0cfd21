import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Covered } from "../../../domain/dates/covered.js";
import { repeatedViewings } from "../../../domain/identity/same-viewing.js";
import { phrase } from "../../../domain/phrase.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { readDiary } from "../../call/call.js";
import { openHistory } from "../../diary/history.js";
import { noteShortener, PlayView, viewPlay } from "../../diary/play-view.js";
import { optionalNumber, whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct(whichDays);

const Group = Schema.Struct({
  title: Schema.String,
  season: optionalNumber,
  episode: optionalNumber,
  localDate: Schema.String,
  plays: Schema.Array(PlayView),
  /** Every play but the one to keep, ready for `edit_history`. */
  extraPlayIds: Schema.Array(Schema.Number),
});

const output = Schema.extend(
  Schema.Struct({
    duplicates: Schema.Array(Group),
    total: Schema.Number,
    extraPlays: Schema.Number,
    hasMore: Schema.Boolean,
  }),
  Schema.extend(Covered, Completeness),
);

const MOST_GROUPS = 50;
const MOST_PLAYS_A_GROUP = 5;
const MOST_IDS_A_GROUP = 100;

export const findDuplicates: Tool<"find_duplicates", typeof input.Type, typeof output.Type> = {
  name: "find_duplicates",
  toolset: "diary",
  access: "read",
  input,
  output,
  fit: (data) => {
    const shorten = noteShortener();
    return { ...data, duplicates: data.duplicates.map((group) => ({ ...group, plays: shorten(group.plays) })) };
  },
  run: (args) =>
    Effect.gen(function* () {
      const { filter, view, covered, completeness, notes, failure } = yield* openHistory(args);
      const data = yield* readDiary(({ plays }) => {
        const groups = repeatedViewings(plays.each(filter), view.zone);
        const duplicates = groups.slice(0, MOST_GROUPS).flatMap((ids) => {
          const shown = plays.select({ ids: ids.slice(0, MOST_PLAYS_A_GROUP) }, { order: "last_watched" }).toReversed();
          const views = shown.map((play) => viewPlay(play, view.zone));
          const extraPlayIds = ids.slice(1, MOST_IDS_A_GROUP + 1);
          return views.slice(0, 1).map(({ title, season, episode, localDate }) => ({
            title,
            season,
            episode,
            localDate,
            plays: views,
            extraPlayIds,
          }));
        });
        const extraPlays = groups.reduce((sum, ids) => sum + ids.length - 1, 0);
        const listed = duplicates.reduce((sum, group) => sum + group.extraPlayIds.length, 0);
        return { duplicates, total: groups.length, extraPlays, hasMore: listed < extraPlays };
      });
      const advice = phrase(data.total > 0 ? "notes.duplicates_found" : "notes.no_duplicates");
      return { data: { ...data, ...covered, ...completeness }, notes: [advice, ...notes], failure };
    }),
};
