import { type Item, titleKey } from "../../domain/diary/watch.js";
import type { Title } from "../../domain/titles/title.js";
import type { Tables } from "../ports/diary-store.js";

export const distinctTitles = (items: readonly Item[]): readonly Title[] => [
  ...new Map(items.map(({ title }) => [titleKey(title), title])).values(),
];

/** The items with the diary's own record of each title, brought up to date. */
export const withKeptTitles = <I extends Item>({ titles }: Tables, items: readonly I[]): readonly I[] => {
  const given = distinctTitles(items);
  const records = titles.keepAll(given, { refresh: true });
  const kept = new Map(given.map((title, index) => [titleKey(title), records[index]]));
  return items.map((item) => ({ ...item, title: kept.get(titleKey(item.title)) ?? item.title }));
};
