import * as Either from "effect/Either";
import { DateTime } from "luxon";
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../milliseconds.js";
import { fromWallClock } from "../zones/wall-clock.js";
import { parseZone } from "../zones/zone.js";
import { firstDayOf, monthCountOf } from "./calendar.js";

/** The forms that nearly all input takes. Their fields sit at known places, so nothing need be captured. */
const COMMON =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:[T ](?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{3})?)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;

/** Splits any other form into date, time, offset and bracketed zone. With no date, Luxon would use the real today. */
const RARER =
  /^(\d{4}(?:-\d\d$|-?\d\d-?\d\d|-?W\d\d(?:-?\d)?|-?\d{3}))(?:[T ](\d\d[\d:.,]*) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?(?:\[(.+)\])?$/i;

const ZERO = "0".charCodeAt(0);
const digitAt = (text: string, at: number): number => text.charCodeAt(at) - ZERO;
const pairAt = (text: string, at: number): number => digitAt(text, at) * 10 + digitAt(text, at + 1);
const hoursAndMinutesAt = (text: string, at: number): number =>
  pairAt(text, at) * HOUR_MS + pairAt(text, at + 3) * MINUTE_MS;

const readCommon = (text: string, zone: string): number | undefined => {
  const monthCount = monthCountOf(pairAt(text, 0) * 100 + pairAt(text, 2), pairAt(text, 5));
  const dayOfMonth = pairAt(text, 8);
  const day = firstDayOf(monthCount) + dayOfMonth - 1;
  if (dayOfMonth > 28 && day >= firstDayOf(monthCount + 1)) return undefined;

  const { length } = text;
  let wall = day * DAY_MS;
  if (length === 10) return fromWallClock(wall, zone);
  wall += hoursAndMinutesAt(text, 11);
  if (length > 16 && text[16] === ":") wall += pairAt(text, 17) * SECOND_MS;
  if (length > 19 && text[19] === ".") wall += pairAt(text, 20) * 10 + digitAt(text, 22);

  if (text[length - 1] === "Z") return wall;
  const sign = text[length - 6];
  if (sign === "+") return wall - hoursAndMinutesAt(text, length - 5);
  if (sign === "-") return wall + hoursAndMinutesAt(text, length - 5);
  return fromWallClock(wall, zone);
};

const readRarer = (text: string, zone: string): number | undefined => {
  const [, date, time = "00", offset, bracketed] = RARER.exec(text) ?? [];
  if (date === undefined) return undefined;
  const wall = DateTime.fromISO(`${date.toUpperCase()}T${time}`, { zone: "utc" });
  const stated = offset ?? bracketed;
  const readIn = stated === undefined ? zone : Either.getOrUndefined(parseZone(stated));
  return wall.isValid && readIn !== undefined ? fromWallClock(wall.toMillis(), readIn) : undefined;
};

/** The instant that ISO 8601 text names, if it is such text. With no offset of its own it is read in the zone. */
export const readIso = (text: string, zone: string): number | undefined =>
  COMMON.test(text) ? readCommon(text, zone) : readRarer(text, zone);
