import { readdirSync, readFileSync } from "node:fs";
import type { Language } from "../../services/ports/configuration.js";

// In what ships, scripts/build.mjs replaces this module with what `areasIn` returns. So it may export nothing else.

/** The parsed files of `locales/<language>`. */
export const areasIn = (language: Language): readonly object[] => {
  const folder = new URL(`../../../locales/${language}/`, import.meta.url);
  return readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8")));
};
