import type * as Schema from "effect/Schema";
import type { Outcome } from "../call/call.js";
import type { Toolset } from "../ports/configuration.js";
import type { AnyWork } from "../services.js";

/**
 * A tool, declared once for MCP, REST, the command line, the library and the docs.
 * Its texts are `tools.<name>.title`, `.description` and `.args.<argument>` (else `args.<argument>`).
 */
export interface Tool<Name extends string, Input, Data> {
  readonly name: Name;
  readonly toolset: Toolset;
  readonly access: "read" | "write" | "destructive";
  /** It reads or writes a file by path, so it is never offered over HTTP. */
  readonly usesPaths?: boolean;
  readonly input: Schema.Schema<Input>;
  /** Left out only where a reply may be too large to send twice. */
  readonly output?: Schema.Schema<Data>;
  /** Trims the data to what a model can take in. Only MCP applies it: the library and REST return everything. */
  fit?(data: Data): Data;
  run(input: Input): AnyWork<Outcome<Data>>;
}

/** A tool of any input and output, for code that loops over them all. */
export interface AnyTool extends Omit<Tool<string, unknown, unknown>, "input" | "output"> {
  readonly input: Schema.Schema.AnyNoContext;
  readonly output?: Schema.Schema.AnyNoContext;
}
