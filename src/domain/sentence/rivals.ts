import { isDangling } from "./owners.js";
import { type Part, says } from "./parts.js";
import { isQuotation } from "./quotes.js";
import { lacksTitle, type Split, splitsOf } from "./splits.js";
import { hasCapital, plainWords } from "./words.js";

// Which splits besides the likeliest are worth a catalogue's search.

/** A few titles hold these: "Open Season 2", "Star Wars Episode 4", "9 to 5". */
const TITLE_LIKE =
  /^(?:(?:season|series|episode) \w+|\d+x\d+|[se]\d|(?:the )?(?:next|first) .+|\d[^a-z]*|\d+ (?:to|and) \d+)$/i;

/** Parts that no title holds, or none when their case sets them apart, as in "Heat last night". */
const isSetApart = (part: Part, title: string): boolean => {
  const { facts, words } = part;
  if (facts.verb || (facts.numbers && !TITLE_LIKE.test(words)) || (facts.rating && /[/★⭐分点星]/.test(words)))
    return true;
  const isTold = says([part], "when", "with", "rating", "rewatch", "role", "numbers") || /^\D/.test(facts.note ?? "");
  return isTold && hasCapital(title) && !hasCapital(words) && plainWords(words).length > 0;
};

/** A title may end inside a date, a count, a remark or a list of names: "Apollo 13 March 2024", "station eleven eps 4-6". */
const isDivisible = ({ facts, words }: Part): boolean =>
  facts.with !== undefined ||
  facts.note !== undefined ||
  facts.role === "next" ||
  (facts.when !== undefined && !words.endsWith(" ago"));

const isRival = (later: Split, first: Split): boolean => {
  const end = later.start + later.title.length;
  if (later === first || isDangling(later.title) || isQuotation(first.title)) return false;
  if (later.start >= first.start + first.title.length || end <= first.start) return lacksTitle(first);
  const taken = first.parts.filter((part) => part.start < end && part.end > later.start);
  return (
    first.unsure !== undefined ||
    taken.every((part) => (part.end > end ? isDivisible(part) : !isSetApart(part, first.title)))
  );
};

/** The splits that give the title more or fewer words than the first does, nearest first. */
export const rivalsOf = (first: Split, splits: readonly Split[]): readonly Split[] => {
  const distance = ({ title }: Split): number => Math.abs(title.length - first.title.length);
  const losesEpisodes = ({ parts }: Split): number => Number(says(first.parts, "numbers") && !says(parts, "numbers"));
  return splits
    .filter((split) => isRival(split, first))
    .sort((a, b) => losesEpisodes(a) - losesEpisodes(b) || distance(a) - distance(b));
};

/** The verb may open a title: "Saw II", "I Saw the TV Glow". This is the split with another verb put before it. */
export const titledSaw = (text: string): Split | undefined => {
  if (!/^saw (?:[ivx]+|\d|3d)(?: |$)/i.test(text) && !/^(?:I )?Saw\b/.test(text)) return undefined;
  const verb = "seen ";
  const [split] = splitsOf(verb + text, "en");
  const shifted = (part: Part): Part => ({ ...part, start: part.start - verb.length, end: part.end - verb.length });
  return split && { ...split, start: 0, parts: split.parts.map(shifted) };
};
