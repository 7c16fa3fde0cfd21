import type { Reply } from "../loopback.js";
import { iso } from "./shapes.js";

const WRITES = { name: "AUTHED_API_POST_LIMIT", period: 1, limit: 1 };
const USER_READS = { name: "AUTHED_API_GET_LIMIT", period: 300, limit: 500 };
const APP_READS = { name: "UNAUTHED_API_GET_LIMIT", period: 300, limit: 500 };

/** Trakt's request allowances. Each window opens with its first request. */
export class RateLimits {
  readonly #windows = new Map<string, { readonly openedAt: number; used: number }>();

  /** Counts a request, and gives its 429 if the allowance is spent. */
  refusal(method: string, username: string | undefined, now: number): Reply | undefined {
    const reads = username === undefined ? APP_READS : USER_READS;
    const bucket = method === "GET" ? reads : WRITES;
    const key = `${bucket.name} ${username}`;
    const length = bucket.period * 1000;
    const window = this.#windows.get(key);
    // A test may set its clock back, which must not lock it out until the clock catches up.
    if (window === undefined || now < window.openedAt || now >= window.openedAt + length) {
      this.#windows.set(key, { openedAt: now, used: 1 });
      return undefined;
    }
    if (++window.used <= bucket.limit) return undefined;
    const until = window.openedAt + length;
    return {
      status: 429,
      headers: {
        "retry-after": String(Math.ceil((until - now) / 1000)),
        "x-ratelimit": JSON.stringify({ ...bucket, remaining: 0, until: iso(until) }),
      },
      body: "Rate Limit Exceeded",
    };
  }
}
