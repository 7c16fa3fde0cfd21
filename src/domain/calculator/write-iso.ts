import { DAY_MS, MINUTE_MS } from "../milliseconds.js";
import { offsetAt } from "../zones/offsets.js";
import { dateOf } from "./calendar.js";
import { isOnCalendar } from "./calendar-bounds.js";

const [DASH, PLUS, COLON, DOT, T, Z] = [45, 43, 58, 46, 84, 90];

// The character codes of a two-digit number. `| 0` keeps the engine on integer arithmetic.
const tens = (value: number): number => 48 + ((value / 10) | 0);
const ones = (value: number): number => 48 + (value % 10);

/**
 * An instant on the zone's clocks, such as `2024-01-15T05:00:00.000-05:00`, or nothing outside the years 1 to 9999.
 * It is built from character codes, as JSON.stringify would have to copy a joined string piece by piece.
 */
export const writeIso = (instant: number, zone: string): string | undefined => {
  const offset = offsetAt(zone, instant);
  const wall = instant + offset;
  if (!isOnCalendar(wall)) return undefined;

  const days = Math.floor(wall / DAY_MS);
  const { monthCount, dayOfMonth } = dateOf(days);
  const century = (monthCount / 1200) | 0;
  const year = ((monthCount / 12) | 0) % 100;
  const month = (monthCount % 12) + 1;

  const time = (wall - days * DAY_MS) | 0;
  const hour = (time / 3_600_000) | 0;
  const minute = ((time / 60_000) | 0) % 60;
  const second = ((time / 1_000) | 0) % 60;
  const hundredths = ((time / 10) | 0) % 100;

  // Offsets from before standard time have seconds, for which ISO 8601 has no room.
  const ahead = Math.round(Math.abs(offset) / MINUTE_MS) | 0;
  const hoursAhead = (ahead / 60) | 0;
  // biome-ignore format: one field a line
  const text = String.fromCharCode(
    tens(century), ones(century), tens(year), ones(year), DASH,
    tens(month), ones(month), DASH,
    tens(dayOfMonth), ones(dayOfMonth), T,
    tens(hour), ones(hour), COLON,
    tens(minute), ones(minute), COLON,
    tens(second), ones(second), DOT,
    tens(hundredths), ones(hundredths), ones(time),
    zone === "UTC" ? Z : offset < 0 ? DASH : PLUS,
    tens(hoursAhead), ones(hoursAhead), COLON,
    tens(ahead % 60), ones(ahead),
  );
  return zone === "UTC" ? text.slice(0, -"00:00".length) : text;
};
