import * as Effect from "effect/Effect";

/** Counts a request that is made now and gives 0, or gives the milliseconds until there is room for it. */
export type Budget = (now: number) => Effect.Effect<number>;

/** Lets no stretch of `windowMs` see more than so many requests. */
export const slidingBudget = (requests: number, windowMs: number): Budget => {
  let recent: readonly number[] = [];
  return (now) =>
    Effect.sync(() => {
      // A time ahead of now means that the clock was set back.
      recent = recent.filter((time) => time > now - windowMs && time <= now);
      const oldest = recent.at(-requests);
      if (oldest !== undefined) return oldest + windowMs - now;
      recent = [...recent, now];
      return 0;
    });
};
