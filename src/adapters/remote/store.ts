import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";

/** What the processes on one diary share about remote services. It never fails: at worst it forgets. */
export interface SharedStore {
  readonly get: (key: string, now: number) => Effect.Effect<string | undefined>;
  readonly put: (key: string, value: string, until: number, now: number) => Effect.Effect<void>;
  /** Replaces a value in one step, and gives what `change` made of it. Gives nothing if the store cannot be used. */
  readonly update: <A>(
    key: string,
    change: (value: string | undefined) => readonly [A, string],
  ) => Effect.Effect<A | undefined>;
}

export class RemoteStore extends Context.Tag("reeltime/RemoteStore")<RemoteStore, SharedStore>() {}
