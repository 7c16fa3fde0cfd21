// The least that any server must do: parse the request and serialise a reply, here one it was handed beforehand.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema } from "@modelcontextprotocol/sdk/types.js";

let ready: unknown;

const server = new Server({ name: "ready-rows", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  if (params.name !== "load") return { content: [{ type: "text", text: JSON.stringify(ready) }] };
  ready = params.arguments;
  return { content: [] };
});
await server.connect(new StdioServerTransport());
