import { chunksOf } from "effect/Array";
import * as Schema from "effect/Schema";
import type { Entry } from "../../domain/diary/play.js";
import type { Revision, Snapshot } from "../../domain/diary/revision.js";
import { groupBy } from "../../domain/group-by.js";
import type { Part, RevisionTable } from "../../services/ports/diary-store.js";
import { Conditions } from "./conditions.js";
import { toJson } from "./connection.js";
import { StoredMark, StoredPlay } from "./documents.js";
import type { TitleRows } from "./titles.js";
import { inList, type View } from "./view.js";

// A row is one play or mark on one side of a change. Its title is kept by row id, so that it follows a merge.

const ROWS_A_STATEMENT = 1_000;
const INSERT = `INSERT INTO revisions (receipt_id, side, kind, title_id, entry)
  SELECT :receiptId, :side, :kind, value ->> 0, value ->> 1 FROM json_each(:rows)`;
const SELECT = "SELECT json_array(title_id, json(entry)) AS row FROM revisions";

const ENTRIES_A_PART = 2_000;
// Each entry of a change, with its title and the play that it is or stands behind.
const TOUCHED = `WITH touched (title_id, play_id, behind_id) AS (
  SELECT title_id, entry ->> 'id', entry ->> 'successorId' FROM revisions WHERE receipt_id = :receiptId
  UNION ALL SELECT title_id, id, successor_id FROM plays WHERE receipt_id = :receiptId
  UNION ALL SELECT title_id, id, NULL FROM marks WHERE receipt_id = :receiptId)`;
const SIZES = `${TOUCHED} SELECT json_array(title_id, count(*)) AS row FROM touched GROUP BY title_id`;
const SPANS_TITLES = `${TOUCHED} SELECT EXISTS (SELECT 1 FROM (
  SELECT title_id, play_id FROM touched UNION ALL SELECT title_id, behind_id FROM touched WHERE behind_id IS NOT NULL
  ) GROUP BY play_id HAVING min(title_id) <> max(title_id))`;
const REMOVED = `SELECT json_quote(entry ->> 'sourceKey') AS row FROM revisions
  WHERE side = 'before' AND entry ->> 'delivery' <> 'overwritten'
  AND ${inList("entry ->> 'sourceKey'", "keys")} AND receipt_id IN`;

const PlayRow = Schema.Tuple(Schema.Number, StoredPlay);
const MarkRow = Schema.Tuple(Schema.Number, StoredMark);
const SizeRow = Schema.Tuple(Schema.Number, Schema.Number);
const SIDES = ["before", "after"] as const;

export const revisionTable = ({ connection, owned }: View, titles: TitleRows): RevisionTable => {
  const read = <E>(Row: Schema.Schema<readonly [number, E]>, { sql, parameters }: Conditions) => {
    const rows = connection.rows(Row, `${SELECT} WHERE ${sql} ORDER BY id`, parameters);
    const titleOf = titles.load(rows.map(([id]) => id));
    return rows.map(([id, entry]) => ({ ...entry, title: titleOf(id) }));
  };
  const snapshot = (receiptId: number, part: Part, side: keyof Revision): Snapshot => {
    const ofKind = (kind: keyof Snapshot): Conditions =>
      new Conditions("1")
        .compare(part ? "+receipt_id = ?" : "receipt_id = ?", receiptId)
        .among("title_id", part && titles.knownIds(part))
        .compare("side = ?", side)
        .compare("kind = ?", kind);
    return { plays: read(PlayRow, ofKind("plays")), marks: read(MarkRow, ofKind("marks")) };
  };

  return {
    of: (receiptId, part) => ({
      before: snapshot(receiptId, part, "before"),
      after: snapshot(receiptId, part, "after"),
    }),
    partsOf: (receiptId) => {
      let entries = 0;
      const parts = groupBy(connection.rows(SizeRow, SIZES, { receiptId }), ([, size]) => {
        entries += size;
        return Math.floor(entries / ENTRIES_A_PART);
      });
      // A corrected play is under two titles, which parts would tear apart.
      if (parts.size < 2 || connection.value(Schema.Number, SPANS_TITLES, { receiptId }) === 1) return [undefined];
      return [...parts.values()].map((sizes) => {
        const ids = sizes.map(([id]) => id);
        return ids.map(titles.load(ids));
      });
    },
    add: (receiptId, revision) => {
      for (const side of SIDES) {
        for (const kind of ["plays", "marks"] as const) {
          const entries: readonly Entry[] = revision[side][kind];
          for (const chunk of chunksOf(entries, ROWS_A_STATEMENT)) {
            const rows = toJson(chunk.map(({ title, ...entry }) => [titles.idOf(title), entry]));
            connection.run(INSERT, { receiptId, side, kind, rows });
          }
        }
      }
    },
    removedSources: (keys) =>
      connection.rows(
        Schema.String,
        `${REMOVED} (SELECT id FROM receipts WHERE ${owned} AND kind = 'remove' AND undone_at IS NULL)`,
        { keys: toJson(keys) },
      ),
  };
};
