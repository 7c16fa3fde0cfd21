import type { Family } from "../rule.js";
import { counted } from "./counted.js";
import { countedWeekdays } from "./counted-weekdays.js";
import { datesWithWeekday } from "./dates-with-weekday.js";
import { decades } from "./decades.js";
import { holidays } from "./holidays.js";
import { monthsAndYears } from "./months-and-years.js";
import { namedDays } from "./named-days.js";
import { neighbours } from "./neighbours.js";
import { numericDates } from "./numeric-dates.js";
import { periodParts } from "./period-parts.js";
import { periods } from "./periods.js";
import { quarters } from "./quarters.js";
import { seasons } from "./seasons.js";
import { undated } from "./undated.js";
import { weekdayNames } from "./weekday-names.js";
import { writtenDates } from "./written-dates.js";

/** The families that a part of the day or a time can be added to. The first rule that reads a text has it. */
export const DAY_FAMILIES: readonly Family[] = [
  namedDays,
  counted,
  weekdayNames,
  countedWeekdays,
  writtenDates,
  numericDates,
  datesWithWeekday,
  holidays,
  monthsAndYears,
  periods,
  seasons,
  quarters,
  decades,
  periodParts,
  neighbours,
  undated,
];
