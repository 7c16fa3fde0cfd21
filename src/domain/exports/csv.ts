import { guard } from "./formula-guard.js";
import { listToCell } from "./list-cell.js";

export type Value = string | number | readonly string[] | undefined;

const cell = (value: Value): string => {
  if (value === undefined || typeof value === "number") return String(value ?? "");
  const text = guard(typeof value === "string" ? value : listToCell(value));
  // Semicolons and tabs are quoted too, since some spreadsheets split on them.
  return /[",;]|[^\S ]| $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
};

export const csvLine = (values: readonly Value[]): string => `${values.map(cell).join(",")}\r\n`;
