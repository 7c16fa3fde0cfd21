// The least that any server on the same SDK must do: parse the request and serialise a reply, here one it was handed
// beforehand.
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

let ready: unknown;

serveStdio(() => {
  const server = new Server({ name: "ready-rows", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/call", ({ params }) => {
    if (params.name !== "load") return { content: [{ type: "text", text: JSON.stringify(ready) }] };
    ready = params.arguments;
    return { content: [] };
  });
  return server;
});
