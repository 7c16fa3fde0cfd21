import type * as Layer from "effect/Layer";
import { createTranslator } from "./adapters/edge/translator.js";
import { checkSettings } from "./adapters/settings/check.js";
import type { Settings } from "./adapters/settings/settings.js";
import { openApp, servicesLayer } from "./app.js";
import { type Client, clientFor } from "./client.js";
import type { Services } from "./services/services.js";

export { type CallOptions, callTool, type Reply } from "./adapters/edge/call.js";
export { ReeltimeError } from "./adapters/edge/reeltime-error.js";
export { FilesLive } from "./adapters/files/live.js";
export { Transport, TransportLive } from "./adapters/http/transport.js";
export { DiaryStoreLive } from "./adapters/sqlite/live.js";
export { TmdbLive } from "./adapters/tmdb/live.js";
export { TraktLive } from "./adapters/trakt/live.js";
export type { ErrorCode, Failure } from "./domain/errors.js";
export type { TitleOption } from "./domain/titles/title.js";
export { Logins, LoginsLive } from "./services/account/logins.js";
export { Configuration } from "./services/configuration.js";
export { DiaryStore } from "./services/diary-store.js";
export { Files } from "./services/files.js";
export type { PlayView } from "./services/history/play-view.js";
export type { LogData } from "./services/logging/log-reply.js";
export { Texts } from "./services/texts.js";
export type { TimeRow } from "./services/time/run.js";
export { timeRows } from "./services/time/time-rows.js";
export { Tmdb } from "./services/tmdb.js";
export { Trakt } from "./services/trakt.js";
export type { Client, Services, Settings };

/** A client with a Promise method for each tool. Settings that are left out come from the environment. */
export const createClient = (settings: Partial<Settings> = {}): Client => clientFor(openApp(settings));

/** Every service as one Layer, for programs that run `callTool` or the services in their own Effect runtime. */
export const reeltimeLayer = (settings: Partial<Settings> = {}): Layer.Layer<Services> => {
  const checked = checkSettings(settings, process.env);
  return servicesLayer(checked, createTranslator(checked.language));
};
