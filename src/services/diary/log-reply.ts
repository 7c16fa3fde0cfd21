import * as Schema from "effect/Schema";
import type { SkipReason } from "../../domain/diary/plan.js";
import type { NewPlay } from "../../domain/diary/play.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { Unresolved } from "../titles/unresolved.js";
import { describeWatches } from "./describe.js";
import { countKinds, isoOrUnknown, KindCounts, MOST_PLAYS_LISTED, PlayView, viewPlay } from "./play-view.js";

export interface LogData {
  /** What went into the diary. Both are 0 in a preview. */
  readonly added: KindCounts;
  /** `overwrites` is the earlier date that this watch replaces, on an account with Multiple Plays off. */
  readonly logged: readonly (PlayView & { readonly overwrites?: string })[];
  /** The plays that were there already. */
  readonly skipped: readonly (PlayView & { readonly reason: SkipReason })[];
  readonly unresolved: readonly Unresolved[];
  /** For `undo_log`. Missing when nothing changed. */
  readonly receipt?: string;
  readonly preview?: boolean;
  /** The lists above were cut short. */
  readonly hasMore?: boolean;
}

export const LogData: Schema.Schema<LogData> = Schema.Struct({
  added: KindCounts,
  logged: Schema.Array(Schema.extend(PlayView, Schema.Struct({ overwrites: Schema.optional(Schema.String) }))),
  skipped: Schema.Array(
    Schema.extend(
      PlayView,
      Schema.Struct({ reason: Schema.Literal("duplicate", "already_watched", "would_overwrite") }),
    ),
  ),
  unresolved: Schema.Array(Unresolved),
  receipt: Schema.optional(Schema.String),
  preview: Schema.optional(Schema.Boolean),
  hasMore: Schema.optional(Schema.Boolean),
});

/** How a log ended, play by play. */
export interface LogResult {
  readonly logged: readonly { readonly play: NewPlay; readonly overwritten?: NewPlay }[];
  readonly skipped: readonly { readonly kept: NewPlay; readonly reason: SkipReason }[];
  readonly preview: boolean;
  readonly zone: string;
}

export const logData = ({ logged, skipped, preview, zone }: LogResult): Omit<LogData, "unresolved"> => ({
  added: countKinds(preview ? [] : logged.map(({ play }) => play)),
  logged: logged.slice(0, MOST_PLAYS_LISTED).map(({ play, overwritten }) => ({
    ...viewPlay(play, zone),
    overwrites: overwritten && isoOrUnknown(overwritten.watchedAt),
  })),
  skipped: skipped.slice(0, MOST_PLAYS_LISTED).map(({ kept, reason }) => ({ ...viewPlay(kept, zone), reason })),
  preview: preview || undefined,
  hasMore: Math.max(logged.length, skipped.length) > MOST_PLAYS_LISTED || undefined,
});

export const logNotes = ({ logged, skipped, preview, zone }: LogResult): readonly Phrase[] => {
  const about = (
    key: "logged" | "would_log" | "already_logged" | "overwrote" | "would_overwrite",
    plays: readonly NewPlay[],
  ): Phrase[] => {
    if (plays.length === 0) return [];
    const params = describeWatches(plays, zone);
    return [phrase(params.when === "" ? `notes.${key}.undated` : `notes.${key}.dated`, params)];
  };
  const plays = logged.map(({ play }) => play);
  const overwritten = logged.flatMap((entry) => entry.overwritten ?? []);
  const kept = skipped.map((skip) => skip.kept);
  return [
    ...about(preview ? "would_log" : "logged", plays),
    ...about("already_logged", kept),
    ...(logged.length === 0 && skipped.length > 0 ? [phrase("notes.try_allow_duplicates")] : []),
    ...about(preview ? "would_overwrite" : "overwrote", overwritten),
    ...(preview && logged.length > 0 ? [phrase("notes.preview_only")] : []),
  ];
};
