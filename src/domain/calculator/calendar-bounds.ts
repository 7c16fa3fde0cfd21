import { DAY_MS } from "../milliseconds.js";
import { firstDayOf, monthCountOf } from "./calendar.js";

const EARLIEST = firstDayOf(monthCountOf(1, 1)) * DAY_MS;
const END = firstDayOf(monthCountOf(10_000, 1)) * DAY_MS;

/** The length of the years 1 to 9999. */
export const CALENDAR_LENGTH: number = END - EARLIEST;

export const isOnCalendar = (wall: number): boolean => wall >= EARLIEST && wall < END;
