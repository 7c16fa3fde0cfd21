// The Gregorian calendar in integers. A day is counted from 1970-01-01 and a month from January of the year 0.

export const SECOND = 1_000;
export const MINUTE = 60_000;
export const HOUR = 3_600_000;
export const DAY = 86_400_000;

export interface CalendarDate {
  readonly monthCount: number;
  readonly dayOfMonth: number;
}

const DAYS_FROM_MARCH_0_TO_1970 = 719_468;
const MEAN_MONTH_DAYS = 365.2425 / 12;

export const monthCountOf = (year: number, month: number): number => year * 12 + month - 1;

/** Years are taken to begin in March: the leap day then comes last, and every five months hold 153 days. */
export const firstDayOf = (monthCount: number): number => {
  const year = Math.floor((monthCount - 2) / 12);
  const monthsSinceMarch = monthCount - 2 - year * 12;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return year * 365 + leapDays + Math.floor((monthsSinceMarch * 153 + 2) / 5) - DAYS_FROM_MARCH_0_TO_1970;
};

export const dateOf = (day: number): CalendarDate => {
  // Real months stray from mean ones by a few days, so this guess is the right month or the one after it.
  const guess = Math.floor((day + 15) / MEAN_MONTH_DAYS) + monthCountOf(1970, 1);
  const daysIn = day - firstDayOf(guess);
  const monthCount = daysIn < 0 ? guess - 1 : guess;
  return { monthCount, dayOfMonth: (daysIn < 0 ? day - firstDayOf(monthCount) : daysIn) + 1 };
};

/** That day of that month, or the month's last day if it is too short. */
export const clampedDay = (monthCount: number, dayOfMonth: number): number =>
  Math.min(firstDayOf(monthCount) + dayOfMonth, firstDayOf(monthCount + 1)) - 1;

const EARLIEST = firstDayOf(monthCountOf(1, 1)) * DAY;
const END = firstDayOf(monthCountOf(10_000, 1)) * DAY;

/** The length of the years 1 to 9999. */
export const CALENDAR_LENGTH: number = END - EARLIEST;

export const isOnCalendar = (wall: number): boolean => wall >= EARLIEST && wall < END;
