import { HIDDEN_DELIVERIES } from "../../domain/diary/play.js";
import type { Connection } from "./connection.js";

/** Whose entries a transaction sees. */
export interface View {
  readonly connection: Connection;
  /** An SQL condition on the `owner` column. */
  readonly owned: string;
  /** Whom a new entry belongs to. */
  readonly newOwner: number;
}

/** An SQL condition for the plays that the user should see. The `+` keeps SQLite from choosing a poor index. */
export const VISIBLE: string = `+withdrawn = 0 AND +delivery NOT IN ('${HIDDEN_DELIVERIES.join("', '")}')`;

export const inList = (column: string, parameter: string): string =>
  `${column} IN (SELECT value FROM json_each(:${parameter}))`;
