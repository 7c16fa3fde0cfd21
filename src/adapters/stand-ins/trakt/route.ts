import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { LoggedRequest, Reply } from "../loopback.js";
import type { Account } from "./account.js";
import type { View } from "./shapes.js";
import type { TraktSwitches } from "./switches.js";
import type { Titles } from "./titles.js";

/** A request that has passed the gate, with all that is needed to answer it. */
export interface Call extends View, Pick<LoggedRequest, "query" | "body"> {
  /** The named groups of the route's path. */
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly titles: Titles;
  readonly switches: Readonly<TraktSwitches>;
}

interface Address {
  readonly method: "GET" | "POST";
  readonly path: RegExp;
}

export type Route = Address &
  (
    | { readonly needsLogin: false; readonly answer: (call: Call) => Reply }
    | { readonly needsLogin: true; readonly answer: (call: Call, account: Account) => Reply }
  );

const wholePath = (pattern: string): RegExp => new RegExp(`^${pattern}/?$`);

/** `pattern` is a regular expression for the whole path. */
export const publicGet = (pattern: string, answer: (call: Call) => Reply): Route => ({
  method: "GET",
  path: wholePath(pattern),
  needsLogin: false,
  answer,
});

export const userRoute = (
  method: Address["method"],
  pattern: string,
  answer: (call: Call, account: Account) => Reply,
): Route => ({ method, path: wholePath(pattern), needsLogin: true, answer });

export const ok = (body: unknown): Reply => ({ status: 200, body });

export const NOT_FOUND: Reply = { status: 404, body: "" };
export const FORBIDDEN: Reply = { status: 403, body: "Forbidden" };

/** Answers with the decoded body, or refuses it: 400 if it is not JSON, 422 if it has the wrong shape. */
export const withBody = <A, I>(schema: Schema.Schema<A, I>, body: unknown, answer: (decoded: A) => Reply): Reply => {
  if (typeof body !== "object") return { status: 400, body: "Bad Request" };
  return Either.match(Schema.decodeUnknownEither(schema)(body), {
    onLeft: () => ({ status: 422, body: "Unprocessable Entity" }),
    onRight: answer,
  });
};
