import type { Entry } from "./entry.js";
import type { Mention } from "./row.js";

const factsOf = ({ ids, genres }: Mention): string => JSON.stringify([ids, genres]);

/** Lets the episodes of one show share its name, ids and genres, which are a third of a long file's memory. */
export const titleSharer = (): ((entry: Entry) => Entry) => {
  const shows = new Map<string, { readonly facts: string; readonly first: Mention }>();
  return (entry) => {
    if ("skip" in entry || entry.mentions.length > 1 || entry.mentions[0].kind !== "show") return entry;
    const [mention] = entry.mentions;
    const facts = factsOf(mention);
    const known = shows.get(mention.name);
    if (known?.facts !== facts) {
      shows.set(mention.name, { facts, first: mention });
      return entry;
    }
    const { name, ids, genres } = known.first;
    return { ...entry, mentions: [{ ...mention, name, ids, genres }] };
  };
};
