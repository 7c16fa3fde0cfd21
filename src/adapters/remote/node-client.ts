import { setMaxListeners } from "node:events";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import * as HttpBody from "@effect/platform/HttpBody";
import * as HttpClient from "@effect/platform/HttpClient";
import * as HttpClientRequest from "@effect/platform/HttpClientRequest";
import * as NodeHttpClient from "@effect/platform-node/NodeHttpClient";
import * as Effect from "effect/Effect";
import * as Redacted from "effect/Redacted";
import { EnvHttpProxyAgent } from "undici";
import type { CheckedSettings } from "../../services/ports/configuration.js";
import { errorCode } from "../../services/thrown.js";
import { VERSION } from "../../services/version.js";
import { NoReply, type Send } from "./exchange.js";

export interface Connections {
  readonly send: Send;
  readonly close: () => Promise<void>;
}

const MAX_REPLY_BYTES = 64 * 1024 * 1024;
const USUAL_HEADERS = { "user-agent": `reeltime/${VERSION}`, "accept-encoding": "gzip" };
const unzip = promisify(gunzip);

/** undici hands a SOCKS proxy its login still percent-encoded, unless it is given apart, and then to both proxies. */
const socksLogin = (addresses: readonly string[]): object => {
  const [only, other] = new Set(addresses.filter((address) => address.startsWith("socks5:")));
  if (only === undefined || other !== undefined) return {};
  const { username, password } = new URL(only);
  return { username: decodeURIComponent(username), password: decodeURIComponent(password) };
};

export const openConnections = ({ http, https, bypass = "" }: CheckedSettings["proxy"]): Connections => {
  const [httpProxy, httpsProxy] = [http ? Redacted.value(http) : "", https ? Redacted.value(https) : ""];
  // Destroying the dispatcher leaves a connection that is still being made, which would keep the process alive.
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy,
    httpsProxy,
    noProxy: bypass,
    connect: { signal: closing.signal },
    maxResponseSize: MAX_REPLY_BYTES,
    ...socksLogin([httpProxy, httpsProxy]),
  });
  // A span would record the query, which may hold a key, and would send trace headers.
  const client = HttpClient.withTracerDisabledWhen(NodeHttpClient.makeUndici(dispatcher), () => true);

  const send: Send = Effect.fnUntraced(
    function* ({ method, url, headers, body }) {
      const request = HttpClientRequest.make(method)(url, {
        headers: { ...USUAL_HEADERS, ...headers },
        body: body === undefined ? undefined : HttpBody.text(body, headers?.["content-type"]),
      });
      const response = yield* client.execute(request);
      const header = (name: string): string | undefined => response.headers[name];
      const bytes = Buffer.from(yield* response.arrayBuffer);
      const isZipped = header("content-encoding") === "gzip" && bytes.length > 0;
      const plain = isZipped
        ? yield* Effect.tryPromise(() => unzip(bytes, { maxOutputLength: MAX_REPLY_BYTES }))
        : bytes;
      return { status: response.status, header, text: plain.toString("utf8") };
    },
    // The platform's errors hold the request, so only the code is kept.
    Effect.mapError(({ cause }) => new NoReply({ timedOut: false, code: errorCode(cause) ?? "NETWORK_ERROR" })),
  );
  return { send, close: () => dispatcher.destroy().finally(() => closing.abort()) };
};
