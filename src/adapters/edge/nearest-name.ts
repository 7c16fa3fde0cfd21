import { distance } from "fastest-levenshtein";
import { clipped } from "../../domain/text.js";

const MAX_QUOTED = 60;

/** A caller's text cut to a length that is safe to quote back. */
export const shortened = (text: string): string => clipped(text, MAX_QUOTED);

const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

// What models tend to send for an argument whose real name looks nothing like it.
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  date: ["watchedAt", "startDate", "datetime"],
  when: ["watchedAt"],
  name: ["title", "showName", "query", "keyword"],
  title: ["showName", "query", "keyword", "titles"],
  query: ["keyword", "title", "showName"],
  sentence: ["text"],
  from: ["startDate"],
  to: ["endDate"],
  tz: ["timezone"],
  dryrun: ["preview"],
};

/** The known name that the caller most likely meant, as a list of one or none. */
export const nearestName = (sent: string, known: readonly string[]): readonly string[] => {
  const wanted = bare(shortened(sent));
  const synonym = Object.hasOwn(SYNONYMS, wanted) ? SYNONYMS[wanted]?.find((name) => known.includes(name)) : undefined;
  if (synonym) return [synonym];
  const gap = (name: string): number =>
    distance(wanted, bare(name)) / (bare(name).includes(wanted) || wanted.includes(bare(name)) ? 4 : 1);
  return known
    .filter((name) => gap(name) <= Math.max(2, wanted.length / 2))
    .toSorted((a, b) => gap(a) - gap(b))
    .slice(0, 1);
};
