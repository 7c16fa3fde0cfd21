import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import * as Layer from "effect/Layer";
import type { App } from "../adapters/edge/app.js";
import type { Settings } from "../adapters/settings/settings.js";
import { Durable } from "../adapters/sqlite/live.js";
import type { SampleCatalogue } from "../adapters/stand-ins/catalogue/sample.js";
import { type JellyfinStandIn, startJellyfinStandIn } from "../adapters/stand-ins/media-servers/jellyfin.js";
import { type PlexStandIn, startPlexStandIn } from "../adapters/stand-ins/media-servers/plex.js";
import { startTmdbStandIn, type TmdbStandIn } from "../adapters/stand-ins/tmdb/stand-in.js";
import { startTraktStandIn, type TraktStandIn } from "../adapters/stand-ins/trakt/stand-in.js";
import { startTvmazeStandIn, type TvmazeStandIn } from "../adapters/stand-ins/tvmaze/stand-in.js";
import { startWikidataStandIn, type WikidataStandIn } from "../adapters/stand-ins/wikidata/stand-in.js";
import { openApp, type Replacements } from "../app.js";
import { clientFor, type Client as Reeltime } from "../client.js";
import { beginLogin, loginStatus } from "../services/account/login-state.js";
import { createClock, type SettableClock } from "./clock.js";
import { type Answer, callOver, connectInMemory, type ToolReply } from "./connection.js";

export interface HarnessOptions {
  /** Where the clock starts. Default: noon UTC on Wednesday 15 January 2025. */
  readonly now?: Date | string | number;
  /** The environment is never read, so these are all the settings there are. */
  readonly settings?: Partial<Settings>;
  /** Whether the server has a Trakt app, which points at the stand-in. Default: true. */
  readonly trakt?: boolean;
  /** Whether to start logged in. Default: true when there is a Trakt app. */
  readonly login?: boolean;
  /** Whether the server has a TMDB key, which points at the stand-in. Default: false. */
  readonly tmdb?: boolean;
  /** Whether the server is set up to pull from the stand-in of Jellyfin, and of Plex. Default: false. */
  readonly jellyfin?: boolean;
  readonly plex?: boolean;
  /** The films and shows that the stand-ins know. */
  readonly catalogue?: SampleCatalogue;
  /** Given, the client offers elicitation and answers with this. */
  readonly answer?: Answer;
  /** Services to use in place of the standard ones. */
  readonly replacements?: Replacements;
}

export interface Harness {
  /** The SDK's client, connected to the real server. */
  readonly client: Client;
  /** The library's typed client, on the same server and clock. It follows a restart. */
  readonly reeltime: Reeltime;
  /** Runs an Effect such as `runTool(…)` on the same server and clock. Rejects with the Effect's own error. */
  readonly run: App["runPromise"];
  readonly clock: SettableClock;
  readonly trakt: TraktStandIn;
  readonly tmdb: TmdbStandIn;
  /** This and `wikidata` serve when the setting `openCatalogues` is true, and `trakt` is false. */
  readonly tvmaze: TvmazeStandIn;
  readonly wikidata: WikidataStandIn;
  readonly jellyfin: JellyfinStandIn;
  readonly plex: PlexStandIn;
  /** The data folder. */
  readonly home: string;
  readonly call: (
    name: string,
    args?: Readonly<Record<string, unknown>>,
    options?: RequestOptions,
  ) => Promise<ToolReply>;
  /** Goes through the device login, approving it as this user of the stand-in. */
  readonly login: (username?: string) => Promise<void>;
  /** Starts a new server on the same diary and stand-ins, with any options changed. */
  readonly restart: (
    changes?: Pick<HarnessOptions, "settings" | "trakt" | "tmdb" | "jellyfin" | "plex" | "answer" | "replacements">,
  ) => Promise<void>;
  readonly close: () => Promise<void>;
}

export const createHarness = async (initial: HarnessOptions = {}): Promise<Harness> => {
  const { clock, layer } = createClock(initial.now ?? "2025-01-15T12:00:00Z");
  const defaults = Layer.merge(layer, Layer.succeed(Durable, false));
  const trakt = await startTraktStandIn({ now: clock.now, catalogue: initial.catalogue });
  const shared = { now: clock.now, catalogue: trakt.catalogue };
  const [tmdb, tvmaze, wikidata, jellyfin, plex] = await Promise.all([
    startTmdbStandIn(shared),
    startTvmazeStandIn(shared),
    startWikidataStandIn(shared),
    startJellyfinStandIn(shared),
    startPlexStandIn(shared),
  ]);
  const home = initial.settings?.home ?? (await mkdtemp(join(tmpdir(), "reeltime-")));
  let options = initial;

  const start = async (): Promise<{ app: App; client: Client; stop: () => Promise<void> }> => {
    const settings: Partial<Settings> = {
      // Always set, so that no choice of options can reach a real service.
      traktApiBaseUrl: trakt.url,
      tvmazeBaseUrl: tvmaze.url,
      wikidataBaseUrl: wikidata.url,
      ...(options.trakt === false ? {} : { traktClientId: trakt.clientId }),
      ...(options.tmdb || options.settings?.tmdbApiKey ? { tmdbBaseUrl: tmdb.url, tmdbApiKey: tmdb.apiKey } : {}),
      ...(options.jellyfin && { jellyfinUrl: jellyfin.url, jellyfinToken: jellyfin.tokenOf("owner") }),
      ...(options.plex && { plexUrl: plex.url, plexToken: plex.token }),
      ...options.settings,
      home,
    };
    const app = openApp(settings, {
      environment: { LANG: "en" },
      timezone: "UTC",
      defaults,
      replacements: options.replacements,
    });
    const client = await connectInMemory(app, options.answer);
    return { app, client, stop: () => client.close().then(app.close) };
  };
  let server = await start();

  const call: Harness["call"] = (name, args, requestOptions) => callOver(server.client, name, args, requestOptions);

  // Not through the `authenticate` tool, which read-only mode and a choice of toolsets may hide.
  const login: Harness["login"] = async (username) => {
    await server.app.run(beginLogin);
    trakt.approve(undefined, username);
    clock.advance(trakt.switches.pollInterval * 1000);
    const { data, failure } = await server.app.run(loginStatus);
    if (data.status !== "logged_in") throw new Error(`The login ended as ${failure?.reason ?? data.status}.`);
  };

  const close = async (): Promise<void> => {
    await server.stop();
    await Promise.all([trakt, tmdb, tvmaze, wikidata, jellyfin, plex].map((standIn) => standIn.close()));
    // libsql keeps a closed file open, and Windows then refuses to delete it. The folder is a temporary one anyway.
    if (initial.settings?.home === undefined) await rm(home, { recursive: true, force: true }).catch(() => {});
  };

  if (initial.login ?? initial.trakt !== false) {
    await login().catch((error: unknown) => close().then(() => Promise.reject(error)));
    trakt.clearRequests();
  }

  return {
    get client() {
      return server.client;
    },
    reeltime: clientFor(() => server.app),
    run: (work, signal) => server.app.runPromise(work, signal),
    clock,
    trakt,
    tmdb,
    tvmaze,
    wikidata,
    jellyfin,
    plex,
    home,
    call,
    login,
    restart: async (changes) => {
      await server.stop();
      options = { ...options, ...changes, settings: { ...options.settings, ...changes?.settings } };
      server = await start();
    },
    close,
  };
};
