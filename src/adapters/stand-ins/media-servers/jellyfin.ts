import { createFaults } from "../faults.js";
import { type LoggedRequest, type Reply, startLoopback } from "../loopback.js";
import {
  instantOf,
  type Located,
  locate,
  type MediaServerStandIn,
  type SampleVideo,
  type ServerOptions,
  type ServerPlaySpec,
  USERS,
} from "./library.js";

export interface JellyfinPlaySpec extends ServerPlaySpec {
  /** The share of it that was played, from 0 to 1. Default: all. */
  readonly until?: number;
}

export type JellyfinStandIn = MediaServerStandIn<JellyfinPlaySpec>;

interface UserItem {
  readonly user: string;
  readonly title: SampleVideo;
  readonly at: number;
  readonly body: object;
  readonly Played: boolean;
  readonly PlayCount: number;
}

const API_KEY = "jellyfin-stand-in-key";
const TICKS_A_MINUTE = 600_000_000;

const guid = (kind: string, id: number): string => kind + id.toString(16).padStart(31, "0");
const userBody = (Name: string): { Id: string; Name: string } => ({ Id: guid("a", USERS.indexOf(Name)), Name });
const tokenOf = (user: string): string => `jellyfin-token-of-${user}`;
const providerIds = ({ ids }: Pick<SampleVideo, "ids"> | Located["episodes"][number]): object => ({
  Imdb: ids.imdb,
  Tmdb: String(ids.tmdb),
  Tvdb: String(ids.tvdb),
});

const titleBody = (title: SampleVideo): { Id: string } & Record<string, unknown> => ({
  Id: guid(title.type === "movie" ? "b" : "c", title.ids.trakt),
  Type: title.type === "movie" ? "Movie" : "Series",
  Name: title.title,
  ProductionYear: title.year,
  RunTimeTicks: (title.runtime ?? 0) * TICKS_A_MINUTE,
  ProviderIds: providerIds(title),
});

const itemBody = ({ title, episodes }: Located): ReturnType<typeof titleBody> => {
  const [first] = episodes;
  if (first === undefined) return titleBody(title);
  return {
    Id: guid("d", first.ids.trakt),
    Type: "Episode",
    Name: episodes.map((episode) => episode.title).join(" / "),
    PremiereDate: first.firstAired,
    RunTimeTicks: episodes.reduce((sum, { runtime }) => sum + (runtime ?? 0), 0) * TICKS_A_MINUTE,
    ProviderIds: providerIds(first),
    SeriesId: titleBody(title).Id,
    SeriesName: title.title,
    ParentIndexNumber: first.season,
    IndexNumber: first.number,
    IndexNumberEnd: episodes.length > 1 ? episodes.at(-1)?.number : undefined,
  };
};

/** A stand-in for Jellyfin on a free loopback port. As Jellyfin does, it keeps only the last start of each item. */
export const startJellyfinStandIn = async (options: ServerOptions = {}): Promise<JellyfinStandIn> => {
  const { meet, ...faults } = createFaults();
  const [items, limit] = [new Map<string, UserItem>(), { pageSize: Number.POSITIVE_INFINITY }];

  const list = ({ query }: LoggedRequest): Reply => {
    const own = [...items.values()].filter(({ user }) => userBody(user).Id === query.userId);
    const wanted = new Set(query.ids?.split(","));
    const found = query.ids
      ? [...new Set(own.map(({ title }) => title))].map(titleBody).filter(({ Id }) => wanted.has(Id))
      : own
          .filter(({ Played }) => Played || query.isPlayed !== "true")
          .sort((a, b) => (query.sortOrder === "Descending" ? b.at - a.at : a.at - b.at))
          .map(({ body }) => body);
    const StartIndex = Number(query.startIndex ?? 0);
    const size = query.limit ? Math.min(Number(query.limit), limit.pageSize) : found.length;
    const hidden = query.fields?.includes("ProviderIds") ? {} : { ProviderIds: undefined };
    const Items = found.slice(StartIndex, StartIndex + size).map((body) => ({ ...body, ...hidden }));
    return { status: 200, body: { Items, TotalRecordCount: found.length, StartIndex } };
  };

  const answer = (request: LoggedRequest): Reply => {
    const token = /^MediaBrowser Token="(.*)"$/.exec(request.headers.authorization ?? "")?.[1];
    const me = USERS.find((user) => tokenOf(user) === token);
    if (me === undefined && token !== API_KEY) return { status: 401 };
    if (request.path === "/Users/Me") return me ? { status: 200, body: userBody(me) } : { status: 400 };
    if (request.path === "/Users") return { status: 200, body: USERS.map(userBody) };
    if (request.path !== "/Items") return { status: 404 };
    return me && userBody(me).Id !== request.query.userId ? { status: 403 } : list(request);
  };

  return {
    ...(await startLoopback((request) => meet(request) ?? answer(request), options.now)),
    ...faults,
    token: API_KEY,
    tokenOf,
    limit,
    play: (spec) => {
      const { user = "owner", until = 1, fields } = spec;
      const [located, at] = [locate(options, spec), instantOf(options, spec)];
      const item = { ...itemBody(located), ...fields };
      const before = items.get(user + item.Id);
      const state = { Played: until > 0.9 || before?.Played === true, PlayCount: (before?.PlayCount ?? 0) + 1 };
      const UserData = {
        ...state,
        LastPlayedDate: new Date(at).toISOString().replace("Z", "0000Z"),
        // No position is kept near the start, just as at the end.
        PlaybackPositionTicks: until < 0.05 || until > 0.9 ? 0 : Math.round(until * Number(item.RunTimeTicks)),
      };
      items.set(user + item.Id, { user, title: located.title, at, body: { UserData, ...item }, ...state });
    },
    remove: (name) => {
      for (const [key, { title }] of items) if (title.title === name) items.delete(key);
    },
  };
};
