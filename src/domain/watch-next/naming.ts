import type { TextKey } from "../phrase.js";
import { type Phrase, phrase } from "../phrase.js";
import { type Title, titleLabel } from "../titles/title.js";

const MOST_NAMES_IN_A_NOTE = 5;

/** A note that names the first few titles and counts the rest. There is none for no titles. */
export const naming = (key: TextKey, titles: readonly Title[]): readonly Phrase[] => {
  const names = titles.slice(0, MOST_NAMES_IN_A_NOTE).map(titleLabel).join(", ");
  const more = titles.length - MOST_NAMES_IN_A_NOTE;
  return titles.length === 0 ? [] : [phrase(key, { titles: more > 0 ? `${names} (+${more})` : names })];
};
