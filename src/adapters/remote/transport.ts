import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import * as Context from "effect/Context";
import * as Data from "effect/Data";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Redacted from "effect/Redacted";
import type { Dispatcher } from "undici";
import { Alarm } from "../../services/ports/alarm.js";
import { type CheckedSettings, Configuration } from "../../services/ports/configuration.js";
import { errorCode } from "../../services/thrown.js";
import { VERSION } from "../../services/version.js";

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

/** No whole reply came. It holds a code such as `ECONNREFUSED` and never the address, which may hold a key. */
export class NoReply extends Data.TaggedError("NoReply")<{ readonly timedOut: boolean; readonly code: string }> {}

export type Send = (request: HttpRequest) => Effect.Effect<HttpReply, NoReply>;

/** One HTTP exchange, through the configured proxy. It follows no redirect and retries nothing. */
export class Transport extends Context.Tag("reeltime/Transport")<Transport, Send>() {}

const TIMEOUT_MS = 15_000;
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const unzip = promisify(gunzip);

const openDispatcher = async ({ http, https, bypass }: CheckedSettings["proxy"]): Promise<Dispatcher> => {
  // undici takes longer to load than the rest of the server, so it waits for the first request.
  const { EnvHttpProxyAgent } = (await import("undici")).default;
  return new EnvHttpProxyAgent({
    httpProxy: http ? Redacted.value(http) : "",
    httpsProxy: https ? Redacted.value(https) : "",
    noProxy: bypass ?? "",
    maxResponseSize: MAX_REPLY_BYTES,
  });
};

const exchange = async (dispatcher: Dispatcher, request: HttpRequest, signal: AbortSignal): Promise<HttpReply> => {
  const reply = await dispatcher.request({
    origin: request.url.origin,
    path: request.url.pathname + request.url.search,
    method: request.method,
    headers: { "user-agent": `reeltime/${VERSION}`, "accept-encoding": "gzip", ...request.headers },
    body: request.body,
    signal,
  });
  const header = (name: string): string | undefined => [reply.headers[name]].flat()[0];
  const bytes = Buffer.from(await reply.body.arrayBuffer());
  const zipped = header("content-encoding") === "gzip" && bytes.length > 0;
  const body = zipped ? await unzip(bytes, { maxOutputLength: MAX_REPLY_BYTES }) : bytes;
  return { status: reply.statusCode, header, text: body.toString("utf8") };
};

export const TransportLive: Layer.Layer<Transport, never, Configuration> = Layer.scoped(
  Transport,
  Effect.gen(function* () {
    const { proxy } = yield* Configuration;
    let dispatcher: Promise<Dispatcher> | undefined;
    yield* Effect.addFinalizer(() => Effect.promise(async () => (await dispatcher)?.destroy()));

    const timeout = Effect.flatMap(Alarm, (after) => after(TIMEOUT_MS)).pipe(
      Effect.zipRight(Effect.fail(new NoReply({ timedOut: true, code: "ETIMEDOUT" }))),
    );
    return (request) =>
      Effect.tryPromise({
        try: async (signal) => {
          dispatcher ??= openDispatcher(proxy);
          return exchange(await dispatcher, request, signal);
        },
        catch: (cause) => new NoReply({ timedOut: false, code: errorCode(cause) ?? "NETWORK_ERROR" }),
      }).pipe(Effect.interruptible, Effect.raceFirst(Effect.interruptible(timeout)));
  }),
);
