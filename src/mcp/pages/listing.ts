import { capabilitiesOf, type Line } from "../line.js";

// What a client is told of the MCP Apps pages. This is loaded before the first reply, so it imports no more than it must.

export const PAGE_TYPE = "text/html;profile=mcp-app";

export const PAGES = ["summary", "up-next", "receipt"] as const;
export type Page = (typeof PAGES)[number];

export const uriOf = (page: Page): string => `ui://reeltime/${page}`;

/** The page that shows each tool's reply. */
export const PAGE_OF: Readonly<Record<string, Page | undefined>> = {
  summarize_history: "summary",
  up_next: "up-next",
  log_text: "receipt",
  log_watch: "receipt",
  bulk_log: "receipt",
};

/** The tool by which a page has a reply drawn. It is for the pages alone, and no model sees it. */
export const DRAW_TOOL = "draw_page";

const hasField = <Name extends string>(value: unknown, name: Name): value is Record<Name, unknown> =>
  typeof value === "object" && value !== null && name in value;

/** A client that shows no pages is not told of the pages' resources and tool, which it would offer to its model. */
export const showsPages = (line: Line): boolean => {
  const capabilities = capabilitiesOf(line);
  return hasField(capabilities, "extensions") && hasField(capabilities.extensions, "io.modelcontextprotocol/ui");
};
