import * as Schema from "effect/Schema";
import type { Receipt, ReceiptTable } from "../../services/ports/diary-store.js";
import type { Parameters } from "./connection.js";
import type { View } from "./view.js";

const Row = Schema.Struct({
  id: Schema.Number,
  kind: Schema.Literal("log", "import"),
  zone: Schema.String,
  format: Schema.optionalWith(Schema.String, { nullable: true }),
  added: Schema.Number,
  createdAt: Schema.Number,
  undoneAt: Schema.optionalWith(Schema.Number, { nullable: true }),
});

const SELECT = `SELECT json_object('id', id, 'kind', kind, 'zone', zone, 'format', format, 'added', added,
  'createdAt', created_at, 'undoneAt', undone_at) AS row FROM receipts`;

export const receiptTable = ({ connection, owned, newOwner }: View): ReceiptTable => {
  const newest = (condition: string, parameters?: Parameters): Receipt | undefined =>
    connection.rows(Row, `${SELECT} WHERE ${owned} AND ${condition} ORDER BY id DESC LIMIT 1`, parameters)[0];

  const get = (id: number): Receipt | undefined => newest("id = :id", { id });
  const zones = new Map<number, string>();

  return {
    get,
    zoneOf: ({ receiptId = 0 }) => {
      const zone = zones.get(receiptId) ?? get(receiptId)?.zone ?? "UTC";
      zones.set(receiptId, zone);
      return zone;
    },
    newestLog: () => newest("kind = 'log' AND added > 0"),
    create: ({ kind, zone, format, added, createdAt }) => {
      const id = connection.value(Schema.Number, "SELECT coalesce(max(id), 0) + 1 FROM receipts");
      const receipt = { id, kind, zone, added, createdAt };
      connection.run("INSERT INTO receipts VALUES (:id, :owner, :kind, :zone, :added, :createdAt, NULL, :format)", {
        ...receipt,
        owner: newOwner,
        format: format ?? null,
      });
      return { ...receipt, format };
    },
    save: ({ id, added, undoneAt }) =>
      connection.run("UPDATE receipts SET added = :added, undone_at = :undoneAt WHERE id = :id", {
        id,
        added,
        undoneAt: undoneAt ?? null,
      }),
  };
};
