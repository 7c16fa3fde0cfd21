import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { App } from "../adapters/edge/app.js";
import { offeredTools } from "../adapters/edge/call.js";
import { listTool } from "../adapters/edge/listing.js";
import { VERSION } from "../services/version.js";
import { clientLine } from "./client-line.js";
import { toCallResult } from "./result.js";

export interface McpOptions {
  /** False over HTTP, where a caller must not reach this machine's files. */
  readonly offerPaths?: boolean;
}

export const createMcpServer = (app: App, { offerPaths = true }: McpOptions = {}): Server => {
  const server = new Server(
    { name: "reeltime", title: "Reeltime", version: VERSION },
    { capabilities: { tools: {} }, instructions: app.texts.say({ key: "server.instructions" }) },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: offeredTools(app.settings, offerPaths).map((tool) => listTool(tool, app.texts)),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const options = { ...clientLine(server, extra, app.texts), forModel: true, offerPaths };
    return toCallResult(app, params.name, await app.call(params.name, params.arguments, options));
  });

  return server;
};
