import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Schema from "effect/Schema";
import { Configuration } from "../../services/ports/configuration.js";
import { RemoteStore } from "../remote/store.js";
import type { Connection } from "./connection.js";
import { openOnUse, whenFree } from "./opener.js";

// Nothing here is worth waiting for the disk.
const SETUP = `
  PRAGMA synchronous = OFF;
  CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT NOT NULL, until INTEGER) STRICT;
  CREATE INDEX IF NOT EXISTS kept_by_end ON kept (until);`;

const Value = Schema.NullOr(Schema.String);

const read = (connection: Connection, key: string, now: number): string | undefined =>
  connection.value(Value, "SELECT value FROM kept WHERE key = :key AND coalesce(until > :now, 1)", { key, now }) ??
  undefined;

const write = (connection: Connection, key: string, value: string, until: number | null): void =>
  connection.run("INSERT OR REPLACE INTO kept VALUES (:key, :value, :until)", { key, value, until });

/** A file beside the diary, so that a look-up neither waits for the diary nor changes it. It is safe to delete. */
export const RemoteStoreLive: Layer.Layer<RemoteStore, never, Configuration> = Layer.scoped(
  RemoteStore,
  Effect.gen(function* () {
    const file = yield* openOnUse(join((yield* Configuration).home, "catalogues.db"), {
      prepare: ({ exec }) => exec(SETUP),
    });
    const use = <A>(mode: "read" | "write", work: (connection: Connection) => A): Effect.Effect<A | undefined> =>
      Effect.orElseSucceed(
        whenFree(file((connection) => connection.transaction(mode, () => work(connection)))),
        () => undefined,
      );
    return {
      get: (key, now) => use("read", (connection) => read(connection, key, now)),
      put: (key, value, until, now) =>
        use("write", (connection) => {
          connection.run("DELETE FROM kept WHERE until <= :now", { now });
          write(connection, key, value, Math.ceil(until));
        }),
      update: (key, change) =>
        use("write", (connection) => {
          const [result, value] = change(read(connection, key, 0));
          write(connection, key, value, null);
          return result;
        }),
    };
  }),
);
