import type { Reply } from "../../loopback.js";
import { episodesOf, ITEM_TYPES, type Item, type Title, titleItem } from "../item.js";
import { paged } from "../paging.js";
import { type Call, ok, publicGet, type Route } from "../route.js";
import { itemJson } from "../shapes.js";

/** Every hit gets this score, which is past the safe integers, as on Trakt. */
const TIED_SCORE = 578_730_123_365_712_000;
const MOST_EXACT_HITS = 3;

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const wordsAsked = ({ query: { query = "" }, switches }: Call): string[] =>
  switches.searchSyntax && /(?<!\\)[+\-!(){}[\]^"~*?:/]/.test(query) ? [] : wordsOf(query);

const knownNames = new WeakMap<Title, string[][]>();

/** The words of each name: the title, the original title, then aliases and translations. */
const namesOf = (title: Title): string[][] => {
  const names =
    knownNames.get(title) ??
    [title.title, title.originalTitle, ...title.aliases, ...Object.values(title.translations)].map(wordsOf);
  knownNames.set(title, names);
  return names;
};

const isCalled = (title: Title, words: readonly string[]): boolean =>
  namesOf(title)
    .slice(0, 2)
    .some((name) => name.length === words.length && name.every((word, index) => word === words[index]));

const hitsOfType = ({ titles }: Call, type: string, words: readonly string[]): Item[] => {
  const holdsAll = (name: readonly string[]) => words.length > 0 && words.every((word) => name.includes(word));
  if (type === "movie" || type === "show") {
    return titles
      .ofType(type)
      .filter((title) => namesOf(title).some(holdsAll))
      .map(titleItem);
  }
  if (type !== "episode") return [];
  return titles.catalogue.shows
    .flatMap((title) => episodesOf({ type: "show", title }))
    .filter(({ title, episode }) => holdsAll(wordsOf(`${title.title} ${episode.title}`)));
};

const hitJson = (item: Item, call: Call): object => ({ score: TIED_SCORE, ...itemJson(item, call) });

/** Trakt's first hit cannot be trusted, so here the likeliest comes last. Filters are ignored, as they are there. */
const broad = (call: Call): Reply => {
  const words = wordsAsked(call);
  const exactness = (item: Item) => Number(isCalled(item.title, words));
  const hits = [...new Set(call.params.types?.split(","))]
    .flatMap((type) => hitsOfType(call, type, words))
    .sort((a, b) => exactness(a) - exactness(b) || a.title.votes - b.title.votes);
  const toJson = (item: Item) => hitJson(item, call);
  return call.switches.searchCap === 50
    ? paged(call, hits.slice(0, 50), toJson, { usual: 50, most: 50 })
    : paged(call, hits, toJson);
};

const exact = (call: Call): Reply => {
  const words = wordsAsked(call);
  const hits = hitsOfType(call, call.params.type ?? "", words)
    .filter(({ title }) => isCalled(title, words))
    .sort((a, b) => a.title.votes - b.title.votes);
  return ok(hits.slice(-MOST_EXACT_HITS).map((item) => hitJson(item, call)));
};

const byId = (call: Call): Reply => {
  const { service = "", id } = call.params;
  const asked = service === "imdb" ? undefined : call.query.type?.split(",");
  const hits = ITEM_TYPES.filter((type) => type !== "season" && (asked?.includes(type) ?? true)).flatMap(
    (type) => call.titles.byId(type, service, id) ?? [],
  );
  return ok(hits.map((item) => ({ score: null, ...itemJson(item, call) })));
};

export const searchRoutes: readonly Route[] = [
  publicGet("/search/(?<service>trakt|imdb|tmdb|tvdb)/(?<id>[^/]+)", byId),
  publicGet("/search/(?<type>movie|show)/exact", exact),
  publicGet("/search/(?<types>((movie|show|episode|person|list),?)+)", broad),
];
