import * as Schema from "effect/Schema";
import type { PullTable } from "../../services/ports/diary-store.js";
import { toJson } from "./connection.js";
import type { View } from "./view.js";

const Cursor = Schema.Struct({ from: Schema.Number, taken: Schema.Array(Schema.String) });

export const pullTable = ({ connection, owned, newOwner }: View): PullTable => {
  const own = `${owned} AND server_user = :user`;
  // The later pulls began where an undone one ended, so they fall with it.
  const isUndone = `EXISTS (SELECT 1 FROM (SELECT min(id) AS first FROM pulls WHERE ${own}
    AND receipt_id IN (SELECT id FROM receipts WHERE undone_at IS NOT NULL)) WHERE pulls.id >= first)`;
  const isSinceLastReceipt = `id > (SELECT coalesce(max(id), 0) FROM pulls WHERE ${own} AND receipt_id IS NOT NULL)`;

  return {
    cursor: (user) =>
      connection.rows(
        Cursor,
        `SELECT cursor AS row FROM pulls WHERE ${own} AND NOT ${isUndone} ORDER BY id DESC LIMIT 1`,
        { user },
      )[0],
    save: (user, cursor, receiptId) => {
      connection.run(`DELETE FROM pulls WHERE ${own} AND ${isUndone}`, { user });
      // A pull that changed nothing cannot be undone, so a run of them needs only its last cursor.
      if (receiptId === undefined) connection.run(`DELETE FROM pulls WHERE ${own} AND ${isSinceLastReceipt}`, { user });
      connection.run(
        "INSERT INTO pulls (owner, server_user, receipt_id, cursor) VALUES (:owner, :user, :receiptId, :cursor)",
        { owner: newOwner, user, receiptId: receiptId ?? null, cursor: toJson(cursor) },
      );
    },
  };
};
