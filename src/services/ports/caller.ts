import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Phrase } from "../../domain/phrase.js";
import type { TitleOption } from "../../domain/titles/title.js";

/** What the other end of one call can do, whether it is an MCP client, a terminal or a program. */
export interface CallerApi {
  readonly progress: (done: number, total: number, activity: Phrase) => Effect.Effect<void>;
  /**
   * Asks the person which title they mean. Gives nothing if they decline or cannot be asked. A caller that answers by
   * calling again interrupts the work here, so ask before writing anything.
   */
  readonly choose: (name: string, options: readonly TitleOption[]) => Effect.Effect<TitleOption | undefined>;
  /** The epoch millisecond by which long work should stop and say what remains. */
  readonly deadline: number;
}

export const silentCaller: CallerApi = {
  progress: () => Effect.void,
  choose: () => Effect.succeed(undefined),
  deadline: Number.POSITIVE_INFINITY,
};

export class Caller extends Context.Reference<Caller>()("reeltime/Caller", { defaultValue: () => silentCaller }) {}
