import { gzipSync } from "node:zlib";
import { type MovieSpec, sampleMovie } from "../catalogue/builders.js";
import { defaultCatalogue } from "../catalogue/default-catalogue.js";
import type { SampleCatalogue, SampleMovie, SampleShow } from "../catalogue/sample.js";
import { createFaults, type Faults, rateLimit } from "../faults.js";
import { type LoggedRequest, type Loopback, type Reply, startLoopback } from "../loopback.js";
import { entityBody, itemOf, type SampleItem } from "./items.js";
import { searchItems, searchText } from "./search.js";

export interface WikidataStandIn extends Loopback, Faults {
  /** Adds a film. `changes` replaces its labels or its article, and its claims property by property. */
  addMovie(spec: MovieSpec, changes?: Partial<SampleItem>): SampleItem;
  /** Adds an item of any kind, or replaces the one with its id. */
  addItem(item: SampleItem): void;
  itemOf(title: SampleMovie | SampleShow): SampleItem;
  /** Deletes an item or, given another, merges it into that one. */
  remove(id: string, mergedInto?: string): void;
}

type Query = LoggedRequest["query"];

const MOST_VALUES = 50;
const MAX_TEXT_LENGTH = 300;
const ALL_PROPS = "labels|descriptions|aliases|sitelinks|claims";
const WITH_CONTACT = /^\S+\/\S+ \(.*(https?:\/\/|\S@\S).*\)/;

const error = (code: string): object => ({ error: { code, info: `The stand-in refuses this request: ${code}.` } });

/** A stand-in for Wikidata's Action API on a free loopback port. It serves made-up data. */
export const startWikidataStandIn = async (
  options: { readonly now?: () => number; readonly catalogue?: SampleCatalogue } = {},
): Promise<WikidataStandIn> => {
  const { now, catalogue = defaultCatalogue() } = options;
  const items = new Map<string, SampleItem>();
  const removed = new Map<string, string | undefined>();
  const taken = new WeakSet<object>();
  const { meet, ...faults } = createFaults();
  const secondsToWait = rateLimit(60_000);

  /** The shared catalogue may have grown since the last request. */
  const takeNewTitles = (): void => {
    for (const title of [...catalogue.movies, ...catalogue.shows].filter((each) => !taken.has(each))) {
      const item = itemOf(title);
      taken.add(title);
      if (!items.has(item.id) && !removed.has(item.id)) items.set(item.id, item);
    }
  };

  const search = ({ srsearch = "", srlimit = "10" }: Query): object => {
    if ([...searchText(srsearch)].length > MAX_TEXT_LENGTH) return error("cirrussearch-query-too-long");
    const hits = searchItems(items.values(), srsearch);
    const page = hits
      .slice(0, Number(srlimit))
      .map(({ id, description }) => ({ title: id, size: null, snippet: description }));
    return { batchcomplete: true, query: { searchinfo: { totalhits: hits.length }, search: page } };
  };

  const entities = ({ ids, titles = "", props = ALL_PROPS, languages }: Query): object => {
    const keys = (ids ?? titles).split("|");
    if (keys.length > MOST_VALUES) return error("toomanyvalues");
    if (ids !== undefined && keys.some((id) => !/^Q[1-9]\d*$/.test(id))) return error("no-such-entity");
    const asked = new Set(keys);
    const articles =
      ids === undefined ? [...items.values()].filter(({ article }) => article && asked.has(article)) : [];
    const entries = keys.map((key, index) => {
      const item =
        ids === undefined ? articles.find(({ article }) => article === key) : items.get(removed.get(key) ?? key);
      if (item) return [ids === undefined ? item.id : key, entityBody(item, props.split("|"), languages?.split("|"))];
      return ids === undefined
        ? [-1 - index, { site: "enwiki", title: key, missing: "" }]
        : [key, { id: key, missing: "" }];
    });
    return { entities: Object.fromEntries(entries), success: 1 };
  };

  const answer = (request: LoggedRequest): Reply => {
    const { path, query, headers } = request;
    if (!headers["user-agent"]) return { status: 403, body: "Please set a user-agent." };
    const seconds = secondsToWait(request, WITH_CONTACT.test(headers["user-agent"]) ? 200 : 10);
    if (seconds > 0)
      return { status: 429, headers: { "retry-after": String(seconds) }, body: "You are making too many requests." };
    if (path !== "/w/api.php") return { status: 404, body: "Not found" };
    takeNewTitles();
    const action =
      query.action === "wbgetentities" ? entities : query.list === "search" ? search : () => error("badvalue");
    const body = action(query);
    if (!headers["accept-encoding"]?.includes("gzip")) return { status: 200, body };
    const zipped = { "content-type": "application/json; charset=utf-8", "content-encoding": "gzip" };
    return { status: 200, headers: zipped, body: gzipSync(JSON.stringify(body)) };
  };

  return {
    ...(await startLoopback((request) => meet(request) ?? answer(request), now)),
    ...faults,
    itemOf,
    addItem: (item) => void items.set(item.id, item),
    addMovie: (spec, changes = {}) => {
      const plain = itemOf(sampleMovie(spec));
      const item = { ...plain, ...changes, claims: { ...plain.claims, ...changes.claims } };
      items.set(item.id, item);
      return item;
    },
    remove: (id, mergedInto) => {
      items.delete(id);
      removed.set(id, mergedInto);
    },
  };
};
