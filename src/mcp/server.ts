import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { unmetNeed, whyHidden } from "../adapters/edge/offer.js";
import { VERSION } from "../services/version.js";
import type { McpHost } from "./host.js";

// Everything that this module imports statically is loaded before the first reply, so the rest waits for a call.
const answers = () => import("./answers.js");

export const createMcpServer = ({ inventory, offer, access, withApp }: McpHost): Server => {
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

  const server = new Server(
    { name: "reeltime", title: "Reeltime", version: VERSION },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: resources.map(({ listing }) => listing) }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts }));

  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) =>
    withApp(async (app) => (await answers()).answerCall(app, params, { server, extra, offer })),
  );
  server.setRequestHandler(ReadResourceRequestSchema, ({ params }, { signal }) =>
    withApp(async (app) => (await answers()).readResource(app, params.uri, resources, signal)),
  );
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) =>
    withApp(async (app) => (await answers()).fillPrompt(app, params, prompts)),
  );

  return server;
};
