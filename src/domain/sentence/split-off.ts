import { type Phrase, phrase } from "../phrase.js";
import type { Reading, Readings } from "./reading.js";
import { bare } from "./words.js";

/** For a title that no catalogue has checked: the words beside it that might have been its own. */
export const splitOffNotes = (taken: Reading, readings: Readings): readonly Phrase[] => {
  // A year shows where the title ends.
  if (taken.year !== undefined) return [];
  const [longest] = readings
    .map(({ title }) => title)
    .filter((title) => title !== taken.title && title.includes(taken.title))
    .sort((a, b) => b.length - a.length);
  const beside = longest?.split(taken.title).map(bare) ?? [];
  const details = [...(taken.with ?? []), taken.where, taken.note].flatMap((detail) => detail ?? []);
  const words = [...beside, ...details.filter((detail) => !longest?.includes(detail))].filter((each) => each !== "");
  return words.length === 0 ? [] : [phrase("notes.split_off", { title: taken.title, words: words.join(" … ") })];
};
