import { createFaults } from "../faults.js";
import { type LoggedRequest, type Reply, startLoopback } from "../loopback.js";
import {
  instantOf,
  locate,
  type MediaServerStandIn,
  type SampleVideo,
  type ServerOptions,
  type ServerPlaySpec,
  USERS,
} from "./library.js";

export type PlexStandIn = MediaServerStandIn<ServerPlaySpec>;

interface Row {
  readonly accountID: number;
  readonly viewedAt: number;
}

const accountOf = (user: string): number => (user === "owner" ? 1 : 1_000_000 + USERS.indexOf(user));
const tokenOf = (user: string): string => `plex-token-of-${user}`;
const container = (MediaContainer: object): Reply => ({ status: 200, body: { MediaContainer } });
const keyOf = ({ type, ids }: SampleVideo): string => `${type === "movie" ? 1 : 2}${ids.trakt}`;
const guids = ({ imdb, tmdb, tvdb }: Omit<SampleVideo["ids"], "slug">): object[] =>
  Object.entries({ imdb, tmdb, tvdb }).map((pair) => ({ id: pair.join("://") }));

/** A stand-in for Plex on a free loopback port. Its history has a row for each play, and outlives the library. */
export const startPlexStandIn = async (options: ServerOptions = {}): Promise<PlexStandIn> => {
  const { meet, ...faults } = createFaults();
  const limit = { pageSize: Number.POSITIVE_INFINITY };
  const rows: Row[] = [];
  const library = new Map<string, { readonly of: string; readonly body: object }>();

  const history = ({ query, headers }: LoggedRequest, me: string): Reply => {
    const account = me === "owner" ? query.accountID : accountOf(me);
    const found = rows
      .filter((row) => row.accountID === Number(account ?? row.accountID))
      .filter(({ viewedAt }) => viewedAt >= Number(query["viewedAt>"] ?? 0))
      .sort((a, b) => (query.sort === "viewedAt:desc" ? b.viewedAt - a.viewedAt : 0));
    const [start, size] = [Number(headers["x-plex-container-start"]), Number(headers["x-plex-container-size"])];
    const page = Number.isNaN(start + size) ? found : found.slice(start, start + Math.min(size, limit.pageSize));
    return container({ size: page.length, totalSize: found.length, Metadata: page.length > 0 ? page : undefined });
  };

  const answer = (request: LoggedRequest): Reply => {
    const { path, headers, query } = request;
    const me = USERS.find((user) => tokenOf(user) === headers["x-plex-token"]);
    if (me === undefined) return { status: 401, body: "<html><body><h1>401 Unauthorized</h1></body></html>" };
    if (headers.accept !== "application/json") return { status: 200, body: '<MediaContainer size="0"/>' };
    if (path === "/status/sessions/history/all") return history(request, me);
    if (path === "/accounts") {
      const Account = [{ id: 0, name: "" }, ...USERS.map((name) => ({ id: accountOf(name), name }))];
      return me === "owner" ? container({ size: Account.length, Account }) : { status: 403 };
    }
    const keys = /^\/library\/metadata\/([\d,]+)$/.exec(path)?.[1]?.split(",") ?? [];
    const hidden = query.includeGuids === "1" ? {} : { Guid: undefined };
    const Metadata = keys.flatMap((key) => library.get(key) ?? []).map(({ body }) => ({ ...body, ...hidden }));
    return Metadata.length > 0 ? container({ size: Metadata.length, Metadata }) : { status: 404 };
  };

  const play: PlexStandIn["play"] = (spec) => {
    const { title, episodes } = locate(options, spec);
    const [key, { type, year, runtime }] = [keyOf(title), title];
    const shelve = (ratingKey: string, facts: object): unknown =>
      library.set(ratingKey, { of: title.title, body: { ratingKey, ...facts } });
    const log = (facts: object): unknown => {
      const row = { historyKey: `/status/sessions/history/${rows.length + 1}`, ...facts };
      const viewedAt = Math.floor(instantOf(options, spec) / 1000);
      return rows.push({ ...row, viewedAt, accountID: accountOf(spec.user ?? "owner"), ...spec.fields });
    };

    shelve(key, {
      type,
      year,
      duration: (runtime ?? 0) * 60_000,
      guid: `plex://${type}/${key}`,
      Guid: guids(title.ids),
    });
    if (title.type === "movie")
      log({ type, ratingKey: key, title: title.title, originallyAvailableAt: title.released });
    for (const episode of episodes) {
      const ratingKey = `3${episode.ids.trakt}`;
      const file = `/shows/${title.ids.slug}/s${spec.season}e${spec.episode}.mkv`;
      shelve(ratingKey, { type: "episode", Guid: guids(episode.ids), Media: [{ Part: [{ file }] }] });
      log({
        type: "episode",
        ratingKey,
        title: episode.title,
        grandparentTitle: title.title,
        grandparentKey: `/library/metadata/${key}`,
        parentIndex: episode.season,
        index: episode.number,
        originallyAvailableAt: episode.firstAired?.slice(0, 10),
      });
    }
  };

  return {
    ...(await startLoopback((request) => meet(request) ?? answer(request), options.now)),
    ...faults,
    token: tokenOf("owner"),
    tokenOf,
    limit,
    play,
    remove: (name) => {
      for (const [key, { of }] of library) if (of === name) library.delete(key);
    },
  };
};
