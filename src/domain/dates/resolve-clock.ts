import * as Either from "effect/Either";
import { UnreadableDate } from "../errors.js";
import { HOUR_MS, MINUTE_MS } from "../milliseconds.js";
import { fromWallClock, toWallClock } from "../zones/wall-clock.js";
import { addDays, utcMidnight } from "./calendar-day.js";
import type { ClockTime, DayPart } from "./expression.js";
import type { Utterance } from "./utterance.js";

/** From and before, in hours after the day's midnight. None is over 12 wide, so a bare hour fits at most once. */
const HOURS_OF: Readonly<Record<DayPart, readonly [number, number]>> = {
  morning: [0, 12],
  midday: [11, 15],
  afternoon: [12, 24],
  evening: [16, 28],
  night: [18, 30],
};

const LAST_HOUR: Readonly<Record<ClockTime["dial"], number>> = {
  am: 12,
  pm: 23,
  "12h": 12,
  "24h": 23,
  "30h": 29,
  midnight: 0,
};

const isAfterDark = (part: DayPart | undefined): boolean => part === "night" || part === "evening";

const possibleHours = ({ hour, dial }: ClockTime, part: DayPart | undefined): readonly number[] => {
  const early = hour % 12;
  if (dial === "am") return [early];
  if (dial === "pm") return [early + 12];
  if (dial === "midnight") return part ? [0] : [0, 24];
  // Beside a part of the day, even "09:00" is open: last night at 09:00 was in the evening.
  return dial === "12h" || (part && hour < 12) ? [early, early + 12] : [hour];
};

const hoursWithin = (hours: readonly number[], part: DayPart | undefined): readonly number[] => {
  if (!part) return hours;
  const [from, before] = HOURS_OF[part];
  return hours.flatMap((hour) => [hour, hour + 24]).filter((hour) => hour >= from && hour < before);
};

const wallClockOn = (day: string, hour: number, { minute, seconds = 0 }: ClockTime): number =>
  utcMidnight(day) + hour * HOUR_MS + minute * MINUTE_MS + Math.round(seconds * 1000);

const instantOn = (day: string, hour: number, clock: ClockTime, zone: string): number => {
  const wall = wallClockOn(day, hour, clock);
  return clock.offset === undefined ? fromWallClock(wall, zone) : wall - clock.offset * MINUTE_MS;
};

/** Until six in the morning, "tonight" is the night still going on, which began the day before. */
const eveOf = (day: string, { expression, now, zone, today, tense }: Utterance): string => {
  const isTonight = expression.days?.kind === "near" && day === today && isAfterDark(expression.part);
  const isSmallHours = toWallClock(now, zone) - utcMidnight(today) < 6 * HOUR_MS;
  return tense === "past" && isTonight && isSmallHours ? addDays(day, -1) : day;
};

/** The first and last instants of a part of the day. People say "evening" and "night" of the same hours. */
export const partOfDay = (day: string, part: DayPart, said: Utterance): { from: number; to: number } => {
  const [from, before] = HOURS_OF[isAfterDark(part) ? "night" : part];
  const at = (hour: number): number => fromWallClock(utcMidnight(eveOf(day, said)) + hour * HOUR_MS, said.zone);
  return { from: at(from), to: at(before) - 1 };
};

/** The day that the hour counts from, where the words leave it open. */
const startingDay = (day: string, hour: number, clock: ClockTime, said: Utterance): string => {
  const { expression, now, zone, today, tense } = said;
  if (expression.days === undefined) {
    const around = [-2, -1, 0, 1].map((days) => addDays(today, days));
    const at = (candidate: string): number => instantOn(candidate, hour, clock, zone);
    return (tense === "past" ? around.findLast((d) => at(d) <= now) : around.find((d) => at(d) >= now)) ?? today;
  }
  return eveOf(day, said);
};

const spellOut = (day: string, hour: number, clock: ClockTime): string => {
  if (clock.dayWords === undefined) {
    return new Date(wallClockOn(day, hour, clock)).toISOString().slice(0, 16).replace("T", " ");
  }
  const minutes = clock.minute === 0 ? "" : `:${String(clock.minute).padStart(2, "0")}`;
  return `${clock.dayWords} at ${clock.hour}${minutes}${hour < 12 ? "am" : "pm"}`.trim();
};

export const resolveClock = (day: string, clock: ClockTime, said: Utterance): Either.Either<number, UnreadableDate> => {
  const { text, zone, expression } = said;
  if (clock.hour > LAST_HOUR[clock.dial] || clock.minute > 59 || (clock.seconds ?? 0) >= 60) {
    return Either.left(new UnreadableDate({ reason: "date_time_not_on_clock", params: { text } }));
  }
  const part = expression.part ?? (clock.dial === "midnight" && !expression.days ? "night" : undefined);
  const [hour, rival] = hoursWithin(possibleHours(clock, part), part);
  if (hour === undefined)
    return Either.left(new UnreadableDate({ reason: "date_time_outside_part", params: { text } }));
  if (rival === undefined) return Either.right(instantOn(startingDay(day, hour, clock, said), hour, clock, zone));
  const offer = (choice: number): string => spellOut(startingDay(day, choice, clock, said), choice, clock);
  const [earlier, later] = [offer(hour), offer(rival)];
  return Either.left(
    new UnreadableDate({ reason: "date_hour_ambiguous", params: { text, earlier, later }, offers: [earlier, later] }),
  );
};
