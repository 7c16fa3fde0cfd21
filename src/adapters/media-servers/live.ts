import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Configuration } from "../../services/ports/configuration.js";
import { MediaServers } from "../../services/ports/media-servers.js";
import { serverClient } from "../remote/media-server.js";
import type { Transport } from "../remote/transport.js";

// A client is loaded by the first pull.
const FIND_USER = {
  jellyfin: async () => (await import("../jellyfin/client.js")).jellyfinUser,
  plex: async () => (await import("../plex/client.js")).plexUser,
};

export const MediaServersLive: Layer.Layer<never, never, Configuration | Transport> = Layer.effect(
  MediaServers,
  Effect.flatMap(Configuration, ({ mediaServers = [] }) =>
    Effect.forEach(mediaServers, ({ source, access }) =>
      Effect.map(serverClient(source), (client) => ({
        source,
        user: Effect.flatMap(Effect.zip(access, Effect.promise(FIND_USER[source])), ([checked, find]) =>
          find(client, checked),
        ),
      })),
    ),
  ),
);
