import type { Mark } from "../../domain/diary/mark.js";
import { type Item, itemKey } from "../../domain/diary/watch.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Tables } from "../ports/diary-store.js";

/** The ratings that stand: all of them, or those on the titles of these items. */
export const standingRatings = ({ marks }: Tables, items?: readonly Item[]): readonly Mark[] =>
  marks.select({ list: "ratings", titles: items && distinctTitles(items) }).filter(({ value }) => value > 0);

/** Gives the way to look up the rating of each of these films and episodes. */
export const ratingsOf = (tables: Tables, items: readonly Item[]): ((item: Item) => number | undefined) => {
  const values = new Map(standingRatings(tables, items).map((mark) => [itemKey(mark), mark.value]));
  return (item) => values.get(itemKey(item));
};
