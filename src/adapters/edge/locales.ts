import { readdirSync, readFileSync } from "node:fs";
import type { Language } from "../../services/ports/configuration.js";

// What ships reads no file: scripts/build.mjs replaces this module with one that holds the texts. So export nothing else.

/** The parsed files of `locales/<language>`. */
export const areasIn = (language: Language): readonly object[] => {
  const folder = new URL(`../../../locales/${language}/`, import.meta.url);
  return readdirSync(folder).map((file) => JSON.parse(readFileSync(new URL(file, folder), "utf8")));
};
