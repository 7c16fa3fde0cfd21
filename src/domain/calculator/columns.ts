import * as Either from "effect/Either";
import type { Plan } from "../batch/plan.js";
import type { InvalidInput } from "../errors.js";
import { type Duration, durationColumn } from "./duration.js";
import { amountReader, readZoneItem } from "./read-items.js";
import { readTime, type ZonedTime } from "./read-time.js";
import type { Argument, TimeRequest } from "./request.js";
import { UNITS } from "./units.js";

type Column<Value> = (row: number) => Either.Either<Value, InvalidInput>;

/** A request's arguments, read and checked for any one row. */
export interface Columns {
  readonly base: Column<ZonedTime>;
  readonly target: Column<ZonedTime>;
  readonly duration: Column<Duration>;
  readonly targetZoneVaries: boolean;
  /** The zone of every row, unless it varies. */
  readonly sharedZone: string | undefined;
}

/** Rows that share a time are neighbours, so remembering the last one saves nearly all repeated reading. */
const timeColumn = (plan: Plan<Argument>, name: Argument, zoneAt: Column<string>, now: number): Column<ZonedTime> => {
  const itemAt = plan.column(name, (item) => item);
  let lastItem: unknown;
  let lastZone: string | undefined;
  let lastTime: Either.Either<ZonedTime, InvalidInput> | undefined;
  return (row) => {
    const zone = zoneAt(row);
    if (Either.isLeft(zone)) return Either.left(zone.left);
    const item = itemAt(row);
    if (lastTime === undefined || item !== lastItem || zone.right !== lastZone) {
      lastItem = item;
      lastZone = zone.right;
      lastTime = readTime(name, item, zone.right, now);
    }
    return lastTime;
  };
};

/** A value that is not in a list belongs to every row, so a bad one fails the call, which can then say how to mend it. */
const checkSingleValues = (request: TimeRequest, now: number): Either.Either<string | undefined, InvalidInput> =>
  Either.gen(function* () {
    const { timezone, target_time_timezone: targetZone } = request;
    const zone = typeof timezone === "string" ? yield* readZoneItem(timezone) : undefined;
    if (typeof targetZone === "string") yield* readZoneItem(targetZone);
    for (const name of ["base_time", "target_time"] as const) {
      if (typeof request[name] === "string") yield* readTime(name, request[name], zone ?? "UTC", now);
    }
    for (const unit of UNITS) {
      if (typeof request[unit] === "number") yield* amountReader(unit)(request[unit]);
    }
    return zone;
  });

/** The request has its `base_time` and `timezone` filled in. */
export const openColumns = (
  request: TimeRequest,
  plan: Plan<Argument>,
  now: number,
): Either.Either<Columns, InvalidInput> =>
  Either.map(checkSingleValues(request, now), (sharedZone) => {
    const zoneAt = plan.column("timezone", readZoneItem);
    const targetZoneAt =
      request.target_time_timezone === undefined ? zoneAt : plan.column("target_time_timezone", readZoneItem);
    return {
      base: timeColumn(plan, "base_time", zoneAt, now),
      target: timeColumn(plan, "target_time", targetZoneAt, now),
      duration: durationColumn(request, plan),
      targetZoneVaries: Array.isArray(request.target_time_timezone),
      sharedZone,
    };
  });
