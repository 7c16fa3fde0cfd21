import type { Language } from "./rule.js";
import { partsOf } from "./splits.js";
import { bare, fold } from "./words.js";

/** A sentence without the two ratings that end it, as in "the former 6/10, the latter 7/10". */
export interface PairedRatings {
  readonly text: string;
  readonly ratings: readonly number[];
}

const PAIRS: Readonly<Record<Language, readonly RegExp[]>> = {
  en: [
    /[,.;:–—-] ?(?:i )?(?:gave )?(?:the )?(?:former|first(?: one)?) (?:was |gets |is )?(.{1,24}?),?(?: and| but)? (?:the )?(?:latter|second(?: one)?) (?:was |gets |is )?(.{1,24})$/,
    /[,.;:–—-] ?(?:i )?(?:gave them )?([^,.;]{1,16}?) and (.{1,16}?),? respectively$/,
  ],
  zh: [
    /[,。;](?:前者|前一部|第一部)(.{1,8}?)[,、; ]?(?:后者|后一部|第二部)(.{1,8})$/,
    /[,。;]分别是?(.{1,8}?)[和、,](.{1,8})$/,
  ],
  ja: [
    /[、。](?:前者|1本目)[はが]?(.{1,8}?)で?[、。 ]?(?:後者|2本目)[はが]?(.{1,10})$/,
    /[、。]それぞれ(.{1,8}?)[と、](.{1,10})$/,
  ],
};

const ratingIn = (words: string, language: Language): number | undefined => {
  const [part, another] = partsOf(words.replace(/^an? /, "gave it a "), language) ?? [];
  return another ? undefined : part?.facts.rating;
};

export const pairedRatings = (text: string, language: Language): PairedRatings | undefined => {
  const folded = fold(text, { simplify: language === "zh" });
  const match = PAIRS[language].map((pattern) => pattern.exec(folded)).find((each) => each !== null);
  const ratings = match?.slice(1).flatMap((words) => ratingIn(words, language) ?? []);
  return match && ratings?.length === 2 ? { text: bare(text.slice(0, match.index)), ratings } : undefined;
};
