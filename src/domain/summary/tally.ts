import type { Tally } from "./summary.js";

export const NOTHING: Tally = { plays: 0, minutes: 0 };

export const addTally = <Key>(tallies: Map<Key, Tally>, key: Key, { plays, minutes }: Tally): void => {
  const sum = tallies.get(key) ?? NOTHING;
  tallies.set(key, { plays: sum.plays + plays, minutes: sum.minutes + minutes });
};

/** Sums days into months, weekdays or any other group. Groups keep the order in which they first appear. */
export const groupDays = <Key>(
  days: ReadonlyMap<string, Tally>,
  groupOf: (day: string) => Key,
): ReadonlyMap<Key, Tally> => {
  const groups = new Map<Key, Tally>();
  for (const [day, tally] of days) addTally(groups, groupOf(day), tally);
  return groups;
};

export const busiestFirst = (a: Tally, b: Tally): number => b.plays - a.plays || b.minutes - a.minutes;
