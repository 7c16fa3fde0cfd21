import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Logger from "effect/Logger";
import * as Option from "effect/Option";
import { type App, createApp } from "./adapters/edge/app.js";
import { replaceable } from "./adapters/edge/replaceable.js";
import { createTranslator } from "./adapters/edge/translator.js";
import { FilesLive } from "./adapters/files/live.js";
import { MediaServersLive } from "./adapters/media-servers/live.js";
import { OpenCataloguesLive } from "./adapters/open-catalogues/live.js";
import type { Send } from "./adapters/remote/exchange.js";
import { Transport, TransportLive } from "./adapters/remote/transport.js";
import { checkSettings } from "./adapters/settings/check.js";
import type { Environment, Settings } from "./adapters/settings/settings.js";
import { DiaryStoreLive } from "./adapters/sqlite/live.js";
import { RemoteStoreLive } from "./adapters/sqlite/remote-store.js";
import { TmdbLive } from "./adapters/tmdb/live.js";
import { TraktLive } from "./adapters/trakt/live.js";
import { Logins, LoginsLive } from "./services/account/logins.js";
import { type CheckedSettings, Configuration } from "./services/ports/configuration.js";
import { DiaryStore } from "./services/ports/diary-store.js";
import { type FileAccess, Files } from "./services/ports/files.js";
import { Texts, type Translator } from "./services/ports/texts.js";
import { Tmdb } from "./services/ports/tmdb.js";
import { Trakt } from "./services/ports/trakt.js";
import type { Services } from "./services/services.js";

/** Services or a Clock to use in place of the standard ones. They may read the checked settings. */
export type Replacements = Layer.Layer<never, never, Configuration>;

/** Tools find their services in the call's context, and so a Transport that is there must count too. */
const preferCallers = (standard: Send): Send => {
  const send: Send = (request) =>
    Effect.flatMap(Effect.serviceOption(Transport), (found) =>
      Option.isSome(found) && found.value !== send ? found.value(request) : standard(request),
    );
  return send;
};

const TransportInForce = Layer.provide(
  Layer.effect(Transport, Effect.map(Transport, preferCallers)),
  replaceable(Transport, TransportLive),
);

/** The real services, less any that are replaced. Building them opens no file and no connection. */
export const servicesLayer = (
  settings: CheckedSettings,
  texts: Translator,
  replacements: Replacements = Layer.empty,
): Layer.Layer<Services> => {
  const inItsLanguage = ({ language }: CheckedSettings): Translator =>
    language === texts.language ? texts : createTranslator(language);
  return Layer.mergeAll(
    replaceable(Trakt, TraktLive),
    replaceable(Tmdb, TmdbLive),
    OpenCataloguesLive,
    MediaServersLive,
    replaceable(Files, FilesLive),
    replaceable(Logins, LoginsLive),
    replaceable(Texts, Layer.effect(Texts, Effect.map(Configuration, inItsLanguage))),
  ).pipe(
    Layer.provide(RemoteStoreLive),
    Layer.provide(TransportInForce),
    Layer.provideMerge(replaceable(DiaryStore, DiaryStoreLive)),
    Layer.provideMerge(replacements),
    Layer.provideMerge(replaceable(Configuration, Layer.succeed(Configuration, settings))),
  );
};

// With much memory free, V8 lets the heap grow to four times what is live, and the space for new objects to 48 MB.
// Any flag voids its code caches, so this waits.
const limitHeapGrowth = Effect.promise(async () =>
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=15 --semi-space-growth-factor=1"),
);

/** For the executable alone, which has its process to itself: an import keeps the heap small. */
export const OwnProcess: Replacements = Layer.effect(
  Files,
  Effect.map(
    Files,
    (files): FileAccess => ({
      ...files,
      readHistory: (...args) => Effect.zipRight(limitHeapGrowth, files.readHistory(...args)),
    }),
  ),
).pipe(Layer.provide(FilesLive));

// Effect logs to stdout, which belongs to the protocol.
const LogToStderr = Logger.replace(Logger.defaultLogger, Logger.withConsoleError(Logger.logfmtLogger));

/** What the harness replaces in order to be deterministic, and the command line in order to speak of flags. */
export interface Host {
  readonly environment?: Environment;
  readonly timezone?: string;
  /** Replaces defaults such as the Clock. */
  readonly defaults?: Layer.Layer<never>;
  readonly replacements?: Replacements;
  readonly reword?: (texts: Translator) => Translator;
}

export const openApp = (given: Partial<Settings> = {}, host: Host = {}): App => {
  const settings = checkSettings(given, host.environment ?? process.env, host.timezone);
  const standard = createTranslator(settings.language);
  const texts = host.reword?.(standard) ?? standard;
  const base = Layer.merge(LogToStderr, host.defaults ?? Layer.empty);
  return createApp(settings, texts, Layer.provideMerge(servicesLayer(settings, texts, host.replacements), base));
};
