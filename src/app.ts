import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import { type App, createApp } from "./adapters/edge/app.js";
import { createTranslator } from "./adapters/edge/translator.js";
import { FilesLive } from "./adapters/files/live.js";
import { TransportLive } from "./adapters/remote/transport.js";
import { checkSettings } from "./adapters/settings/check.js";
import type { Environment, Settings } from "./adapters/settings/settings.js";
import { DiaryStoreLive } from "./adapters/sqlite/live.js";
import { TmdbLive } from "./adapters/tmdb/live.js";
import { TraktLive } from "./adapters/trakt/live.js";
import { LoginsLive } from "./services/account/logins.js";
import { type CheckedSettings, Configuration } from "./services/ports/configuration.js";
import { Texts, type Translator } from "./services/ports/texts.js";
import type { Services } from "./services/services.js";

/** The real services. Building them opens no file and no connection. */
export const servicesLayer = (settings: CheckedSettings, texts: Translator): Layer.Layer<Services> =>
  Layer.mergeAll(TraktLive, TmdbLive, FilesLive, LoginsLive).pipe(
    Layer.provide(TransportLive),
    Layer.provideMerge(DiaryStoreLive),
    Layer.provideMerge(Layer.merge(Layer.succeed(Configuration, settings), Layer.succeed(Texts, texts))),
  );

// Effect logs to stdout, which belongs to the protocol.
const LogToStderr = Logger.replace(Logger.defaultLogger, Logger.withConsoleError(Logger.logfmtLogger));

/** What the harness replaces in order to be deterministic, and the command line in order to speak of flags. */
export interface Host {
  readonly environment?: Environment;
  readonly timezone?: string;
  /** Replaces defaults such as the Clock. */
  readonly defaults?: Layer.Layer<never>;
  readonly reword?: (texts: Translator) => Translator;
}

export const openApp = (given: Partial<Settings> = {}, host: Host = {}): App => {
  const settings = checkSettings(given, host.environment ?? process.env, host.timezone);
  const standard = createTranslator(settings.language);
  const texts = host.reword?.(standard) ?? standard;
  const base = Layer.merge(LogToStderr, host.defaults ?? Layer.empty);
  return createApp(settings, texts, Layer.provideMerge(servicesLayer(settings, texts), base));
};
