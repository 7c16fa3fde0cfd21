import { isReleaseYear } from "../titles/query.js";
import type { TitleKind } from "../titles/title.js";
import { bare } from "./words.js";

/** A title, less the words around it that only describe it. */
export interface Naming {
  readonly title: string;
  readonly kind?: TitleKind;
  readonly year?: number;
  /** "all of X". */
  readonly isWhole?: boolean;
}

type Step = (naming: Naming) => readonly Naming[];

const KIND =
  /^(?:the (?:(movie|film)|(?:tv )?(?:show|series))[:,]? |(电影|映画)(?=\uFFFC| |の)の?|(?:电视剧|ドラマ|アニメ)(?=\uFFFC| |の)の?)/i;

/** Describing words written with capitals, as in "All of Us Strangers", are more likely the title's own. */
const bothWays = (words: string, described: Naming, asTyped: Naming): readonly Naming[] =>
  /\p{Lu}/u.test(words.replace("TV", "")) ? [asTyped, described] : [described, asTyped];

const readWhole: Step = (naming) => {
  const [, words, title] = /^(all of )(.+)$/i.exec(naming.title) ?? [];
  return words && title ? bothWays(words, { ...naming, title, isWhole: true }, naming) : [naming];
};

const readKind: Step = (naming) => {
  const words = KIND.exec(naming.title);
  const title = bare(naming.title.slice(words?.[0].length));
  if (words === null || title === "") return [naming];
  return bothWays(words[0], { ...naming, title, kind: (words[1] ?? words[2]) ? "movie" : "show" }, naming);
};

/** A year in brackets is a year. A bare one is first of all part of the title, as in "Blade Runner 2049". */
const readYear: Step = (naming) => {
  const [, title, bracketed, plain] = /^(.+?)(?: ?[(（](\d{4})[)）]| (?:from )?(\d{4}))$/.exec(naming.title) ?? [];
  const year = Number(bracketed ?? plain);
  if (title === undefined || !isReleaseYear(year)) return [naming];
  const dated = { ...naming, title: bare(title), year };
  return bracketed === undefined ? [naming, dated] : [dated];
};

export const namingsOf = (title: string): readonly Naming[] => readWhole({ title }).flatMap(readKind).flatMap(readYear);
