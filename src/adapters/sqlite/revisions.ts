import { chunksOf } from "effect/Array";
import * as Schema from "effect/Schema";
import type { Entry } from "../../domain/diary/play.js";
import type { Revision, Snapshot } from "../../domain/diary/revision.js";
import type { RevisionTable } from "../../services/ports/diary-store.js";
import { toJson } from "./connection.js";
import { StoredMark, StoredPlay } from "./documents.js";
import type { TitleRows } from "./titles.js";
import { inList, type View } from "./view.js";

// A row is one play or mark on one side of a change. Its title is kept by row id, so that it follows a merge.

const ROWS_A_STATEMENT = 1_000;
const INSERT = `INSERT INTO revisions (receipt_id, side, kind, title_id, entry)
  SELECT :receiptId, :side, :kind, value ->> 0, value ->> 1 FROM json_each(:rows)`;
const SELECT = `SELECT json_array(title_id, json(entry)) AS row FROM revisions
  WHERE receipt_id = :receiptId AND side = :side AND kind = :kind ORDER BY id`;
const REMOVED = `SELECT json_quote(entry ->> 'sourceKey') AS row FROM revisions
  WHERE side = 'before' AND entry ->> 'delivery' <> 'overwritten'
  AND ${inList("entry ->> 'sourceKey'", "keys")} AND receipt_id IN`;

const PlayRow = Schema.Tuple(Schema.Number, StoredPlay);
const MarkRow = Schema.Tuple(Schema.Number, StoredMark);
const SIDES = ["before", "after"] as const;

export const revisionTable = ({ connection, owned }: View, titles: TitleRows): RevisionTable => {
  const read = <E>(Row: Schema.Schema<readonly [number, E]>, receiptId: number, side: string, kind: string) => {
    const rows = connection.rows(Row, SELECT, { receiptId, side, kind });
    const titleOf = titles.load(rows.map(([id]) => id));
    return rows.map(([id, entry]) => ({ ...entry, title: titleOf(id) }));
  };
  const snapshot = (receiptId: number, side: keyof Revision): Snapshot => ({
    plays: read(PlayRow, receiptId, side, "plays"),
    marks: read(MarkRow, receiptId, side, "marks"),
  });

  return {
    of: (receiptId) => ({ before: snapshot(receiptId, "before"), after: snapshot(receiptId, "after") }),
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
