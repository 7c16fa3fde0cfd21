import * as Effect from "effect/Effect";
import * as Stream from "effect/Stream";
import type { App } from "./adapters/edge/app.js";
import { decodeArguments } from "./adapters/edge/arguments.js";
import type { CallOptions } from "./adapters/edge/call.js";
import { ReeltimeError } from "./adapters/edge/reeltime-error.js";
import type { ToolArguments, ToolData, ToolName } from "./adapters/edge/run-tool.js";
import type { TimeRequest } from "./domain/calculator/request.js";
import type { TimeRow } from "./services/calculator/run.js";
import { timeRows } from "./services/calculator/time-rows.js";
import { Texts } from "./services/ports/texts.js";
import { TOOLS } from "./services/tools/registry.js";
import { timeCalculator } from "./services/tools/time/time-calculator.js";

type CamelCase<Name extends string> = Name extends `${infer Head}_${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : Name extends `${infer Head}-${infer Rest}`
    ? `${Head}${Capitalize<CamelCase<Rest>>}`
    : Name;

/** A method for each tool: `log_watch` is `logWatch`. Each resolves to the tool's data or rejects with a `ReeltimeError`. */
type ToolMethods = {
  readonly [Name in ToolName as CamelCase<Lowercase<Name>>]: (
    ...args: ToolArguments<Name, CallOptions>
  ) => Promise<ToolData<Name>>;
};

export interface Client extends ToolMethods {
  /** The rows of `timeCalculator` one by one, without holding the whole batch. */
  readonly timeCalculatorRows: (input: TimeRequest) => AsyncIterable<TimeRow>;
  /** Closes the diary and every connection. A later call rejects with a `ReeltimeError`. */
  readonly close: () => Promise<void>;
}

const methodName = (tool: string): string =>
  tool.toLowerCase().replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase());

/** The app is asked for at each call, as the harness replaces its own on a restart. */
export const clientFor = (app: () => App): Client => {
  const methods = TOOLS.map(({ name }) => {
    const method = async (input: unknown, options?: CallOptions): Promise<unknown> => {
      const { data, error } = await app().call(name, input, options);
      if (error) throw error;
      return data;
    };
    return [methodName(name), method];
  });
  const toolMethods: ToolMethods = Object.fromEntries(methods);

  async function* timeCalculatorRows(input: TimeRequest): AsyncIterable<TimeRow> {
    const opened = Effect.gen(function* () {
      const request = yield* decodeArguments(timeCalculator, input);
      const texts = yield* Texts;
      const rows = Stream.mapError(timeRows(request), (failure) => new ReeltimeError(failure, texts));
      return yield* Stream.toAsyncIterableEffect(Stream.chunks(rows));
    });
    for await (const chunk of await app().run(opened)) yield* chunk;
  }

  return { ...toolMethods, timeCalculatorRows, close: () => app().close() };
};
