import fc from "fast-check";
import { expect, it } from "vitest";
import { offsetAt } from "../../../src/domain/zones/offsets.js";
import { fromWallClock, toWallClock } from "../../../src/domain/zones/wall-clock.js";
import { awkwardInstant, CHANGES, inAwkwardZone, ZONES, zoned } from "./clock-changes.js";

const offsetByTemporal = (zone, instant) => zoned(instant, zone).offsetNanoseconds / 1e6;

it.each(ZONES)("finds every clock change of %s to the millisecond", (zone) => {
  const edges = CHANGES.get(zone).flatMap((change) => [change - 1, change]);
  expect(edges.length).toBeGreaterThan(0);
  expect(edges.map((at) => offsetAt(zone, at))).toEqual(edges.map((at) => offsetByTemporal(zone, at)));
});

it("sees a summer time that lasted one week", () => {
  const hours = ["10-07", "10-12", "10-16"].map((day) => offsetAt("America/Recife", Date.parse(`2000-${day}`)) / 36e5);
  expect(hours).toEqual([-3, -2, -3]);
});

it("reads skipped and repeated times as Temporal does", () => {
  fc.assert(
    fc.property(inAwkwardZone(awkwardInstant), fc.integer({ min: -4, max: 4 }), ([zone, instant], halfHours) => {
      const wall = toWallClock(instant, zone) + halfHours * 1_800_000;
      expect(fromWallClock(wall, zone)).toBe(
        zoned(wall, "UTC").toPlainDateTime().toZonedDateTime(zone).epochMilliseconds,
      );
    }),
    { numRuns: 500 },
  );
});

it("knows fixed offsets and local mean time", () => {
  expect(offsetAt("UTC-0:30", 0)).toBe(-1_800_000);
  expect(offsetAt("America/New_York", Date.parse("0050-06-01"))).toBe(-(4 * 3600 + 56 * 60 + 2) * 1000);
});
