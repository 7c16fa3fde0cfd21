import type { Family } from "../rule.js";
import { counted } from "./counted.js";
import { datesWithWeekday } from "./dates-with-weekday.js";
import { monthsAndYears } from "./months-and-years.js";
import { namedDays } from "./named-days.js";
import { numericDates } from "./numeric-dates.js";
import { periodEnds } from "./period-ends.js";
import { periods } from "./periods.js";
import { undated } from "./undated.js";
import { weekdayNames } from "./weekday-names.js";
import { writtenDates } from "./written-dates.js";

/** The families that a part of the day or a time can be added to. The first rule that reads a text has it. */
export const DAY_FAMILIES: readonly Family[] = [
  namedDays,
  counted,
  weekdayNames,
  writtenDates,
  numericDates,
  datesWithWeekday,
  monthsAndYears,
  periods,
  periodEnds,
  undated,
];
