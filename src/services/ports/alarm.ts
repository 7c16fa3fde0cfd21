import * as Context from "effect/Context";
import * as Effect from "effect/Effect";

export type AlarmAfter = (millis: number) => Effect.Effect<void>;

/**
 * A wait that no call is blocked on: a timeout, or the pause of a background poll.
 * The harness skips an `Effect.sleep` at once, but rings an alarm only when a test moves the clock.
 */
export class Alarm extends Context.Reference<Alarm>()("reeltime/Alarm", {
  defaultValue: (): AlarmAfter => (millis) => Effect.sleep(millis),
}) {}
