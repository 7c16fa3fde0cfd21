import { offsetAt } from "../zones/offsets.js";
import { DAY, dateOf, MINUTE, SECOND } from "./calendar.js";

const [ZERO, DASH, PLUS, COLON, DOT, T, Z] = [48, 45, 43, 58, 46, 84, 90];

/** The character code of the digit in one decimal place: 1, 10, 100 or 1000. */
const digit = (value: number, place: number): number => ZERO + (((value / place) | 0) % 10);

/** Offsets from before standard time have seconds, for which ISO 8601 has no room. */
const offsetMinutes = (offset: number): number => Math.round(Math.abs(offset) / MINUTE);

/**
 * An instant of the years 1 to 9999 on the zone's clocks, such as `2024-01-15T05:00:00.000-05:00`.
 * It is built from character codes, as JSON.stringify would have to copy a joined string piece by piece.
 */
export const writeIso = (instant: number, zone: string): string => {
  const offset = offsetAt(zone, instant);
  const days = Math.floor((instant + offset) / DAY);
  const time = (instant + offset - days * DAY) | 0;
  const { monthCount, dayOfMonth } = dateOf(days);
  const year = (monthCount / 12) | 0;
  const month = (monthCount % 12) + 1;
  const minutes = (time / MINUTE) | 0;
  const hour = (minutes / 60) | 0;
  const second = ((time / SECOND) | 0) % 60;
  const ahead = offsetMinutes(offset);
  const isUtc = zone === "UTC";
  // biome-ignore format: one field a line
  const text = String.fromCharCode(
    digit(year, 1000), digit(year, 100), digit(year, 10), digit(year, 1), DASH,
    digit(month, 10), digit(month, 1), DASH,
    digit(dayOfMonth, 10), digit(dayOfMonth, 1), T,
    digit(hour, 10), digit(hour, 1), COLON,
    digit(minutes % 60, 10), digit(minutes, 1), COLON,
    digit(second, 10), digit(second, 1), DOT,
    digit(time, 100), digit(time, 10), digit(time, 1),
    isUtc ? Z : offset < 0 ? DASH : PLUS,
    digit(ahead, 600), digit(ahead, 60), COLON,
    digit(ahead % 60, 10), digit(ahead, 1),
  );
  return isUtc ? text.slice(0, -"00:00".length) : text;
};
