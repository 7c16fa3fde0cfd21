import { DateTime } from "luxon";
import { DAY_MS } from "../milliseconds.js";
import { offsetAt } from "../zones/offsets.js";
import type { ZonedTime } from "./read-time.js";

export interface ZoneReading {
  readonly timezone: string;
  readonly datetime: string;
  readonly weekday: string;
  readonly offset: string;
  readonly is_dst: boolean;
}

/** Every four weeks for a year: no winter, nor Morocco's pause for Ramadan, is shorter. */
const LOOKS = Array.from({ length: 13 }, (_, index) => (index + 1) * 28 * DAY_MS);

/** Clocks are lower both in the year before and in the year after, which a lasting change of offset is not. */
const isDaylightSaving = (instant: number, zone: string): boolean => {
  const offset = offsetAt(zone, instant);
  return [-1, 1].every((direction) => LOOKS.some((gap) => offsetAt(zone, instant + direction * gap) < offset));
};

export const zoneReading = ({ instant, zone, iso }: ZonedTime, language: string): ZoneReading => ({
  timezone: zone,
  datetime: iso,
  weekday: DateTime.fromMillis(instant, { zone, locale: language }).toFormat("cccc"),
  offset: iso.endsWith("Z") ? "+00:00" : iso.slice(-"+00:00".length),
  is_dst: isDaylightSaving(instant, zone),
});
