import { isReleaseYear } from "../titles/query.js";
import { bare } from "./words.js";

export interface Naming {
  readonly title: string;
  readonly year?: number;
}

/** The year that '86 or 86年 stands for. */
export const fullYear = (digits: string): number => Number(digits) + (Number(digits) < 30 ? 2000 : 1900);

const withFullYear = (typed: string): string =>
  typed.replace(
    / from ['’](\d\d)$| ?[(（](?:['’](\d\d)|(\d\d)年版?)[)）]$/,
    (_, from, english, cjk) => ` (${fullYear(from ?? english ?? cjk)})`,
  );

/** A year in brackets is a year. A bare one is first of all part of the title, as in "Blade Runner 2049". */
export const namingsOf = (typed: string): readonly Naming[] => {
  const [, title, bracketed, told, plain] =
    /^(.+?)(?: ?[(（](\d{4})年?版?[)）]|(?:,| from|，) ?(\d{4})| (\d{4}))$/.exec(withFullYear(typed)) ?? [];
  const year = Number(bracketed ?? told ?? plain);
  if (title === undefined || !isReleaseYear(year)) return [{ title: typed }];
  const dated = { title: bare(title), year };
  return bracketed === undefined ? [{ title: typed }, dated] : [dated];
};
