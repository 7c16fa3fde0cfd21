import { typeLabel } from "../../src/adapters/edge/json-schema.js";
import { type Inventory, inventoryIn } from "../../src/mcp/inventory.js";
import type { Toolset } from "../../src/services/ports/configuration.js";
import { code, GENERATED, page, table } from "./markdown.js";

type Entry = Inventory["tools"][number];

const TOOLSETS: Readonly<Record<Toolset, { readonly title: string; readonly reply: string }>> = {
  diary: { title: "Diary", reply: "{success, data, message?}" },
  library: { title: "Library", reply: "{success, data, message?}" },
  tmdb: { title: "TMDB", reply: "{data}" },
  time: { title: "Time", reply: "the bare result" },
};

const ACCESS = { read: "Reads", write: "Writes", destructive: "Writes and may remove" } as const;

const link = (name: string): string => `[${code(name)}](#${name.toLowerCase()})`;

const returns = ({ listing: { outputSchema } }: Entry): readonly string[] => {
  const fields = Object.keys((outputSchema?.properties?.data ?? outputSchema)?.properties ?? {});
  return fields.length > 0 ? [`Returns ${fields.map(code).join(", ")}.`] : [];
};

const section = (entry: Entry): readonly string[] => {
  const { name, description, inputSchema } = entry.listing;
  const rows = Object.entries(inputSchema.properties ?? {}).map(([argument, schema]) => [
    inputSchema.required?.includes(argument) ? `${code(argument)} (required)` : code(argument),
    code(typeLabel(schema)),
    schema.description ?? "",
  ]);
  return [
    `### ${name}`,
    entry.traits.usesPaths ? `${description} Not offered over HTTP.` : description,
    table(["Argument", "Type", "Meaning"], rows),
    ...returns(entry),
  ];
};

export const toolsPage = (): string => {
  const { tools, toolsets, resources, prompts } = inventoryIn("en");
  return page(
    "# Tools",
    GENERATED,
    `Reeltime has ${tools.length} tools. Each is an MCP tool, a command (\`reeltime call <tool> '<json>'\`) and a method of the
library's client (\`log_watch\` is \`logWatch\`). [Phrases](phrases.md) lists the dates, episodes and sentences they read.`,
    table(
      ["Tool", "Purpose", "Toolset", "Access"],
      tools.map(({ listing, traits }) => [link(listing.name), listing.title, traits.toolset, ACCESS[traits.access]]),
    ),
    `- \`REELTIME_TOOLSETS\` keeps only the toolsets it names, and \`REELTIME_READ_ONLY=true\` only the tools that read. The rest
  are neither listed nor run.
- \`"5"\` is taken for 5, \`"[1,2]"\` for a list and \`null\` for an argument left out. An unknown argument is an error that
  offers the nearest real one.
- A reply is one block of JSON text. On success it is repeated in \`structuredContent\`, unless the tool has no output
  schema. Failures and questions set \`isError\`.`,
    ...toolsets.flatMap((toolset) => {
      const { title, reply } = TOOLSETS[toolset];
      return [
        `## ${title} tools`,
        `A successful reply is ${reply.startsWith("{") ? code(reply) : reply}.`,
        ...tools.filter(({ traits }) => traits.toolset === toolset).flatMap(section),
      ];
    }),
    "## Resources",
    "A resource is a tool's reply to a call with no arguments, and is hidden when that tool is.",
    table(
      ["Address", "Holds", "Tool"],
      resources.map(({ listing, tool }) => [code(listing.uri), listing.description ?? "", link(tool)]),
    ),
    "## Prompts",
    "Every argument is optional. A prompt is hidden when a tool that it relies on is.",
    table(
      ["Prompt", "Purpose", "Arguments", "Tools"],
      prompts.map(({ listing, tools: used }) => [
        code(listing.name),
        listing.description ?? "",
        (listing.arguments ?? []).map(({ name }) => code(name)).join(", "),
        used.map(link).join(", "),
      ]),
    ),
  );
};
