import { simplified } from "../simplified.js";

/** Words and what each stands for. */
export interface Lexicon<Meaning> {
  readonly words: readonly string[];
  /** A regex source that matches any one of the words. */
  readonly pattern: string;
  readonly meaningOf: (word: string | undefined) => Meaning | undefined;
}

/** Each entry is its spellings, divided by `|`, and their meaning. */
export const lexicon = <Meaning>(entries: readonly (readonly [string, Meaning])[]): Lexicon<Meaning> => {
  const meanings = new Map(
    entries.flatMap(([spellings, meaning]) =>
      simplified(spellings)
        .split("|")
        .map((word) => [word, meaning] as const),
    ),
  );
  const words = [...meanings.keys()];
  return { words, pattern: `(?:${words.join("|")})`, meaningOf: (word) => meanings.get(word ?? "") };
};

/** A lexicon whose entries mean 1, 2, 3 and so on. */
export const numbered = (spellings: readonly string[]): Lexicon<number> =>
  lexicon(spellings.map((entry, index) => [entry, index + 1]));
