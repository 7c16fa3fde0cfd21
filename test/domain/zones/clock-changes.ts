import fc from "fast-check";
import { Temporal } from "temporal-polyfill";

export const DAY = 86_400_000;

export const ZONES = [
  "America/New_York",
  "Europe/London",
  "Australia/Lord_Howe",
  "Pacific/Apia",
  "America/Santiago",
  "Asia/Kathmandu",
  "America/St_Johns",
  "America/Sao_Paulo",
];

export const zoned = (instant, zone) => Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);

const changesOf = (zone) => {
  const changes = [];
  let change = zoned(Date.UTC(1985, 0), zone).getTimeZoneTransition("next");
  while (change && change.year < 2030) {
    changes.push(change.epochMilliseconds);
    change = change.getTimeZoneTransition("next");
  }
  return changes;
};

export const CHANGES = new Map(ZONES.map((zone) => [zone, changesOf(zone)]));

/** Within three hours either way, and often exactly on a quarter hour or a millisecond from it. */
const nudge = fc
  .tuple(fc.integer({ min: -12, max: 12 }), fc.oneof(fc.constantFrom(0, 0, -1, 1), fc.nat(899_999)))
  .map(([quarters, extra]) => quarters * 900_000 + extra);

/** Instants around the zone's clock changes, whole days away from them, and at month ends. */
export const awkwardInstant = (zone) => {
  const change = fc.constantFrom(...CHANGES.get(zone));
  const daysAway = fc.tuple(change, fc.integer({ min: -2, max: 2 })).map(([at, days]) => at + days * DAY);
  const monthEnd = fc
    .tuple(fc.integer({ min: 1995, max: 2028 }), fc.nat(11), fc.integer({ min: -72, max: 24 }))
    .map(([year, month, hours]) => Date.UTC(year, month, 1, hours));
  return fc.tuple(fc.oneof(change, daysAway, monthEnd), nudge).map(([at, by]) => at + by);
};

export const inAwkwardZone = (build) => fc.oneof(...ZONES.map((zone) => fc.tuple(fc.constant(zone), build(zone))));
