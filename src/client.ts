import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { App } from "./adapters/edge/app.js";
import { decodeArguments } from "./adapters/edge/arguments.js";
import type { CallOptions } from "./adapters/edge/call.js";
import { ReeltimeError } from "./adapters/edge/reeltime-error.js";
import type { TimeRequest } from "./domain/calculator/request.js";
import type { TimeRow } from "./services/calculator/run.js";
import { timeRows } from "./services/calculator/time-rows.js";
import { type AllTools, TOOLS } from "./services/tools/registry.js";
import { timeCalculator } from "./services/tools/time/time-calculator.js";
import type { Tool } from "./services/tools/tool.js";

type CamelCase<Name extends string> = Name extends `${infer Head}_${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : Name extends `${infer Head}-${infer Rest}`
    ? `${Head}${Capitalize<CamelCase<Rest>>}`
    : Name;

type Method<T> =
  T extends Tool<string, infer Input, infer Data>
    ? Partial<Input> extends Input
      ? (input?: Input, options?: CallOptions) => Promise<Data>
      : (input: Input, options?: CallOptions) => Promise<Data>
    : never;

/** A method for each tool: `log_watch` is `logWatch`. Each resolves to the tool's data or rejects with a `ReeltimeError`. */
type ToolMethods = { readonly [T in AllTools[number] as CamelCase<Lowercase<T["name"]>>]: Method<T> };

export interface Client extends ToolMethods {
  /** The rows of `timeCalculator` one by one, without holding the whole batch. */
  readonly timeCalculatorRows: (input: TimeRequest) => AsyncIterable<TimeRow>;
  /** Closes the diary and every connection. */
  readonly close: () => Promise<void>;
}

const methodName = (tool: string): string =>
  tool.toLowerCase().replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase());

export const clientFor = (app: App): Client => {
  const methods = TOOLS.map(({ name }) => {
    const method = async (input: unknown, options?: CallOptions): Promise<unknown> => {
      const { data, error } = await app.call(name, input, options);
      if (error) throw error;
      return data;
    };
    return [methodName(name), method];
  });
  const toolMethods: ToolMethods = Object.fromEntries(methods);

  async function* timeCalculatorRows(input: TimeRequest): AsyncIterable<TimeRow> {
    const opened = Effect.gen(function* () {
      const request = yield* decodeArguments(timeCalculator, input);
      const rows = Stream.mapError(timeRows(request), (failure) => new ReeltimeError(failure, app.texts));
      return yield* Stream.toAsyncIterableEffect(Stream.chunks(rows));
    });
    for await (const chunk of await app.run(opened)) yield* chunk;
  }

  return { ...toolMethods, timeCalculatorRows, close: app.close };
};
