import * as Effect from "effect/Effect";
import type { Services } from "../../services/services.js";
import type { AllTools } from "../../services/tools/registry.js";
import type { Tool } from "../../services/tools/tool.js";
import { type CallOptions, callTool } from "./call.js";
import type { ToolError } from "./reeltime-error.js";

type Signatures = {
  readonly [T in AllTools[number] as T["name"]]: T extends Tool<string, infer Input, infer Data>
    ? { readonly input: Input; readonly data: Data }
    : never;
};

export type ToolName = keyof Signatures;
export type ToolInput<Name extends ToolName> = Signatures[Name]["input"];
export type ToolData<Name extends ToolName> = Signatures[Name]["data"];

/** The input may be left out where no argument is required. */
export type ToolArguments<Name extends ToolName, Options> =
  Partial<ToolInput<Name>> extends ToolInput<Name>
    ? [input?: ToolInput<Name>, options?: Options]
    : [input: ToolInput<Name>, options?: Options];

/** An Effect is cancelled by interrupting it, so it takes no signal. */
type RunOptions = Omit<CallOptions, "signal">;

/** Runs a tool by name. It succeeds with the tool's data, or fails with an error that `Effect.catchTag` can catch. */
export function runTool<Name extends ToolName>(
  name: Name,
  ...rest: ToolArguments<Name, RunOptions>
): Effect.Effect<ToolData<Name>, ToolError<ToolData<Name>>, Services>;
export function runTool(name: string, input?: unknown, options?: RunOptions): Effect.Effect<unknown, Error, Services> {
  return Effect.flatMap(callTool(name, input, options), ({ data, error }) =>
    error ? Effect.fail(error) : Effect.succeed(data),
  );
}
