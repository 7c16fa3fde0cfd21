import { DAY_MS } from "../milliseconds.js";
import { offsetAt } from "./offsets.js";

/** What the zone's clocks read at an instant, as if that reading were epoch milliseconds in UTC. */
export const toWallClock = (instant: number, zone: string): number => instant + offsetAt(zone, instant);

/** The instant at which the zone's clocks give a reading. A skipped one moves forward; a repeated one is the earlier. */
export const fromWallClock = (wall: number, zone: string): number => {
  const before = offsetAt(zone, wall - DAY_MS);
  const after = offsetAt(zone, wall + DAY_MS);
  if (before === after || offsetAt(zone, wall - before) === before) return wall - before;
  return offsetAt(zone, wall - after) === after ? wall - after : wall - before;
};
