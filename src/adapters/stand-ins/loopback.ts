import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";

export interface LoggedRequest {
  readonly method: string;
  /** Without the query. */
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  /** Names are in lower case. */
  readonly headers: IncomingHttpHeaders;
  /** Parsed if it was JSON, else the text; undefined if there was none. */
  readonly body: unknown;
  /** 0 while unanswered, and for good if the connection was cut. */
  status: number;
  /** Epoch milliseconds, by the server's clock. */
  readonly at: number;
}

export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** A string or a Buffer is sent as it is, anything else as JSON. */
  readonly body?: unknown;
}

/** "drop" cuts the connection without a word. */
export type Outcome = Reply | "drop";

export type RequestHandler = (request: LoggedRequest) => Outcome | Promise<Outcome>;

export interface Loopback {
  /** Such as `http://127.0.0.1:49152`. */
  readonly url: string;
  /** In order of arrival. Always the same array. */
  readonly requests: readonly LoggedRequest[];
  /** Empties the log and starts `maxConcurrent` afresh. */
  clearRequests(): void;
  /** The most requests that awaited an answer at one time. */
  maxConcurrent(): number;
  /** Stops listening and drops every open connection. Safe to call twice. */
  close(): Promise<void>;
}

const readBody = async (incoming: IncomingMessage): Promise<unknown> => {
  let text = "";
  for await (const chunk of incoming.setEncoding("utf8")) text += chunk;
  if (text === "") return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
};

const send = (response: ServerResponse, { status, headers = {}, body }: Reply, at: number): void => {
  const isJson = body !== undefined && typeof body !== "string" && !Buffer.isBuffer(body);
  response.statusCode = status;
  response.setHeader("date", new Date(at).toUTCString());
  if (body !== undefined) response.setHeader("content-type", isJson ? "application/json; charset=utf-8" : "text/plain");
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(isJson ? JSON.stringify(body) : body);
};

/** Serves `handle` on a free port of this machine, and keeps a log of what was asked. */
export const startLoopback = async (handle: RequestHandler, now: () => number = Date.now): Promise<Loopback> => {
  const requests: LoggedRequest[] = [];
  let open = 0;
  let mostOpen = 0;

  const serve = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { pathname, searchParams } = new URL(incoming.url ?? "/", "http://127.0.0.1");
    const request: LoggedRequest = {
      method: incoming.method ?? "GET",
      path: pathname,
      query: Object.fromEntries(searchParams),
      headers: incoming.headers,
      body: await readBody(incoming),
      status: 0,
      at: now(),
    };
    requests.push(request);
    let outcome: Outcome;
    mostOpen = Math.max(mostOpen, ++open);
    try {
      outcome = await handle(request);
    } catch (defect) {
      outcome = { status: 500, body: `The stand-in itself failed: ${String(defect)}` };
    }
    open--;
    if (outcome === "drop") {
      response.destroy();
      return;
    }
    request.status = outcome.status;
    send(response, outcome, now());
  };

  // No idle timeout: closing a kept-alive socket just as a client reuses it would be a fault nobody asked for.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    serve(incoming, response).catch(() => response.destroy());
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(0, "127.0.0.1", resolve));
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The stand-in was given no port.");

  return {
    url: `http://127.0.0.1:${address.port}`,
    requests,
    clearRequests: () => {
      requests.length = 0;
      mostOpen = 0;
    },
    maxConcurrent: () => mostOpen,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
};
