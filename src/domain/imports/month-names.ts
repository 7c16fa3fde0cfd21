import { Info } from "luxon";
import { keyword } from "./cells.js";

const LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "da"];

const namesByLanguage = new Map<string, readonly (readonly string[])[]>();

const namesIn = (locale: string): readonly (readonly string[])[] => {
  const names =
    namesByLanguage.get(locale) ??
    (["long", "short"] as const).map((length) => Info.monthsFormat(length, { locale }).map(keyword));
  namesByLanguage.set(locale, names);
  return names;
};

/** From 1 to 12, for a month's name or its first three letters or more. */
export const monthNamed = (word: string): number | undefined => {
  const key = keyword(word);
  if (key.length < 3) return undefined;
  const fits = (name: string): boolean => name.startsWith(key);
  for (const locale of LANGUAGES) {
    for (const names of namesIn(locale)) {
      const first = names.findIndex(fits);
      if (first >= 0 && first === names.findLastIndex(fits)) return first + 1;
    }
  }
  return undefined;
};
