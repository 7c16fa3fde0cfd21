import { daysBetween, weekdayOf } from "../dates/calendar-day.js";
import { yearOf } from "../dates/calendar-units.js";
import { type Streak, type Summary, type Tally, WEEKDAYS } from "./summary.js";
import { busiestFirst, groupDays, NOTHING } from "./tally.js";

const MONTHS_LISTED = 120;

type DayFigures = Pick<
  Summary,
  | "by_month"
  | "by_year"
  | "by_weekday"
  | "active_days"
  | "longest_streak"
  | "current_streak"
  | "biggest_day"
  | "first_day"
  | "last_day"
>;

const streaksOf = (dates: readonly string[]): readonly Streak[] => {
  const streaks: { days: number; from: string; to: string }[] = [];
  for (const date of dates) {
    const open = streaks.at(-1);
    if (open !== undefined && daysBetween(open.to, date) === 1) {
      open.days += 1;
      open.to = date;
    } else streaks.push({ days: 1, from: date, to: date });
  }
  return streaks;
};

/** Everything that needs a date. `days` is in calendar order, and a tied record stays with whichever set it first. */
export const dayFigures = (days: ReadonlyMap<string, Tally>, today: string): DayFigures => {
  const dates = [...days.keys()];
  const streaks = streaksOf(dates);
  const longest = streaks.toSorted((a, b) => b.days - a.days)[0];
  const current = streaks.find(({ from, to }) => from <= today && daysBetween(to, today) <= 1);
  const biggest = [...days].map(([date, tally]) => ({ date, ...tally })).sort(busiestFirst)[0];
  const weekdays = groupDays(days, weekdayOf);
  return {
    by_month: [...groupDays(days, (day) => day.slice(0, 7))]
      .slice(-MONTHS_LISTED)
      .map(([month, tally]) => ({ month, ...tally })),
    by_year: [...groupDays(days, yearOf)].map(([year, tally]) => ({ year, ...tally })),
    by_weekday: WEEKDAYS.map((weekday, index) => ({ weekday, ...(weekdays.get(index + 1) ?? NOTHING) })),
    active_days: dates.length,
    ...(longest && { longest_streak: longest }),
    ...(current && { current_streak: current }),
    ...(biggest && { biggest_day: biggest, first_day: dates[0], last_day: dates.at(-1) }),
  };
};
