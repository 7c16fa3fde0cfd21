import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { LISTS, type Mark } from "../diary/mark.js";
import { isVisible, ORIGINS, type Play } from "../diary/play.js";
import { annotationFields, itemFields, StoredTitle } from "../diary/stored.js";
import { DATINGS, itemOf } from "../diary/watch.js";
import type { Title } from "../titles/title.js";
import { parseZone } from "../zones/zone.js";

// A backup is one JSON object of four lists. docs/backup.md describes it, and a change needs a new version.

export const BACKUP_MARKER = "reeltimeBackup";
export const BACKUP_VERSION = 1;

const Id = Schema.Int.pipe(Schema.between(1, 2 ** 40));
/** A place in the backup's `titles`. */
const Place = Schema.NonNegativeInt;
const Instant = Schema.Int.pipe(Schema.between(Date.UTC(1000, 0), Date.UTC(9999, 0)));
const text = Schema.optional(Schema.String);

/** A log or an import, which some plays have as a source. */
const BackupReceipt = Schema.Struct({
  id: Id,
  kind: Schema.Literal("log", "import"),
  zone: Schema.String.pipe(Schema.filter((zone) => Either.isRight(parseZone(zone)))),
  format: text,
  about: text,
  added: Schema.NonNegativeInt,
  createdAt: Instant,
});

const BackupPlay = Schema.Struct({
  id: Id,
  title: Place,
  ...itemFields,
  ...annotationFields,
  watchedAt: Schema.optional(Instant),
  dating: Schema.optional(Schema.Literal(...DATINGS)),
  origin: Schema.Literal(...ORIGINS),
  receiptId: Schema.optional(Id),
  sourceKey: text,
  /** It is no play of its own, but a further source of this one. */
  sourceOf: Schema.optional(Id),
  /** It is hidden, as this play took its place on an account that keeps one play an item. */
  overwrittenBy: Schema.optional(Id),
});

const BackupMark = Schema.Struct({
  /** From the same series as the plays' ids, so that it tells which plays were logged after a pause or a rewatch. */
  id: Schema.optional(Id),
  title: Place,
  ...itemFields,
  list: Schema.Literal(...LISTS),
  value: Schema.Int.pipe(Schema.between(1, 10)),
  markedAt: Instant,
});

export const Backup = Schema.Struct({
  titles: Schema.Array(StoredTitle),
  receipts: Schema.Array(BackupReceipt),
  plays: Schema.Array(BackupPlay),
  marks: Schema.Array(BackupMark),
});
export type Backup = typeof Backup.Type;

/** The first entry that names a title that is not there, or that has another's id. */
export const brokenEntry = ({ titles, plays, marks }: Backup): readonly [list: string, index: number] | undefined => {
  const ids = new Set<number>();
  const isBroken = ({ id, title }: { readonly id?: number; readonly title: number }): boolean =>
    title >= titles.length || (id !== undefined && ids.size === ids.add(id).size);
  const [play, mark] = [plays.findIndex(isBroken), marks.findIndex(isBroken)];
  return play >= 0 ? ["plays", play] : mark >= 0 ? ["marks", mark] : undefined;
};

const standsBehind = ({ delivery, successorId, withdrawn }: Play): boolean =>
  !withdrawn && successorId !== undefined && (delivery === "duplicate" || delivery === "overwritten");

/** What the person has told the diary, without where it stands with any account. */
export const toBackup = (
  plays: Iterable<Play>,
  marks: readonly Mark[],
  receiptOf: (id: number) => Backup["receipts"][number] | undefined,
): Backup => {
  const places = new Map<Title, number>();
  const entryOf = (entry: Play | Mark) => {
    if (!places.has(entry.title)) places.set(entry.title, places.size);
    const { mentions, problem } = entry;
    const title = places.get(entry.title) ?? 0;
    return { ...itemOf(entry), title, mentions, problem: problem?.refused ? undefined : problem };
  };
  const kept: Backup["plays"][number][] = [];
  for (const play of plays) {
    if (!isVisible(play) && !standsBehind(play)) continue;
    const { id, watchedAt, dating, origin, receiptId, sourceKey, note, where, tags, delivery, successorId } = play;
    const said = { id, watchedAt, dating, note, with: play.with, where, tags, origin, receiptId, sourceKey };
    const sourceOf = delivery === "duplicate" ? successorId : undefined;
    const overwrittenBy = delivery === "overwritten" ? successorId : undefined;
    kept.push(Object.assign(said, entryOf(play), { sourceOf, overwrittenBy }));
  }
  const standing = marks
    .filter(({ value }) => value > 0)
    .map((mark) => ({ id: mark.id, list: mark.list, value: mark.value, markedAt: mark.markedAt, ...entryOf(mark) }));
  const receiptIds = [...new Set(kept.flatMap(({ receiptId }) => receiptId ?? []))].sort((a, b) => a - b);
  const receipts = receiptIds.flatMap((id) => receiptOf(id) ?? []);
  return { titles: [...places.keys()], receipts, plays: kept, marks: standing };
};

/** The file's text, an entry a line. */
export function* backupChunks(backup: Backup): Generator<string> {
  yield `{"${BACKUP_MARKER}":${BACKUP_VERSION}`;
  for (const [name, entries] of Object.entries(backup)) {
    yield `,\n"${name}":[`;
    for (const [index, entry] of entries.entries()) yield `${index === 0 ? "" : ","}\n${JSON.stringify(entry)}`;
    yield "\n]";
  }
  yield "}\n";
}
