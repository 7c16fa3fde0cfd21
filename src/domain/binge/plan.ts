import * as Either from "effect/Either";
import { addDays, daysBetween, localDay, weekdayOf } from "../dates/calendar-day.js";
import type { Episode } from "../episodes/episode.js";
import type { InvalidInput } from "../errors.js";
import { isRuntime, typicalRuntime } from "../watch-next/progress.js";
import { type Pace, paceProblem, weekdaysProblem } from "./pace.js";
import {
  type Queue,
  type Queued,
  type Sitting,
  sittingsByCount,
  sittingsByDeadline,
  sittingsByMinutes,
} from "./sittings.js";

export interface BingeRequest {
  /** Those left to watch, in order, unaired ones included. */
  readonly episodes: readonly Episode[];
  readonly usualRuntime?: number;
  readonly pace: Pace;
  readonly startDay: string;
  /** The days to watch on, from 1 (Monday) to 7. Every day when left out. */
  readonly weekdays?: readonly number[];
  readonly zone: string;
}

export interface BingeDay {
  readonly date: string;
  readonly episodes: readonly Episode[];
  readonly minutes: number;
}

export interface BingePlan {
  readonly days: readonly BingeDay[];
  /** The last of `days`. */
  readonly finishDate?: string;
  readonly totalMinutes: number;
  /** The budget given, or else the plan's longest day. For `finishBy`, no plan that ends in time has a shorter one. */
  readonly minutesPerDay: number;
  /** Only for `finishBy`. When false, the plan is the soonest that keeps to 16 hours a day. */
  readonly meetsDeadline?: boolean;
  /** Why the deadline is not met. With `no_air_date`, all but the `unscheduled` episodes do fit. */
  readonly obstacle?: "airs_too_late" | "too_little_time" | "no_air_date";
  /** How many planned episodes have no runtime of their own, and were taken to last `assumedRuntime` minutes. */
  readonly estimatedRuntimes: number;
  readonly assumedRuntime: number;
  /** The first episode with no air date yet, and all after it. */
  readonly unscheduled: readonly Episode[];
}

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

const queueUp = ({ episodes, startDay, weekdays = EVERY_DAY, zone }: BingeRequest, assumedRuntime: number): Queue => {
  const entries: Queued[] = [];
  for (const episode of episodes) {
    if (episode.airsAt === undefined) break;
    entries.push({
      episode,
      minutes: isRuntime(episode.runtime) ? episode.runtime : assumedRuntime,
      airDay: daysBetween(startDay, localDay(episode.airsAt, zone)),
    });
  }
  const firstWeekday = weekdayOf(startDay);
  return { entries, isWatchingDay: (day) => weekdays.includes(((firstWeekday - 1 + day) % 7) + 1) };
};

const sittingsAt = (queue: Queue, { pace, startDay }: BingeRequest): readonly Sitting[] => {
  if ("finishBy" in pace) return sittingsByDeadline(queue, daysBetween(startDay, pace.finishBy));
  if ("episodesPerDay" in pace) return sittingsByCount(queue, pace.episodesPerDay);
  return sittingsByMinutes(queue, pace.minutesPerDay);
};

const judged = (plan: BingePlan, queue: Queue, startDay: string, finishBy: string): BingePlan => {
  const deadline = daysBetween(startDay, finishBy);
  const missed = (obstacle: BingePlan["obstacle"]): BingePlan => ({ ...plan, meetsDeadline: false, obstacle });
  if (queue.entries.some(({ airDay }) => airDay > deadline)) return missed("airs_too_late");
  if (plan.finishDate !== undefined && plan.finishDate > finishBy) return missed("too_little_time");
  return plan.unscheduled.length > 0 ? missed("no_air_date") : { ...plan, meetsDeadline: true };
};

/** Spreads episodes over local days, in order, and none before the day it airs. */
export const planBinge = (request: BingeRequest): Either.Either<BingePlan, InvalidInput> => {
  const { pace, startDay } = request;
  const problem = paceProblem(pace, startDay) ?? weekdaysProblem(request.weekdays ?? EVERY_DAY);
  if (problem !== undefined) return Either.left(problem);

  const assumedRuntime = typicalRuntime(request.episodes, request.usualRuntime);
  const queue = queueUp(request, assumedRuntime);
  const days = sittingsAt(queue, request).map(({ day, ...sitting }) => ({ date: addDays(startDay, day), ...sitting }));
  const longestDay = days.reduce((longest, { minutes }) => Math.max(longest, minutes), 0);
  const plan: BingePlan = {
    days,
    finishDate: days.at(-1)?.date,
    totalMinutes: days.reduce((sum, { minutes }) => sum + minutes, 0),
    minutesPerDay: "minutesPerDay" in pace ? pace.minutesPerDay : longestDay,
    estimatedRuntimes: queue.entries.filter(({ episode }) => !isRuntime(episode.runtime)).length,
    assumedRuntime,
    unscheduled: request.episodes.slice(queue.entries.length),
  };
  return Either.right("finishBy" in pace ? judged(plan, queue, startDay, pace.finishBy) : plan);
};
