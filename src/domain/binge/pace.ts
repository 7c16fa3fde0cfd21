import { InvalidInput } from "../errors.js";

const MINUTES_IN_A_DAY = 1_440;

export type Pace =
  { readonly minutesPerDay: number } | { readonly episodesPerDay: number } | { readonly finishBy: string };

export const paceProblem = (pace: Pace, startDay: string): InvalidInput | undefined => {
  if ("finishBy" in pace) {
    return pace.finishBy >= startDay
      ? undefined
      : new InvalidInput({ reason: "binge_deadline_before_start", params: { finishBy: pace.finishBy, startDay } });
  }
  if ("episodesPerDay" in pace) {
    return Number.isInteger(pace.episodesPerDay) && pace.episodesPerDay >= 1
      ? undefined
      : new InvalidInput({ reason: "binge_bad_episode_count", params: { value: pace.episodesPerDay } });
  }
  return pace.minutesPerDay >= 1 && pace.minutesPerDay <= MINUTES_IN_A_DAY
    ? undefined
    : new InvalidInput({ reason: "binge_bad_minutes", params: { value: pace.minutesPerDay, limit: MINUTES_IN_A_DAY } });
};

export const weekdaysProblem = (weekdays: readonly number[]): InvalidInput | undefined => {
  if (weekdays.length === 0) return new InvalidInput({ reason: "binge_no_weekdays" });
  const value = weekdays.find((weekday) => !Number.isInteger(weekday) || weekday < 1 || weekday > 7);
  return value === undefined ? undefined : new InvalidInput({ reason: "binge_bad_weekday", params: { value } });
};
