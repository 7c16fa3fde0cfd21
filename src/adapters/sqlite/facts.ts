import * as Schema from "effect/Schema";
import type { Connection } from "./connection.js";

type Fact = "current_account" | "last_entry_id" | "last_write_at";

const MaybeNumber = Schema.NullOr(Schema.Number);

export const readFact = (connection: Connection, name: Fact): number | undefined =>
  connection.value(MaybeNumber, "SELECT value FROM facts WHERE name = :name", { name }) ?? undefined;

export const writeFact = (connection: Connection, name: Fact, value: number): void =>
  connection.run("INSERT OR REPLACE INTO facts VALUES (:name, :value)", { name, value });

/** The first of `size` new ids. Plays and marks share them and none is reused, so an id always names one thing. */
export const reserveIds = (connection: Connection, size: number): number => {
  const last = readFact(connection, "last_entry_id") ?? 0;
  if (size > 0) writeFact(connection, "last_entry_id", last + size);
  return last + 1;
};
