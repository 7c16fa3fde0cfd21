// The Gregorian calendar in integers. A day is counted from 1970-01-01 and a month from January of the year 0.
// This file imports nothing, as only then does esbuild inline its constants.

interface CalendarDate {
  readonly monthCount: number;
  readonly dayOfMonth: number;
}

// Counting starts on 1 March, 40,000 years before the year 0. Every count is then positive, so `| 0` rounds it down,
// which is much quicker than Math.floor. The leap day ends a year, and every five months hold 153 days.
const MONTHS_BEFORE_YEAR_0 = 40_000 * 12 - 2;
const DAYS_BEFORE_1970 = 100 * 146_097 + 719_468;

export const monthCountOf = (year: number, month: number): number => year * 12 + month - 1;

export const firstDayOf = (monthCount: number): number => {
  const months = (monthCount + MONTHS_BEFORE_YEAR_0) | 0;
  const years = (months / 12) | 0;
  const centuries = (years / 100) | 0;
  const leapDays = (years >> 2) - centuries + (centuries >> 2);
  return years * 365 + leapDays + ((((months % 12) * 153 + 2) / 5) | 0) - DAYS_BEFORE_1970;
};

export const dateOf = (day: number): CalendarDate => {
  // In quarter days, a century is 146,097 long and a year within one is 1,461.
  const quarters = ((day + DAYS_BEFORE_1970) * 4 + 3) | 0;
  const inCentury = (quarters % 146_097) | 3;
  const years = ((quarters / 146_097) | 0) * 100 + ((inCentury / 1_461) | 0);
  const fifthsInYear = ((inCentury % 1_461) >> 2) * 5 + 2;
  return {
    monthCount: years * 12 + ((fifthsInYear / 153) | 0) - MONTHS_BEFORE_YEAR_0,
    dayOfMonth: (((fifthsInYear % 153) / 5) | 0) + 1,
  };
};

/** That day of that month, or the month's last day if it is too short. */
export const clampedDay = (monthCount: number, dayOfMonth: number): number =>
  Math.min(firstDayOf(monthCount) + dayOfMonth, firstDayOf(monthCount + 1)) - 1;
