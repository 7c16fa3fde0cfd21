import * as Schema from "effect/Schema";
import type { Pace } from "../../domain/binge/pace.js";
import type { BingeDay, BingePlan } from "../../domain/binge/plan.js";
import { localDay } from "../../domain/dates/calendar-day.js";
import { episodeCode } from "../../domain/episodes/episode.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { NamedTitle, nameTitle, type Title, titleLabel } from "../../domain/titles/title.js";

const optionalNumber = Schema.optional(Schema.Number);

/** Episodes go by codes such as `S1E5`, as a name could spoil. */
const DayView = Schema.Struct({ date: Schema.String, episodes: Schema.Array(Schema.String), minutes: Schema.Number });
type DayView = typeof DayView.Type;

export const BingeData = Schema.Struct({
  ...NamedTitle.fields,
  days: Schema.Array(DayView),
  /** The plan runs on past `days`. The totals and `finishDate` are of all of it. */
  hasMore: Schema.Boolean,
  finishDate: Schema.optional(Schema.String),
  totalDays: Schema.Number,
  totalEpisodes: Schema.Number,
  totalMinutes: Schema.Number,
  minutesPerDay: Schema.Number,
  meetsDeadline: Schema.optional(Schema.Boolean),
  obstacle: Schema.optional(Schema.Literal("airs_too_late", "too_little_time", "no_air_date")),
  estimatedRuntimes: optionalNumber,
  assumedRuntime: optionalNumber,
  /** How many episodes are left out for want of an air date. */
  unscheduled: optionalNumber,
});
export type BingeData = typeof BingeData.Type;

const MOST_DAYS_LISTED = 250;
const MOST_EPISODES_LISTED = 2_000;

const episodesIn = (days: readonly { readonly episodes: readonly unknown[] }[]): number =>
  days.reduce((sum, { episodes }) => sum + episodes.length, 0);

const listedDays = (days: readonly BingeDay[]): readonly DayView[] => {
  const listed: DayView[] = [];
  let room = MOST_EPISODES_LISTED;
  for (const { date, episodes, minutes } of days.slice(0, MOST_DAYS_LISTED)) {
    if (listed.length > 0 && episodes.length > room) break;
    listed.push({ date, episodes: episodes.slice(0, room).map(episodeCode), minutes });
    room -= episodes.length;
  }
  return listed;
};

export const bingeData = (show: Title, plan: BingePlan): BingeData => {
  const days = listedDays(plan.days);
  return {
    ...nameTitle(show),
    days,
    hasMore: episodesIn(days) < episodesIn(plan.days),
    finishDate: plan.finishDate,
    totalDays: plan.days.length,
    totalEpisodes: episodesIn(plan.days),
    totalMinutes: plan.totalMinutes,
    minutesPerDay: plan.minutesPerDay,
    meetsDeadline: plan.meetsDeadline,
    obstacle: plan.obstacle,
    estimatedRuntimes: plan.estimatedRuntimes || undefined,
    assumedRuntime: plan.estimatedRuntimes > 0 ? plan.assumedRuntime : undefined,
    unscheduled: plan.unscheduled.length || undefined,
  };
};

const paceNotes = (plan: BingePlan, pace: Pace, zone: string): readonly Phrase[] => {
  if ("episodesPerDay" in pace) return [];
  if ("minutesPerDay" in pace) {
    const days = plan.days.filter(({ minutes }) => minutes > pace.minutesPerDay).length;
    return days > 0 ? [phrase("notes.binge_over_budget", { days, minutes: pace.minutesPerDay })] : [];
  }
  const params = { finishBy: pace.finishBy, minutes: plan.minutesPerDay };
  if (plan.obstacle === "too_little_time") return [phrase("notes.binge_too_little_time", params)];
  if (plan.obstacle === "no_air_date") return [phrase("notes.binge_deadline_unsure", params)];
  const late = plan.days
    .flatMap(({ episodes }) => episodes)
    .map((episode) => ({ episode: episodeCode(episode), date: localDay(episode.airsAt ?? 0, zone) }))
    .findLast(({ date }) => date > pace.finishBy);
  return [late ? phrase("notes.binge_airs_too_late", { ...params, ...late }) : phrase("notes.binge_in_time", params)];
};

export const bingeNotes = (show: Title, plan: BingePlan, pace: Pace, zone: string): readonly Phrase[] => {
  const { finishDate, estimatedRuntimes, assumedRuntime, unscheduled } = plan;
  const [title, [undated]] = [titleLabel(show), unscheduled];
  if (finishDate === undefined && !undated) return [phrase("notes.binge_nothing_left", { title })];
  const { totalEpisodes, totalDays, hasMore, days } = bingeData(show, plan);
  return [
    ...(finishDate
      ? [phrase("notes.binge_planned", { title, episodes: totalEpisodes, days: totalDays, finishDate })]
      : []),
    ...paceNotes(plan, pace, zone),
    ...(undated
      ? [phrase("notes.binge_unscheduled", { episode: episodeCode(undated), episodes: unscheduled.length })]
      : []),
    ...(estimatedRuntimes > 0
      ? [phrase("notes.binge_estimated", { episodes: estimatedRuntimes, minutes: assumedRuntime })]
      : []),
    ...(hasMore ? [phrase("notes.binge_cut_short", { episodes: episodesIn(days) })] : []),
  ];
};
