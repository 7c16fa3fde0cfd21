import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import * as Redacted from "effect/Redacted";
import { onTestFinished } from "vitest";
import { TransportLive } from "../../../src/adapters/remote/transport.js";
import { checkSettings } from "../../../src/adapters/settings/check.js";
import { startLoopback } from "../../../src/adapters/stand-ins/loopback.js";
import { accountApi } from "../../../src/adapters/trakt/account.js";
import { traktCatalogue } from "../../../src/adapters/trakt/catalogue.js";
import { makeWire } from "../../../src/adapters/trakt/wire.js";
import { Configuration } from "../../../src/services/ports/configuration.js";

/** The real client with no diary behind it, aimed at a server that answers with `handle`. */
export const bareClient = async (handle) => {
  const server = await startLoopback(handle);
  const settings = checkSettings({ traktClientId: "id", traktApiBaseUrl: server.url }, {}, "UTC");
  const runtime = ManagedRuntime.make(Layer.provideMerge(TransportLive, Layer.succeed(Configuration, settings)));
  onTestFinished(() => runtime.dispose().then(server.close));
  const wire = await runtime.runPromise(makeWire);
  const token = Redacted.make("token");
  return {
    run: Effect.runPromise,
    requests: server.requests,
    titles: Effect.runSync(traktCatalogue(wire)).titles,
    account: accountApi({
      get: (path, query) => wire.get(path, query, token),
      post: (path, body) => wire.post(path, body, token),
    }),
  };
};
