import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { ConfigError, MediaServerError } from "../../domain/errors.js";
import type { LibraryTitle, ServerPlay } from "../../domain/imports/server-plays.js";
import type { MediaSource } from "./configuration.js";

export type ServerAnswer<A> = Effect.Effect<A, MediaServerError | ConfigError>;

/** One person's view of a media server. Nothing here writes to it. */
export interface ServerUser {
  /** Tells this person on this server from all others, and holds no secret. */
  readonly key: string;
  /** Missing where the server will not say whose the token is. */
  readonly name?: string;
  /** Everything played from that instant on, and perhaps some that is older. 0 is the beginning. */
  readonly plays: (from: number) => ServerAnswer<readonly ServerPlay[]>;
  /** Those of the films and shows that the library still has, by `libraryKey`. */
  readonly titles: (keys: readonly string[]) => ServerAnswer<ReadonlyMap<string, LibraryTitle>>;
}

export interface MediaServer {
  readonly source: MediaSource;
  /** Finds the person that the settings name. */
  readonly user: ServerAnswer<ServerUser>;
}

/** The servers that the settings name, even if they name them badly. */
export class MediaServers extends Context.Reference<MediaServers>()("reeltime/MediaServers", {
  defaultValue: (): readonly MediaServer[] => [],
}) {}
