import * as Effect from "effect/Effect";
import type { SharedStore } from "./store.js";

/** Counts a request that is made now and gives 0, or gives the milliseconds until there is room for it. */
export type Budget = (now: number) => Effect.Effect<number>;

/** No stretch of `windowMs` may see more than so many requests. */
export interface Rate {
  readonly requests: number;
  readonly windowMs: number;
}

/** The wait, and the times to remember. One far ahead of now means that the clock was set back. */
const spend = ({ requests, windowMs }: Rate, times: readonly number[], now: number): [number, readonly number[]] => {
  const recent = times.filter((time) => time > now - windowMs && time <= now + windowMs);
  const oldest = recent.at(-requests);
  return oldest === undefined ? [0, [...recent, now]] : [oldest + windowMs - now, recent];
};

export const processBudget = (rate: Rate): Budget => {
  let times: readonly number[] = [];
  return (now) =>
    Effect.sync(() => {
      const [wait, kept] = spend(rate, times, now);
      times = kept;
      return wait;
    });
};

/** One budget for every process that shares the store, or for this one if the store cannot be used. */
export const sharedBudget = (store: SharedStore, name: string, rate: Rate): Budget => {
  const alone = processBudget(rate);
  return (now) =>
    store
      .update(`requests ${name}`, (text) => {
        const [wait, times] = spend(rate, text?.split(",").map(Number) ?? [], now);
        return [wait, times.join()];
      })
      .pipe(Effect.flatMap((wait) => (wait === undefined ? alone(now) : Effect.succeed(wait))));
};
