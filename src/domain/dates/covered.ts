import * as Schema from "effect/Schema";
import { type Phrase, phrase } from "../phrase.js";
import type { DayRange } from "./range.js";

/** The local days that an answer is about, both included. A missing end is open. */
export const Covered = Schema.Struct({
  startDate: Schema.optional(Schema.String),
  endDate: Schema.optional(Schema.String),
  timezone: Schema.String,
});
export type Covered = typeof Covered.Type;

export const coveredBy = ({ firstDay, lastDay }: DayRange, timezone: string): Covered => ({
  startDate: firstDay,
  endDate: lastDay,
  timezone,
});

/** Words such as "last summer" can be taken more than one way, so a reply says how. All time needs no saying. */
export const coveredNotes = ({ startDate, endDate, timezone }: Covered): readonly Phrase[] => {
  if (startDate === undefined)
    return endDate === undefined ? [] : [phrase("notes.covers_until", { endDate, timezone })];
  if (endDate === undefined) return [phrase("notes.covers_since", { startDate, timezone })];
  return [phrase(startDate === endDate ? "notes.covers_day" : "notes.covers_days", { startDate, endDate, timezone })];
};
