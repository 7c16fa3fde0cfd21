import type { DayPart, Unit } from "../expression.js";
import { type Lexicon, lexicon, numbered } from "./lexicon.js";

export const WEEKDAYS: Lexicon<number> = numbered([
  "monday|mon",
  "tuesday|tues|tue",
  "wednesday|weds|wed",
  "thursday|thurs|thur|thu",
  "friday|fri",
  "saturday|sat",
  "sunday|sun",
]);

export const MONTHS: Lexicon<number> = numbered([
  "january|jan",
  "february|feb",
  "march|mar",
  "april|apr",
  "may",
  "june|jun",
  "july|jul",
  "august|aug",
  "september|sept|sep",
  "october|oct",
  "november|nov",
  "december|dec",
]);

export const UNITS: Lexicon<Unit> = lexicon([
  ["minutes|minute|mins|min", "minute"],
  ["hours|hour|hrs|hr|h", "hour"],
  ["days|day|d", "day"],
  ["weeks|week|wks|wk|w", "week"],
  ["months|month|mos|mo|mths|mth", "month"],
  ["years|year|yrs|yr", "year"],
]);

export const DAY_PARTS: Lexicon<DayPart> = lexicon([
  ["morning", "morning"],
  ["lunchtime", "midday"],
  ["afternoon", "afternoon"],
  ["evening", "evening"],
  ["night|nite", "night"],
]);

/** How many weeks, months or years ahead. */
export const STEPS: Lexicon<number> = lexicon([
  ["last|previous", -1],
  ["this", 0],
  ["next", 1],
]);

export const WEEKDAY: string = `(?<weekday>${WEEKDAYS.pattern})\\.?`;
export const MONTH: string = `(?<month>${MONTHS.pattern})\\.?`;
