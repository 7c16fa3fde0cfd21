import type { Reason } from "../../domain/phrase.js";
import type { Access, Toolset } from "../../services/ports/configuration.js";
import type { AnyTool } from "../../services/tools/tool.js";

/** What decides which tools a caller is offered. */
export interface Offer {
  readonly toolsets: readonly Toolset[];
  readonly readOnly: boolean;
  /** False where the caller is not on this machine, and so must not reach its files. */
  readonly offerPaths?: boolean;
}

export type ToolTraits = Pick<AnyTool, "toolset" | "access" | "usesPaths">;

/** The reason that a tool is neither listed nor run, if there is one. */
export const whyHidden = (tool: ToolTraits, { toolsets, readOnly, offerPaths = true }: Offer): Reason | undefined => {
  if (!toolsets.includes(tool.toolset)) return "toolset_off";
  if (readOnly && tool.access !== "read") return "read_only";
  if (tool.usesPaths && !offerPaths) return "paths_not_offered";
  return undefined;
};

/** What a tool cannot work without. */
export type Need = "catalogue" | "trakt" | "tmdb";

const NEEDS: Readonly<Record<string, Need>> = {
  authenticate: "trakt",
  discover: "trakt",
  search_show: "catalogue",
  search_episode: "catalogue",
  plan_binge: "catalogue",
  get_upcoming: "catalogue",
  "tmdb-search": "tmdb",
  "tmdb-get-movie": "tmdb",
  "tmdb-get-tv-show": "tmdb",
};

export const unmetNeed = (tool: string, { catalogue, tmdb }: Access): Need | undefined => {
  const need = NEEDS[tool];
  const met = { catalogue: catalogue !== "none", trakt: catalogue === "trakt", tmdb };
  return need && !met[need] ? need : undefined;
};
