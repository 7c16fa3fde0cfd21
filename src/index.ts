import type * as Layer from "effect/Layer";
import { createTranslator } from "./adapters/edge/translator.js";
import { checkSettings } from "./adapters/settings/check.js";
import type { Settings } from "./adapters/settings/settings.js";
import { openApp, type Replacements, servicesLayer } from "./app.js";
import { type Client, clientFor } from "./client.js";
import type { Services } from "./services/services.js";

export { type CallOptions, callTool, type Reply } from "./adapters/edge/call.js";
export { ReeltimeError, type ToolError } from "./adapters/edge/reeltime-error.js";
export { runTool, type ToolData, type ToolInput, type ToolName } from "./adapters/edge/run-tool.js";
export { FilesLive } from "./adapters/files/live.js";
export { NoReply } from "./adapters/remote/exchange.js";
export { Transport, TransportLive } from "./adapters/remote/transport.js";
export { DiaryStoreLive } from "./adapters/sqlite/live.js";
export { TmdbLive } from "./adapters/tmdb/live.js";
export { TraktLive } from "./adapters/trakt/live.js";
export type { ErrorCode, Failure } from "./domain/errors.js";
export type { TitleOption } from "./domain/titles/title.js";
export { Logins, LoginsLive } from "./services/account/logins.js";
export type { TimeRow } from "./services/calculator/run.js";
export { timeRows } from "./services/calculator/time-rows.js";
export type { LogData } from "./services/diary/log-reply.js";
export type { PlayView } from "./services/diary/play-view.js";
export { Configuration } from "./services/ports/configuration.js";
export { DiaryStore } from "./services/ports/diary-store.js";
export { Files } from "./services/ports/files.js";
export { Texts } from "./services/ports/texts.js";
export { Tmdb } from "./services/ports/tmdb.js";
export { Trakt } from "./services/ports/trakt.js";
export type { Client, Replacements, Services, Settings };

/** A client with a Promise method for each tool. Settings that are left out come from the environment. */
export const createClient = (settings: Partial<Settings> = {}, replacements?: Replacements): Client => {
  const app = openApp(settings, { replacements });
  return clientFor(() => app);
};

/**
 * What `runTool` and `callTool` need, for a program's own Effect runtime.
 * A service that is given in `replacements`, or provided to this Layer, takes the place of the standard one.
 */
export const reeltimeLayer = (settings: Partial<Settings> = {}, replacements?: Replacements): Layer.Layer<Services> => {
  const checked = checkSettings(settings, process.env);
  return servicesLayer(checked, createTranslator(checked.language), replacements);
};
