import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname as machineName } from "node:os";
import { HttpServerRequest } from "@effect/platform/HttpServerRequest";
import * as NodeHttpServerRequest from "@effect/platform-node/NodeHttpServerRequest";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { type Failure, ValidationError } from "../../domain/errors.js";
import { LIMITS } from "../../domain/limits.js";

export interface Refusal {
  readonly status: number;
  readonly failure: Failure;
  readonly headers?: Readonly<Record<string, string>>;
}

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "::1"];
const EVERY_INTERFACE = ["0.0.0.0", "::"];

/** The name in an origin, in lower case and without an IPv6 address's brackets. */
const nameIn = (origin: string): string | undefined => {
  if (!URL.canParse(origin)) return undefined;
  const url = new URL(origin);
  return url.href === `${url.origin}/` ? url.hostname.replace(/^\[|\]$/g, "") : undefined;
};

/** A web page can point its own domain at this machine, but the request then still names that domain. */
const isOwnName = (name: string, bound: string): boolean =>
  LOOPBACK_NAMES.includes(name) ||
  name === bound.toLowerCase() ||
  (EVERY_INTERFACE.includes(bound) && (isIP(name) !== 0 || name === machineName().toLowerCase()));

// Digests have one length, so the comparison gives away neither the token's length nor its start.
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

export const bearerToken = ({ authorization = "" }: IncomingHttpHeaders): string | undefined =>
  /^Bearer +(.+)$/i.exec(authorization)?.[1];

export const isFixedToken = (sent: string | undefined, token: Redacted.Redacted | undefined): boolean =>
  sent !== undefined && token !== undefined && timingSafeEqual(digest(sent), digest(Redacted.value(token)));

export const WRONG_TOKEN: Refusal = {
  status: 401,
  failure: new ValidationError({ reason: "http_token_refused" }),
  headers: { "www-authenticate": 'Bearer realm="reeltime"' },
};

/** Why a request to a server bound to this host must be turned away whatever its token, if it must. */
export const checkAddressing = (
  { host = "", origin }: IncomingHttpHeaders,
  bound: string,
  publicUrl?: string,
): Refusal | undefined => {
  const [name, publicName] = [nameIn(`http://${host}`), publicUrl && nameIn(new URL(publicUrl).origin)];
  if (name === undefined || !(name === publicName || isOwnName(name, bound))) {
    return { status: 403, failure: new ValidationError({ reason: "http_host_refused" }) };
  }
  if (origin !== undefined && ![name, ...LOOPBACK_NAMES].includes(nameIn(origin) ?? "")) {
    return { status: 403, failure: new ValidationError({ reason: "http_origin_refused" }) };
  }
  return undefined;
};

/** The body as text. Bytes are counted as they come, since a chunked body declares no length. */
export const readBody: Effect.Effect<string, Refusal, HttpServerRequest> = Effect.flatMap(HttpServerRequest, (sent) =>
  Effect.async((resume) => {
    const request = NodeHttpServerRequest.toIncomingMessage(sent);
    const limit = LIMITS.httpBodyBytes;
    // The rest is read and thrown away. The platform's reader would cut the client off, which then never sees the answer.
    const refuse = (): void => {
      const failure = new ValidationError({ reason: "http_body_too_large", params: { limit }, details: { limit } });
      resume(Effect.fail({ status: 413, failure }));
    };
    const chunks: Buffer[] = [];
    let size = 0;
    if (Number(request.headers["content-length"]) > limit) refuse();
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else if (size - chunk.length <= limit) refuse();
    });
    request.on("end", () => resume(Effect.succeed(Buffer.concat(chunks).toString("utf8"))));
  }),
);
