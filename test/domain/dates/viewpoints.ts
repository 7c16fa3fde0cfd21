import * as Either from "effect/Either";

export const seenAt = (now, zone = "UTC") => ({ now: Date.parse(now), zone });

/** A Wednesday. */
export const MIDWEEK = seenAt("2025-01-15T12:00:00Z");

export const iso = (instant) => new Date(instant).toISOString();

export const accepted = (result) => Either.getOrThrowWith(result, (failure) => new Error(`Refused: ${failure.reason}`));

export const refused = (result) =>
  Either.getOrThrowWith(Either.flip(result), (value) => new Error(`Read as ${JSON.stringify(value)}`));
