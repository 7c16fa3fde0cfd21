import * as Predicate from "effect/Predicate";
import { slugOf } from "../catalogue/ids.js";
import type { SampleItem } from "./items.js";

const wordsOf = (text: string): readonly string[] => slugOf(text.replace(/['’.]/g, "")).split("-").filter(Boolean);

const texts = new WeakMap<SampleItem, string>();

/** Every word that the item can be found by, between spaces. */
const textOf = (item: SampleItem): string => {
  const names = (): string => [...Object.values(item.labels), ...(item.aliases ?? []), item.description].join(" ");
  const text = texts.get(item) ?? ` ${wordsOf(names()).join(" ")} `;
  texts.set(item, text);
  return text;
};

const states = (item: SampleItem, statements: ReadonlySet<string>): boolean =>
  Object.entries(item.claims).some(([property, claims]) =>
    claims.some(({ value }) => statements.has(`${property}=${Predicate.hasProperty(value, "id") ? value.id : value}`)),
  );

/** The text of a search, without its filter. */
export const searchText = (query: string): string => query.replace(/haswbstatement:\S+/g, "").trim();

/**
 * Every word must match, and a typo is not forgiven. Exact labels come first. As on Wikidata, `-word` and `NOT word`
 * exclude, `OR` gives alternatives, and another `keyword:` is a filter that no sample passes.
 */
export const searchItems = (items: Iterable<SampleItem>, query: string): readonly SampleItem[] => {
  const filter = /haswbstatement:(\S+)/.exec(query)?.[1];
  const statements = new Set(filter?.split("|"));
  const text = searchText(query);
  if (/\b[a-z]+:\S/.test(text)) return [];
  const alternatives = text.split(" OR ").map((part) =>
    part
      .replaceAll("NOT ", "-")
      .split(/\s+/)
      .flatMap((term) => wordsOf(term).map((word) => ({ word: ` ${word} `, isWanted: !/^[-!]/.test(term) }))),
  );
  const isExact = ({ labels }: SampleItem): number =>
    Number(Object.values(labels).some((label) => wordsOf(label).join() === wordsOf(text).join()));
  return [...items]
    .filter((item) =>
      alternatives.some((terms) => terms.every(({ word, isWanted }) => textOf(item).includes(word) === isWanted)),
    )
    .filter((item) => filter === undefined || states(item, statements))
    .map((item) => ({ item, rank: text === "" ? 0 : isExact(item) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ item }) => item);
};
