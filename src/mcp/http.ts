import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { HttpServerRequest } from "@effect/platform/HttpServerRequest";
import * as HttpServerResponse from "@effect/platform/HttpServerResponse";
import * as NodeHttpServerRequest from "@effect/platform-node/NodeHttpServerRequest";
import { NodeStreamableHTTPServerTransport, toNodeHandler, toWebRequest } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  isInitializeRequest,
  isLegacyRequest,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { App } from "../adapters/edge/app.js";
import { jsonResponse, type Route } from "../adapters/http/server.js";
import type { TextKey } from "../domain/phrase.js";
import { hostOf } from "./host.js";
import { createMcpServer } from "./server.js";

export interface SessionLimits {
  readonly maxSessions?: number;
  /** How long a session with no open request or stream is kept. */
  readonly idleMs?: number;
  readonly now?: () => number;
}

export interface McpRoute extends Route {
  /** Cancels every call and ends every session. */
  close(): Promise<void>;
}

interface Session {
  readonly transport: NodeStreamableHTTPServerTransport;
  openRequests: number;
  lastUsed: number;
}

// The codes that the SDK's own transport uses for these refusals.
const BAD_REQUEST = -32_000;
const SESSION_NOT_FOUND = -32_001;

/**
 * MCP over Streamable HTTP. From revision 2026-07-28 on, each request stands alone. An earlier client has a session,
 * since its answer to a question comes in another request than the call that asked. Few clients end their sessions,
 * so idle ones are dropped whenever a request arrives.
 */
export const mcpRoute = (app: App, limits: SessionLimits = {}): McpRoute => {
  const { maxSessions = 100, idleMs = 30 * 60_000, now = Date.now } = limits;
  const host = hostOf(app, { offerPaths: false });
  const modern = createMcpHandler(({ era }) => createMcpServer(host, era), { legacy: "reject" });
  const answerModern = toNodeHandler(modern);
  const sessions = new Map<string, Session>();

  const end = (id: string): Promise<void> | undefined => {
    const session = sessions.get(id);
    sessions.delete(id);
    return session?.transport.close();
  };

  const idleOldestFirst = (): readonly (readonly [string, Session])[] =>
    [...sessions].filter(([, { openRequests }]) => openRequests === 0).sort(([, a], [, b]) => a.lastUsed - b.lastUsed);

  const hasRoom = (): boolean => {
    const [oldest] = sessions.size >= maxSessions ? idleOldestFirst() : [];
    if (oldest) void end(oldest[0]);
    return sessions.size < maxSessions;
  };

  const open = async (request: IncomingMessage, response: ServerResponse, message: unknown): Promise<void> => {
    const id = randomUUID();
    const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    transport.onclose = () => sessions.delete(id);
    // Counted before anything is awaited, so that clients arriving together cannot pass the limit.
    const session = { transport, openRequests: 0, lastUsed: now() };
    sessions.set(id, session);
    const ended = occupy(session, response);
    await createMcpServer(host, "legacy").connect(transport);
    await transport.handleRequest(request, response, message);
    // The transport refused the request, so nobody knows this id.
    if (transport.sessionId === undefined) await end(id);
    await ended;
  };

  const occupy = async (session: Session, response: ServerResponse): Promise<void> => {
    session.openRequests++;
    if (!response.closed) await once(response, "close").catch(() => {});
    session.openRequests--;
    session.lastUsed = now();
  };

  const refuse = (status: number, code: number, key: TextKey): HttpServerResponse.HttpServerResponse =>
    jsonResponse(status, { jsonrpc: "2.0", id: null, error: { code, message: app.texts.say({ key }) } });

  const answer = async (sent: HttpServerRequest, body: string): Promise<HttpServerResponse.HttpServerResponse> => {
    const request = NodeHttpServerRequest.toIncomingMessage(sent);
    const response = NodeHttpServerRequest.toServerResponse(sent);
    for (const [id, { lastUsed }] of idleOldestFirst()) if (now() - lastUsed > idleMs) void end(id);

    const message = Either.try((): unknown => (sent.method === "POST" ? JSON.parse(body) : undefined));
    if (Either.isLeft(message)) return refuse(400, ProtocolErrorCode.ParseError, "errors.http_body_not_json.message");

    const id = sent.headers["mcp-session-id"];
    if (sent.method === "POST" && !(await isLegacyRequest(await toWebRequest(request, message.right), message.right))) {
      await answerModern(request, response, message.right);
    } else if (id === undefined) {
      if (!isInitializeRequest(message.right)) return refuse(400, BAD_REQUEST, "notes.mcp_session_needed");
      if (!hasRoom()) return refuse(503, BAD_REQUEST, "notes.mcp_sessions_full");
      await open(request, response, message.right);
    } else {
      const session = sessions.get(id);
      if (!session) return refuse(404, SESSION_NOT_FOUND, "notes.mcp_session_ended");
      await Promise.all([occupy(session, response), session.transport.handleRequest(request, response, message.right)]);
    }
    // The SDK has written the reply itself. The platform leaves a response alone once it has ended.
    response.end();
    return HttpServerResponse.empty();
  };

  return {
    path: "/mcp",
    methods: ["GET", "POST", "DELETE"],
    handle: (body) =>
      Effect.flatMap(HttpServerRequest, (sent) => Effect.uninterruptible(Effect.promise(() => answer(sent, body)))),
    close: async () => {
      await Promise.all([modern.close(), ...[...sessions.keys()].map(end)]);
    },
  };
};
