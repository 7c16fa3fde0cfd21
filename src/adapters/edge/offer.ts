import type { Reason } from "../../domain/phrase.js";
import type { Toolset } from "../../services/ports/configuration.js";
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
