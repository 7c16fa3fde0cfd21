import * as Either from "effect/Either";
import { type Combine, type Plan, planBatch } from "../batch/plan.js";
import { ValidationError } from "../errors.js";
import { UNITS, type Unit } from "./units.js";

export const OPERATIONS = ["add", "subtract", "diff", "duration_between"] as const;
export type Operation = (typeof OPERATIONS)[number];

/** In the order in which a cross product takes them. */
const ARGUMENTS = ["base_time", "target_time", ...UNITS, "timezone", "target_time_timezone"] as const;
export type Argument = (typeof ARGUMENTS)[number];

/** A list's items are checked row by row, so that a bad one spoils no other. */
type OneOrMany<Value> = Value | readonly unknown[];

export type TimeRequest = {
  readonly operation: Operation;
  readonly combine?: Combine;
} & { readonly [Name in Argument]?: OneOrMany<Name extends Unit ? number : string> };

const ROW_LIMITS: Readonly<Record<Operation, number>> = {
  add: 10_000,
  subtract: 10_000,
  diff: 5_000,
  duration_between: 1_000,
};
const ZONED_ROW_LIMIT = 2_000;

const isShift = (operation: Operation): boolean => operation === "add" || operation === "subtract";

export const usualLimit = ({ operation, timezone, target_time_timezone }: TimeRequest): number =>
  timezone === undefined && target_time_timezone === undefined
    ? ROW_LIMITS[operation]
    : Math.min(ROW_LIMITS[operation], ZONED_ROW_LIMIT);

const misfitOf = (request: TimeRequest): ValidationError | undefined => {
  const { operation } = request;
  const isGiven = (name: Argument): boolean => request[name] !== undefined;
  const unused: readonly Argument[] = isShift(operation) ? ["target_time", "target_time_timezone"] : UNITS;
  const name = unused.find(isGiven);
  if (name) return new ValidationError({ reason: "unused_time_argument", params: { name, operation } });
  if (isShift(operation)) {
    return UNITS.some(isGiven) ? undefined : new ValidationError({ reason: "missing_duration", params: { operation } });
  }
  return isGiven("target_time")
    ? undefined
    : new ValidationError({ reason: "missing_argument", params: { name: "target_time" } });
};

/** Checks that the arguments suit the operation and counts the rows, without looking at any item. */
export const planRequest = (request: TimeRequest, limit: number): Either.Either<Plan<Argument>, ValidationError> => {
  const misfit = misfitOf(request);
  if (misfit) return Either.left(misfit);
  return planBatch(request, ARGUMENTS, {
    combine: request.combine ?? (isShift(request.operation) ? "cross" : "zip"),
    limit,
  });
};
