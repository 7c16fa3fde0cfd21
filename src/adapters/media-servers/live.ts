import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Configuration } from "../../services/ports/configuration.js";
import { MediaServers } from "../../services/ports/media-servers.js";
import { jellyfinUser } from "../jellyfin/client.js";
import { plexUser } from "../plex/client.js";
import { serverClient } from "../remote/media-server.js";
import type { Transport } from "../remote/transport.js";

const FIND_USER = { jellyfin: jellyfinUser, plex: plexUser };

export const MediaServersLive: Layer.Layer<never, never, Configuration | Transport> = Layer.effect(
  MediaServers,
  Effect.flatMap(Configuration, ({ mediaServers = [] }) =>
    Effect.forEach(mediaServers, ({ source, access }) =>
      Effect.map(serverClient(source), (client) => ({
        source,
        user: Effect.flatMap(access, (checked) => FIND_USER[source](client, checked)),
      })),
    ),
  ),
);
