import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";

export interface HttpRequest {
  readonly method: "GET" | "POST";
  readonly url: URL;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
}

export interface HttpReply {
  readonly status: number;
  /** A header by its lower-case name. */
  readonly header: (name: string) => string | undefined;
  readonly text: string;
}

export type Send = (request: HttpRequest) => Effect.Effect<HttpReply, NoReply>;

/** No whole reply came. It holds a code such as `ECONNREFUSED` and never the address, which may hold a key. */
export class NoReply extends Data.TaggedError("NoReply")<{ readonly timedOut: boolean; readonly code: string }> {}

/** How a request can fail, whatever the service. */
export type RemoteFailure =
  | NoReply
  | { readonly _tag: "BadStatus"; readonly reply: HttpReply }
  /** `field` is where the body departs from its schema. Without it, the body is not JSON. */
  | { readonly _tag: "BadBody"; readonly field?: string }
  /** The wait for a rate limit is too long to sit out. `own`: the limit is the budget that Reeltime keeps to. */
  | { readonly _tag: "Throttled"; readonly seconds: number; readonly own: boolean; readonly reply?: HttpReply };

export type Query = Readonly<Record<string, string | number | undefined>>;

export const urlOf = (address: string, query: Query = {}): URL => {
  const url = new URL(address);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
};

export const isSuccess = ({ status }: HttpReply): boolean => status >= 200 && status < 300;

/** The whole seconds that Retry-After asks for, whether it gives a number or a date. */
export const retryAfter = (reply: HttpReply, now: number): number | undefined => {
  const header = reply.header("retry-after") ?? "";
  // Date.parse finds a date in almost anything, "-3" included.
  const until = header.endsWith("GMT") ? Date.parse(header) : Number.NaN;
  const seconds = /^\d+(\.\d+)?$/.test(header) ? Number(header) : (until - now) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(1, Math.ceil(seconds));
};
