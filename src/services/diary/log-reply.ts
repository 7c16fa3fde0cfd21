import * as Schema from "effect/Schema";
import type { LogResult } from "../../domain/diary/log.js";
import type { Item } from "../../domain/diary/watch.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { isCatalogued, titleLabel } from "../../domain/titles/title.js";
import { Unresolved } from "../titles/title-view.js";
import {
  countKinds,
  isoOrUnknown,
  KindCounts,
  MOST_PLAYS_LISTED,
  noteShortener,
  PlayView,
  viewPlay,
} from "./play-view.js";
import { Question } from "./unsettled.js";

export const LogData = Schema.Struct({
  /** What went into the diary. Both are 0 in a preview. */
  added: KindCounts,
  /** `overwrites` is the earlier date that this watch replaces, on an account with Multiple Plays off. */
  logged: Schema.Array(Schema.Struct({ ...PlayView.fields, overwrites: Schema.optional(Schema.String) })),
  /** The plays that were there already. */
  skipped: Schema.Array(
    Schema.Struct({ ...PlayView.fields, reason: Schema.Literal("duplicate", "already_watched", "would_overwrite") }),
  ),
  unresolved: Schema.Array(Unresolved),
  /** The logged titles that no catalogue has identified. */
  keptAsTyped: Schema.optional(Schema.Array(Schema.String)),
  question: Schema.optional(Question),
  /** For `undo_log`. Missing when nothing changed. */
  receipt: Schema.optional(Schema.String),
  preview: Schema.optional(Schema.Boolean),
  /** The lists above were cut short. */
  hasMore: Schema.optional(Schema.Boolean),
});
export type LogData = typeof LogData.Type;

export const fitLog = (data: LogData): LogData => {
  const shorten = noteShortener();
  return { ...data, logged: shorten(data.logged), skipped: shorten(data.skipped) };
};

const keptAsTyped = (logged: LogResult["logged"]): readonly string[] | undefined => {
  const titles = distinctTitles(logged.map(({ play }) => play)).filter((title) => !isCatalogued(title));
  return titles.length > 0 ? titles.map(titleLabel) : undefined;
};

export const logData = (
  { logged, skipped, preview, zone }: LogResult,
  ratingOf: (item: Item) => number | undefined,
): Omit<LogData, "unresolved"> => ({
  added: countKinds(preview ? [] : logged.map(({ play }) => play)),
  logged: logged.slice(0, MOST_PLAYS_LISTED).map(({ play, overwritten }) => ({
    ...viewPlay(play, zone, ratingOf(play)),
    overwrites: overwritten && isoOrUnknown(overwritten.watchedAt),
  })),
  skipped: skipped
    .slice(0, MOST_PLAYS_LISTED)
    .map(({ kept, reason }) => ({ ...viewPlay(kept, zone, ratingOf(kept)), reason })),
  keptAsTyped: keptAsTyped(logged),
  preview: preview || undefined,
  hasMore: Math.max(logged.length, skipped.length) > MOST_PLAYS_LISTED || undefined,
});
