import * as Schema from "effect/Schema";
import { RECEIPT_KINDS } from "../../domain/diary/revision.js";
import type { Receipt, ReceiptTable } from "../../services/ports/diary-store.js";
import { type Parameters, toJson } from "./connection.js";
import type { View } from "./view.js";

const Row = Schema.Struct({
  id: Schema.Number,
  kind: Schema.Literal(...RECEIPT_KINDS),
  zone: Schema.String,
  format: Schema.optionalWith(Schema.String, { nullable: true }),
  about: Schema.optionalWith(Schema.String, { nullable: true }),
  undoes: Schema.optionalWith(Schema.Number, { nullable: true }),
  added: Schema.Number,
  createdAt: Schema.Number,
  undoneAt: Schema.optionalWith(Schema.Number, { nullable: true }),
});

const SELECT = `SELECT json_object('id', id, 'kind', kind, 'zone', zone, 'format', format, 'added', added,
  'about', about, 'undoes', undoes, 'createdAt', created_at, 'undoneAt', undone_at) AS row FROM receipts`;

export const receiptTable = ({ connection, owned, newOwner }: View): ReceiptTable => {
  const newest = (condition: string, parameters?: Parameters): Receipt | undefined =>
    connection.rows(Row, `${SELECT} WHERE ${owned} AND ${condition} ORDER BY id DESC LIMIT 1`, parameters)[0];

  const get = (id: number): Receipt | undefined => newest("id = :id", { id });
  const save = ({ id, added, about, undoneAt }: Receipt): void =>
    connection.run("UPDATE receipts SET added = :added, about = :about ->> 0, undone_at = :undoneAt WHERE id = :id", {
      id,
      added,
      about: toJson([about]),
      undoneAt: undoneAt ?? null,
    });
  const zones = new Map<number, string>();

  return {
    get,
    zoneOf: ({ receiptId = 0 }) => {
      const zone = zones.get(receiptId) ?? get(receiptId)?.zone ?? "UTC";
      zones.set(receiptId, zone);
      return zone;
    },
    newestLog: () => newest("kind = 'log' AND added > 0"),
    list: ({ limit, offset = 0, standingAfter }) => {
      // An undo that only took a change back leaves nothing of its own to name.
      const isStanding = `id > :after AND undone_at IS NULL
        AND NOT EXISTS (SELECT 1 FROM receipts AS undone WHERE undone.id = receipts.undoes AND undone.kind <> 'undo')`;
      return connection.rows(
        Row,
        `${SELECT} WHERE ${owned} AND (:after IS NULL OR ${isStanding}) ORDER BY id DESC LIMIT :limit OFFSET :offset`,
        { limit, offset, after: standingAfter ?? null },
      );
    },
    create: (terms) => {
      const id = connection.value(Schema.Number, "SELECT coalesce(max(id), 0) + 1 FROM receipts");
      const { kind, zone, createdAt, format = null, undoes = null } = terms;
      connection.run(
        `INSERT INTO receipts (id, owner, kind, zone, added, created_at, format, undoes)
          VALUES (:id, :owner, :kind, :zone, 0, :createdAt, :format, :undoes)`,
        { id, owner: newOwner, kind, zone, createdAt, format, undoes },
      );
      save({ ...terms, id });
      return { ...terms, id };
    },
    save,
    discard: (id) => {
      connection.run("DELETE FROM revisions WHERE receipt_id = :id", { id });
      connection.run("DELETE FROM receipts WHERE id = :id", { id });
    },
  };
};
