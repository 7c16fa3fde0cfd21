import { isNumber, isUnknown, type Refinement } from "effect/Predicate";
import * as Schema from "effect/Schema";
import type { Entry } from "../../domain/diary/play.js";
import { StoredMention, StoredProblem } from "../../domain/diary/stored.js";
import { SCHEMES, type Scheme } from "../../domain/identity/ids.js";
import type { Title } from "../../domain/titles/title.js";
import { type Connection, toJson } from "./connection.js";
import { documentOf, maybeNumber, maybeText, oneOf, rowOf } from "./row.js";
import { inList } from "./view.js";

// The columns that plays and marks share, and the bulk statements that both use.

export const ENTRY_COLUMNS: readonly string[] = [
  "title_id",
  "season",
  "episode",
  "episode_title",
  "episode_trakt_id",
  "runtime",
  "receipt_id",
  "mentions",
  "problem",
  "airs_at",
  "numbering",
];

export const SELECT_ENTRY: string =
  "json_array(title_id, season, episode, episode_title, episode_trakt_id, runtime, receipt_id, json(mentions), json(problem), airs_at, numbering)";

export type EntryRow = readonly [
  titleId: number,
  season: number | null,
  episode: number | null,
  episodeTitle: string | null,
  episodeTraktId: number | null,
  runtime: number | null,
  receiptId: number | null,
  mentions: unknown,
  problem: unknown,
  airsAt: number | null,
  numbering: Scheme | null,
];

export const isEntryRow: Refinement<unknown, EntryRow> = rowOf(
  isNumber,
  maybeNumber,
  maybeNumber,
  maybeText,
  maybeNumber,
  maybeNumber,
  maybeNumber,
  isUnknown,
  isUnknown,
  maybeNumber,
  oneOf(null, ...SCHEMES),
);

const mentionsIn = documentOf(Schema.Array(StoredMention));
const problemIn = documentOf(StoredProblem);

export const toEntry = (row: EntryRow, titleOf: (id: number) => Title): Entry => ({
  title: titleOf(row[0]),
  season: row[1] ?? undefined,
  episode: row[2] ?? undefined,
  episodeTitle: row[3] ?? undefined,
  episodeTraktId: row[4] ?? undefined,
  runtime: row[5] ?? undefined,
  receiptId: row[6] ?? undefined,
  mentions: mentionsIn(row[7]),
  problem: problemIn(row[8]),
  airsAt: row[9] ?? undefined,
  numbering: row[10] ?? undefined,
});

export const entryValues = (entry: Entry, titleId: number): readonly unknown[] => [
  titleId,
  entry.season,
  entry.episode,
  entry.episodeTitle,
  entry.episodeTraktId,
  entry.runtime,
  entry.receiptId,
  entry.mentions,
  entry.problem,
  entry.airsAt,
  entry.numbering,
];

const ROWS_A_STATEMENT = 1_000;

/** The list `:rows` as the table `sent`. Reading many columns from binary JSON is three times as quick as from text. */
const SENT = "WITH sent (row) AS MATERIALIZED (SELECT jsonb(value) FROM json_each(:rows))";

/** Inserts or updates rows, each given as its id and then its values in the order of `columns`. A row keeps its owner. */
export const saveRows = <A>(
  connection: Connection,
  target: { readonly table: "plays" | "marks"; readonly columns: readonly string[]; readonly owner: number },
  values: readonly A[],
  toRow: (value: A, index: number) => readonly unknown[],
): void => {
  const { table, columns, owner } = target;
  for (let start = 0; start < values.length; start += ROWS_A_STATEMENT) {
    const rows = values.slice(start, start + ROWS_A_STATEMENT).map((value, index) => toRow(value, start + index));
    // Reading a value out of the JSON costs as much as storing it, so columns that no row fills are left out.
    const filled = ["id", ...columns].flatMap((name, at) =>
      rows.some((row) => row[at] !== undefined) ? { name, at } : [],
    );
    const into = `INTO ${table} (${filled.map(({ name }) => name)}, owner) SELECT ${filled.map((_, at) => `row ->> '$[${at}]'`)}`;
    // A mark takes the place of any other of its item. A play keeps its row, which its sources hang from.
    const write =
      table === "marks"
        ? `REPLACE ${into}, coalesce((SELECT owner FROM marks WHERE id = row ->> '$[0]'), :owner) FROM sent`
        : `INSERT ${into}, :owner FROM sent WHERE true
          ON CONFLICT (id) DO UPDATE SET (${columns}) = (${columns.map((name) => `excluded.${name}`)})`;
    connection.run(`${SENT} ${write}`, { owner, rows: toJson(rows.map((row) => filled.map(({ at }) => row[at]))) });
  }
};

export const deleteRows = (connection: Connection, table: string, ids: readonly number[]): void => {
  if (ids.length > 0) connection.run(`DELETE FROM ${table} WHERE ${inList("id", "ids")}`, { ids: toJson(ids) });
};
