import * as Record from "effect/Record";
import type { Translator } from "../../services/ports/texts.js";
import type { AnyTool } from "../../services/tools/tool.js";
import { ENVELOPES } from "./envelope.js";
import { type JsonSchema, toJsonSchema } from "./json-schema.js";

/** A tool as MCP lists it. */
export interface ToolListing {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: JsonSchema & { readonly additionalProperties: false };
  readonly outputSchema?: JsonSchema;
  readonly annotations: {
    readonly readOnlyHint: boolean;
    readonly destructiveHint: boolean;
    readonly openWorldHint: boolean;
  };
}

export const listTool = (tool: AnyTool, texts: Translator): ToolListing => {
  const describeArgument = (name: string): string => {
    const own = `tools.${tool.name}.args.${name}`;
    return texts.say({ key: texts.has(own) ? own : `args.${name}` });
  };
  const { properties = {}, required = [] } = toJsonSchema(tool.input);
  return {
    name: tool.name,
    title: texts.say({ key: `tools.${tool.name}.title` }),
    description: texts.say({ key: `tools.${tool.name}.description` }),
    inputSchema: {
      type: "object",
      properties: Record.map(properties, (property, name) => ({ ...property, description: describeArgument(name) })),
      required: required.length > 0 ? required : undefined,
      additionalProperties: false,
    },
    outputSchema: tool.output && ENVELOPES[tool.toolset].schema(toJsonSchema(tool.output)),
    annotations: {
      readOnlyHint: tool.access === "read",
      destructiveHint: tool.access === "destructive",
      openWorldHint: tool.toolset !== "time",
    },
  };
};
