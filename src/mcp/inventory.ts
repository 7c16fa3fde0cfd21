import type { Prompt, Resource, Tool } from "@modelcontextprotocol/server";
import { listTool, type ToolListing } from "../adapters/edge/listing.js";
import type { Need, ToolTraits } from "../adapters/edge/offer.js";
import { createTranslator } from "../adapters/edge/translator.js";
import { type Access, type Language, TOOLSETS, type Toolset } from "../services/ports/configuration.js";
import { TOOLS } from "../services/tools/registry.js";
import { DRAW_TOOL, PAGE_OF, PAGE_TYPE, PAGES, type Page, uriOf } from "./pages/listing.js";
import { PROMPTS } from "./prompts.js";
import { RESOURCES } from "./resources.js";

// The executable lists its tools without loading their code: scripts/build.mjs replaces this module with what
// `inventoryIn` returns for each language. So an inventory must be plain JSON, and this module export no other value.

/** Everything that a server could list, before the settings hide any of it. */
export interface Inventory {
  readonly instructions: string;
  /** What the instructions go on to say, by the catalogue in force. */
  readonly catalogues: Readonly<Record<Access["catalogue"], string>>;
  /** What a tool's description goes on to say when it cannot work. */
  readonly unmet: Readonly<Record<Need, string>>;
  readonly toolsets: readonly Toolset[];
  readonly tools: readonly { readonly traits: ToolTraits; readonly listing: ToolListing & Pick<Tool, "_meta"> }[];
  /** What only a client that shows pages is told of. */
  readonly pages: { readonly tool: Tool; readonly resources: readonly Resource[] };
  readonly resources: readonly { readonly tool: string; readonly listing: Resource }[];
  readonly prompts: readonly { readonly tools: readonly string[]; readonly listing: Prompt }[];
}

const pageMeta = (page: Page | undefined): Tool["_meta"] => page && { ui: { resourceUri: uriOf(page) } };

const takeInventory = (language: Language): Inventory => {
  const texts = createTranslator(language);
  const say = (key: string): string => texts.say({ key });
  const heading = (key: string) => ({ title: say(`${key}.title`), description: say(`${key}.description`) });
  return {
    instructions: say("server.instructions"),
    catalogues: {
      trakt: say("catalogue.in_force.trakt"),
      tmdb: say("catalogue.in_force.tmdb"),
      open: say("catalogue.in_force.open"),
      none: say("catalogue.in_force.none"),
    },
    unmet: {
      catalogue: say("catalogue.unmet.catalogue"),
      trakt: say("catalogue.unmet.trakt"),
      tmdb: say("catalogue.unmet.tmdb"),
    },
    toolsets: TOOLSETS,
    tools: TOOLS.map((tool) => ({
      traits: { toolset: tool.toolset, access: tool.access, usesPaths: tool.usesPaths },
      listing: { ...listTool(tool, texts), _meta: pageMeta(PAGE_OF[tool.name]) },
    })),
    pages: {
      tool: {
        name: DRAW_TOOL,
        description: say("pages.drawing"),
        inputSchema: { type: "object" },
        annotations: { readOnlyHint: true },
        _meta: { ui: { visibility: ["app"] } },
      },
      resources: PAGES.map((page) => ({ name: page, uri: uriOf(page), mimeType: PAGE_TYPE })),
    },
    resources: RESOURCES.map(({ name, uri, tool }) => ({
      tool,
      listing: { name, uri, ...heading(`resources.${name}`), mimeType: "application/json" },
    })),
    prompts: PROMPTS.map(({ name, args, tools }) => ({
      tools,
      listing: {
        name,
        ...heading(`prompts.${name}`),
        arguments: args.map((arg) => ({ name: arg, description: say(`prompts.${name}.args.${arg}.description`) })),
      },
    })),
  };
};

const taken: Partial<Record<Language, Inventory>> = {};

export const inventoryIn = (language: Language): Inventory => (taken[language] ??= takeInventory(language));
