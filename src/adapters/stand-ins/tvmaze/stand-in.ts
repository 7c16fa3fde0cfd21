import { distance } from "fastest-levenshtein";
import { type ShowSpec, sampleShow } from "../catalogue/builders.js";
import { defaultCatalogue } from "../catalogue/default-catalogue.js";
import { slugOf } from "../catalogue/ids.js";
import type { SampleCatalogue, SampleShow } from "../catalogue/sample.js";
import { createFaults, type Faults, rateLimit } from "../faults.js";
import { type LoggedRequest, type Loopback, type Reply, startLoopback } from "../loopback.js";
import { akasOf, episodeBodies, type Listing, showBody, type TvmazeQuirks, tvmazeId } from "./shapes.js";

export interface TvmazeStandIn extends Loopback, Faults {
  /** Adds a show. One with the title and year of a show in the catalogue replaces it here only, and keeps its ids. */
  addShow(spec: ShowSpec, quirks?: TvmazeQuirks): SampleShow;
  idOf(show: SampleShow): number;
  /** `requests` in ten seconds are answered. A `bare` 429 has neither Retry-After nor JSON. */
  readonly limit: { requests: number; bare: boolean };
}

const MOST_HITS = 10;

const ok = (body: unknown): Reply => ({ status: 200, body });
const error = (status: number, name: string): Reply => ({ status, body: { name, message: "", code: 0, status } });

/** How many of the query's words the name has, each with up to two typos, less a little for its other words. */
const scoreOf = (query: string, name: string): number => {
  const [asked, words] = [slugOf(query).split("-"), slugOf(name).split("-")];
  const fits = asked.map((word) =>
    Math.max(...words.map((other) => (other === word ? 1 : Number(word.length > 4 && distance(word, other) <= 2) / 2))),
  );
  return fits.reduce((sum, fit) => sum + fit, 0) / asked.length - words.length / 100;
};

const search = (listings: readonly Listing[], query: string): Reply =>
  ok(
    listings
      .map((listing) => {
        const names = [listing.show.title, ...akasOf(listing.show)];
        return { score: Math.max(...names.map((name) => scoreOf(query, name))), listing };
      })
      .filter(({ score }) => score > 0.3)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_HITS)
      .map(({ score, listing }) => ({ score, show: showBody(listing) })),
  );

const lookUp = (listings: readonly Listing[], { query, headers }: LoggedRequest): Reply => {
  const found = listings.find(
    ({ show: { ids }, quirks }) =>
      !quirks.fields?.externals && (ids.imdb === query.imdb || String(ids.tvdb) === query.thetvdb),
  );
  const location = found && `http://${headers.host}/shows/${tvmazeId(found.show)}`;
  return location ? { status: 301, headers: { location }, body: null } : { status: 404, body: null };
};

const showPart = (listing: Listing, part: string | undefined, query: LoggedRequest["query"]): Reply => {
  const parts: Readonly<Record<string, readonly object[] | undefined>> = {
    episodes: episodeBodies(listing, query.specials === "1"),
    akas: akasOf(listing.show).map((name) => ({ name, country: null })),
    nextepisode: undefined,
  };
  if (part !== undefined) return parts[part] ? ok(parts[part]) : error(404, "Not Found");
  const embed = query.embed ?? query["embed[]"];
  if (embed !== undefined && !Object.hasOwn(parts, embed)) return error(400, "Bad Request");
  return ok({ ...showBody(listing), _embedded: embed && parts[embed] && { [embed]: parts[embed] } });
};

const route = (listings: readonly Listing[], request: LoggedRequest): Reply => {
  const { path, query } = request;
  if (path === "/search/shows") return search(listings, query.q ?? "");
  if (path === "/lookup/shows") return lookUp(listings, request);
  const [, id, part] = /^\/shows\/(\d+)(?:\/(\w+))?$/.exec(path) ?? [];
  if (id === undefined) return { status: 404 };
  const listing = listings.find(({ show }) => tvmazeId(show) === Number(id));
  return listing ? showPart(listing, part, query) : error(404, "Not Found");
};

/** A stand-in for TVmaze on a free loopback port. It serves made-up data and holds none of TVmaze's. */
export const startTvmazeStandIn = async (
  options: { readonly now?: () => number; readonly catalogue?: SampleCatalogue } = {},
): Promise<TvmazeStandIn> => {
  const { now, catalogue = defaultCatalogue() } = options;
  const own = new Map<number, Listing>();
  const { meet, ...faults } = createFaults();
  const [limit, secondsToWait] = [{ requests: 20, bare: false }, rateLimit(10_000)];

  const answer = (request: LoggedRequest): Reply => {
    const seconds = secondsToWait(request, limit.requests);
    if (seconds > 0 && limit.bare) return { status: 429, body: "Too Many Requests" };
    if (seconds > 0) return { ...error(429, "Too Many Requests"), headers: { "retry-after": String(seconds) } };
    const shared = catalogue.shows.filter((show) => !own.has(tvmazeId(show))).map((show) => ({ show, quirks: {} }));
    return route([...shared, ...own.values()], request);
  };

  return {
    ...(await startLoopback((request) => meet(request) ?? answer(request), now)),
    ...faults,
    limit,
    idOf: tvmazeId,
    addShow: (spec, quirks = {}) => {
      const show = sampleShow(spec);
      own.set(tvmazeId(show), { show, quirks });
      return show;
    },
  };
};
