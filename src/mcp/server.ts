import { type ProtocolEra, Server, type Tool } from "@modelcontextprotocol/server";
import { unmetNeed, whyHidden } from "../adapters/edge/offer.js";
import { VERSION } from "../services/version.js";
import type { McpHost } from "./host.js";
import { LegacyServer } from "./legacy-server.js";
import type { Line } from "./line.js";
import { DRAW_TOOL, PAGE_OF, showsPages } from "./pages/listing.js";

// Everything that this module imports statically is loaded before the first reply, so the rest waits for a call.
const answers = () => import("./answers.js");

/** A server for one connection or, over HTTP from revision 2026-07-28 on ("modern"), for one request. */
export const createMcpServer = ({ inventory, offer, access, withApp }: McpHost, era: ProtocolEra): Server => {
  const tools = inventory.tools
    .filter(({ traits }) => !whyHidden(traits, offer))
    .map(({ listing }) => {
      const need = unmetNeed(listing.name, access);
      return need ? { ...listing, description: `${listing.description} ${inventory.unmet[need]}` } : listing;
    });
  const instructions = `${inventory.instructions} ${inventory.catalogues[access.catalogue]}`;
  const isOffered = (name: string): boolean => tools.some((tool) => tool.name === name);
  const resources = inventory.resources.filter(({ tool }) => isOffered(tool));
  const prompts = inventory.prompts.filter((prompt) => prompt.tools.every(isOffered)).map(({ listing }) => listing);

  const server = new (era === "legacy" ? LegacyServer : Server)(
    { name: "reeltime", title: "Reeltime", version: VERSION },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions },
  );

  const hasPages = Object.keys(PAGE_OF).some(isOffered);
  const offersPages = (request: Line["request"]): boolean => hasPages && showsPages({ server, era, request });

  // The same JSON, which the SDK types as mutable and open-ended. The tests' clients check it.
  server.setRequestHandler("tools/list", (_, { mcpReq: request }) => ({
    tools: [...(tools as unknown as Tool[]), ...(offersPages(request) ? [inventory.pages.tool] : [])],
  }));
  server.setRequestHandler("resources/list", (_, { mcpReq: request }) => ({
    resources: [...resources.map(({ listing }) => listing), ...(offersPages(request) ? inventory.pages.resources : [])],
  }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("prompts/list", () => ({ prompts }));

  server.setRequestHandler("tools/call", ({ params }, { mcpReq: request }) =>
    withApp(async (app) =>
      hasPages && params.name === DRAW_TOOL
        ? (await import("./pages/draw.js")).drawPage(app, params.arguments, request.signal)
        : (await answers()).answerCall(app, params, { server, era, request }, offer),
    ),
  );
  server.setRequestHandler("resources/read", ({ params }, { mcpReq: { signal } }) =>
    withApp(async (app) => (await answers()).readResource(app, params.uri, resources, signal)),
  );
  server.setRequestHandler("prompts/get", ({ params }) =>
    withApp(async (app) => (await answers()).fillPrompt(app, params, prompts)),
  );

  return server;
};
