import { isNumber } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { isTraktList, LISTS, type Mark, type NewMark } from "../../domain/diary/mark.js";
import { itemKey } from "../../domain/diary/watch.js";
import type { MarkTable } from "../../services/ports/diary-store.js";
import { Conditions } from "./conditions.js";
import { deleteRows, ENTRY_COLUMNS, entryValues, isEntryRow, SELECT_ENTRY, saveRows, toEntry } from "./entries.js";
import { reserveIds } from "./facts.js";
import { maybeNumber, oneOf, rowOf } from "./row.js";
import type { TitleRows } from "./titles.js";
import type { View } from "./view.js";

const OWN_COLUMNS = ["list", "value", "previous", "pending", "marked_at"];
const Row = Schema.declare(rowOf(isNumber, isEntryRow, oneOf(...LISTS), isNumber, maybeNumber, isNumber, isNumber));

const idOf = (mark: NewMark | Mark): number | undefined => ("id" in mark ? mark.id : undefined);

export const markTable = ({ connection, owned, newOwner }: View, titles: TitleRows): MarkTable => ({
  select: (filter) => {
    const { sql, parameters } = new Conditions(owned)
      .among("id", filter.ids)
      .among("title_id", filter.titles && titles.knownIds(filter.titles))
      .compare("list = ?", filter.list)
      .compare("receipt_id = ?", filter.receiptId)
      .holds("pending = 1", filter.pending)
      .holds("problem IS NOT NULL", filter.waiting);
    const rows = connection.rows(
      Row,
      `SELECT json_array(id, ${SELECT_ENTRY}, ${OWN_COLUMNS.join(", ")}) AS row FROM marks WHERE ${sql} ORDER BY id`,
      parameters,
    );
    const titleOf = titles.load(rows.map((row) => row[1][0]));
    const marks = rows.map(
      ([id, entry, list, value, previous, pending, markedAt]): Mark => ({
        ...toEntry(entry, titleOf),
        id,
        list,
        value,
        previous: previous ?? undefined,
        pending: pending === 1,
        markedAt,
      }),
    );
    // After a logout an item can have the account's mark and a newer one that nobody has claimed.
    return [...new Map(marks.map((mark) => [`${mark.list} ${itemKey(mark)}`, mark])).values()];
  },

  apply: ({ save = [], remove = [] }) => {
    let nextId = reserveIds(connection, save.filter((mark) => idOf(mark) === undefined).length);
    deleteRows(connection, "marks", remove);
    saveRows(
      connection,
      { table: "marks", columns: [...ENTRY_COLUMNS, ...OWN_COLUMNS], owner: newOwner },
      save,
      (mark) => [
        idOf(mark) ?? nextId++,
        ...entryValues(mark, titles.idOf(mark.title)),
        mark.list,
        mark.value,
        mark.previous,
        Number(mark.pending && isTraktList(mark.list)),
        mark.markedAt,
      ],
    );
  },
});
