import { DAY_MS } from "../../milliseconds.js";
import { addDays, localDay, spellDay, utcMidnight } from "../calendar-day.js";
import { onDay, type Schedule } from "./occasion.js";

/**
 * Where a new moon falls within minutes of midnight in Beijing, Intl may start the month a day off. These are the true
 * first days of all such months, first to tenth, from 1950 to 2060.
 */
const ALMANAC: Readonly<Record<string, string>> = {
  "1954/1": "1954-02-03",
  "1955/2": "1955-02-22",
  "1987/7": "1987-08-24",
  "2012/7": "2012-08-17",
  "2018/10": "2018-11-08",
  "2027/1": "2027-02-06",
  "2030/1": "2030-02-03",
};

/** The new year is never before 21 January, and a leap month can put a later month two months past its earliest. */
const DAYS_TO_SEARCH = 75;

let format: Intl.DateTimeFormat | undefined;

const monthStart = (year: number, month: number): string => {
  const known = ALMANAC[`${year}/${month}`];
  if (known !== undefined) return known;
  format ??= new Intl.DateTimeFormat("en-u-ca-chinese", { timeZone: "UTC", month: "numeric", day: "numeric" });
  let day = addDays(spellDay(year, 1, 20), (month - 1) * 29);
  for (let tries = 0; tries < DAYS_TO_SEARCH && format.format(utcMidnight(day)) !== `${month}/1`; tries++) {
    day = addDays(day, 1);
  }
  return day;
};

export const lunar =
  (month: number, dayOfMonth: number): Schedule =>
  (year) =>
    onDay(addDays(monthStart(year, month), dayOfMonth - 1));

/** The day on which the sun returns to where it stood at an instant of 2000. The year's length differs by season. */
export const solarTerm =
  (in2000: string, daysInYear: number, zone: string): Schedule =>
  (year) =>
    onDay(localDay(Date.parse(in2000) + Math.round((year - 2000) * daysInYear * DAY_MS), zone));
