import type { Mark } from "../../domain/diary/mark.js";
import type { Play } from "../../domain/diary/play.js";
import { type Item, itemKey } from "../../domain/diary/watch.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Tables } from "../ports/diary-store.js";
import { type PlayView, viewPlay } from "./play-view.js";

/** The ratings that stand: all of them, or those on the titles of these items. */
export const standingRatings = ({ marks }: Tables, items?: readonly Item[]): readonly Mark[] =>
  marks.select({ list: "ratings", titles: items && distinctTitles(items) }).filter(({ value }) => value > 0);

/** Gives the way to look up the rating of each of these films and episodes. */
export const ratingsOf = (tables: Tables, items: readonly Item[]): ((item: Item) => number | undefined) => {
  const values = new Map(standingRatings(tables, items).map((mark) => [itemKey(mark), mark.value]));
  return (item) => values.get(itemKey(item));
};

/** The plays as replies show them, each with its rating. */
export const viewRated = (tables: Tables, plays: readonly Play[], zone: string): readonly PlayView[] => {
  const ratingOf = ratingsOf(tables, plays);
  return plays.map((play) => viewPlay(play, zone, ratingOf(play)));
};
