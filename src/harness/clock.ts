import * as Clock from "effect/Clock";
import * as Duration from "effect/Duration";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import { Alarm } from "../services/ports/alarm.js";

export interface SettableClock {
  /** Epoch milliseconds. */
  readonly now: () => number;
  readonly set: (time: Date | string | number) => void;
  /** Moves forward by milliseconds or by a span such as `"2 days"`, and rings the timeouts that fall due. */
  readonly advance: (span: Duration.DurationInput) => void;
}

const toMillis = (time: Date | string | number): number => {
  const millis = new Date(time).getTime();
  if (Number.isNaN(millis)) throw new RangeError(`The clock cannot be set to "${String(time)}". Give an ISO instant.`);
  return millis;
};

/**
 * A clock that stands still. A wait inside a call, such as the second between two writes, is skipped by moving the
 * clock to its end. Timeouts and background polls count only the time that the test itself adds.
 */
export const createClock = (start: Date | string | number): { clock: SettableClock; layer: Layer.Layer<never> } => {
  let now = toMillis(start);
  const alarms = new Set<{ left: number; readonly ring: () => void }>();

  const moveTo = (time: number): void => {
    const passed = Math.max(0, time - now);
    now = time;
    for (const alarm of [...alarms]) {
      alarm.left -= passed;
      if (alarm.left <= 0 && alarms.delete(alarm)) alarm.ring();
    }
  };

  const nanos = (): bigint => BigInt(Math.floor(now)) * 1_000_000n;
  const effectClock: Clock.Clock = {
    [Clock.ClockTypeId]: Clock.ClockTypeId,
    unsafeCurrentTimeMillis: () => now,
    unsafeCurrentTimeNanos: nanos,
    currentTimeMillis: Effect.sync(() => now),
    currentTimeNanos: Effect.sync(nanos),
    sleep: (span) =>
      Effect.async((resume) => {
        const end = now + Math.ceil(Duration.toMillis(span));
        setImmediate(() => {
          now = Math.max(now, end);
          resume(Effect.void);
        });
      }),
  };

  const alarmAfter = (millis: number): Effect.Effect<void> =>
    Effect.async((resume) => {
      const alarm = { left: millis, ring: () => resume(Effect.void) };
      alarms.add(alarm);
      return Effect.sync(() => alarms.delete(alarm));
    });

  return {
    clock: {
      now: () => now,
      set: (time) => moveTo(toMillis(time)),
      advance: (span) => moveTo(now + Duration.toMillis(span)),
    },
    layer: Layer.merge(Layer.setClock(effectClock), Layer.succeed(Alarm, alarmAfter)),
  };
};
