import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { localDay } from "../../../domain/dates/calendar-day.js";
import { Covered } from "../../../domain/dates/covered.js";
import type { Mark } from "../../../domain/diary/mark.js";
import { titleKey } from "../../../domain/diary/watch.js";
import { episodeCode } from "../../../domain/episodes/episode.js";
import { describeEpisodes } from "../../../domain/episodes/pick.js";
import { phrase } from "../../../domain/phrase.js";
import {
  inOrderOf,
  SHOW_STATUSES,
  type ShowProgress,
  SORTS,
  type TitleEntry,
  titleEntries,
} from "../../../domain/summary/title-list.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { toOption } from "../../../domain/titles/by-id.js";
import { distinctTitles, isAmong, naming } from "../../../domain/titles/lists.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { type Title, TitleOption } from "../../../domain/titles/title.js";
import { judge, readFilter } from "../../../domain/watch-next/filter.js";
import { pageOf, readPaging } from "../../../domain/watch-next/paging.js";
import { wholeNumber } from "../../../domain/whole-number.js";
import { readDiary } from "../../call/call.js";
import { openHistory } from "../../diary/history.js";
import { meantBy } from "../../diary/named.js";
import { MOST_PLAYS_LISTED } from "../../diary/play-view.js";
import { standingRatings } from "../../diary/ratings.js";
import type { Tables } from "../../ports/diary-store.js";
import { pullList } from "../../sync/lists.js";
import { pullStatuses } from "../../sync/shows.js";
import { progressOfShows } from "../../watch-next/progress.js";
import { conflict, optionalNumber, optionalText, whichDays } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  title: optionalText,
  type: Schema.optional(Schema.Literal("movie", "show")),
  ...whichDays,
  status: Schema.optional(Schema.Literal("unfinished", ...SHOW_STATUSES)),
  genre: optionalText,
  minRating: optionalNumber,
  sort: Schema.optional(Schema.Literal(...SORTS)),
  limit: optionalNumber,
  page: optionalNumber,
});
type Input = typeof input.Type;

const EntryView = Schema.Struct({
  ...TitleOption.fields,
  plays: Schema.Number,
  minutes: Schema.Number,
  /** Local days, or `unknown` when no play has a date. Missing for a title that was only rated. */
  firstWatched: optionalText,
  lastWatched: optionalText,
  rating: optionalNumber,
  /** Of seasons and episodes. Given only when a title is asked for by name. */
  partRatings: Schema.optional(
    Schema.Array(Schema.Struct({ season: optionalNumber, episode: optionalNumber, rating: Schema.Number })),
  ),
  status: Schema.optional(Schema.Literal(...SHOW_STATUSES)),
  /** Such as `S2E4`. */
  furthest: optionalText,
  /** Such as `S1E3,5, S2E1`. */
  missing: optionalText,
  episodesLeft: optionalNumber,
});

const output = Schema.extend(
  Schema.Struct({
    titles: Schema.Array(EntryView),
    total: Schema.Number,
    hasMore: Schema.Boolean,
    partial: Schema.optional(Schema.Boolean),
  }),
  Schema.extend(Covered, Completeness),
);

const viewEntry = (
  { title, plays, minutes, first, last, rating, partRatings }: TitleEntry,
  progress: ShowProgress | undefined,
  { zone, isNamed }: { readonly zone: string; readonly isNamed: boolean },
): typeof EntryView.Type => {
  const dayOf = (time: number | undefined): string | undefined => {
    if (plays === 0) return undefined;
    return time === undefined ? "unknown" : localDay(time, zone);
  };
  const parts = (isNamed ? partRatings.slice(0, MOST_PLAYS_LISTED) : [])
    .map(({ season, episode, value }) => ({ season, episode, rating: value }))
    .sort((a, b) => (a.season ?? 0) - (b.season ?? 0) || (a.episode ?? 0) - (b.episode ?? 0));
  return {
    ...toOption(title),
    plays,
    minutes: Math.round(minutes),
    firstWatched: dayOf(first),
    lastWatched: dayOf(last),
    rating,
    partRatings: parts.length > 0 ? parts : undefined,
    status: progress?.status,
    furthest: progress?.furthest && episodeCode(progress.furthest),
    missing: describeEpisodes(progress?.missing ?? []) || undefined,
    episodesLeft: progress?.episodesLeft,
  };
};

const hasStatus = (progress: ShowProgress | undefined, wanted: Input["status"]): boolean =>
  wanted === "unfinished" ? progress?.isSeenToEnd === false : progress?.status === wanted;

const pausesAndDrops = ({ marks }: Tables): readonly Mark[] =>
  [...marks.select({ list: "paused" }), ...marks.select({ list: "dropped" })].filter(({ value }) => value > 0);

export const getTitles: Tool<"get_titles", Input, typeof output.Type> = {
  name: "get_titles",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const { type: kind, status } = args;
      if (status && kind === "movie") return yield* conflict("status", 'type "movie"');
      const [wanted, paging] = [yield* readFilter(args), yield* readPaging(args, { usual: 50, most: 250 })];
      const minRating = yield* wholeNumber("minRating", args.minRating ?? 0, 0, 10);
      const query = args.title === undefined ? undefined : yield* readTitleQuery("title", args.title, { kind });
      const history = yield* openHistory(args, Effect.zipRight(pullList("ratings"), pullStatuses));
      const { filter, view, covered, completeness, failure } = history;

      // A show can be paused or dropped before any of it is logged.
      const setAside = query || status === "paused" || status === "dropped" ? yield* readDiary(pausesAndDrops) : [];
      const isSetAside = isAmong(distinctTitles(setAside));
      const showsAmong = (entries: readonly TitleEntry[]): readonly Title[] =>
        entries.flatMap(({ title, plays }) => (title.kind === "show" && (plays > 0 || isSetAside(title)) ? title : []));
      const all = yield* readDiary((tables) => {
        const ratings = standingRatings(tables);
        return titleEntries(tables.plays.totals(filter), ratings, filter.dated ? [] : [...ratings, ...setAside]);
      });
      const ofKind = all.filter(({ title }) => (kind ?? title.kind) === title.kind);
      const known = query && filter.dated ? yield* readDiary(({ titles }) => titles.watched({ kind })) : undefined;
      const meant = query && (yield* meantBy(query, known ?? ofKind.map(({ title }) => title)));
      const named = meant && new Set(meant.titles.map(titleKey));
      const judged = ofKind.filter(
        ({ title, rating = 0 }) => rating >= minRating && named?.has(titleKey(title)) !== false,
      );
      const fitting = judged.filter((entry) => judge(entry, wanted) === "fits").sort(inOrderOf(args.sort ?? "recent"));
      const unknown = judged.filter((entry) => judge(entry, wanted) === "unknown").length;

      const ofAll = status && (yield* progressOfShows(showsAmong(fitting), true));
      const matching = ofAll ? fitting.filter(({ title }) => hasStatus(ofAll.of.get(title), status)) : fitting;
      const { rows, total, hasMore, notes } = pageOf(matching, paging);
      const progress = ofAll ?? (yield* progressOfShows(showsAmong(rows), query !== undefined));
      const listed = new Set(showsAmong(ofAll || query ? rows : []));
      const unlisted = progress.episodeLists.flatMap(({ show, state }) =>
        listed.has(show) && (state === "unread" || state === "unlisted") ? show : [],
      );

      const terms = { zone: view.zone, isNamed: query !== undefined };
      const titles = rows.map((entry) => viewEntry(entry, progress.of.get(entry.title), terms));
      return {
        data: { titles, total, hasMore, partial: meant?.partial, ...covered, ...completeness },
        notes: [
          ...(meant?.notes ?? []),
          ...notes,
          ...(unknown > 0 ? [phrase("notes.facts_unknown", { titles: unknown })] : []),
          ...naming("notes.progress_without_list", unlisted),
          ...history.notes,
        ],
        failure,
      };
    }),
};
