import type { App } from "./adapters/edge/app.js";
import type { CallOptions } from "./adapters/edge/call.js";
import { type Catalogue, TOOLS } from "./services/tools/catalogue.js";
import type { Tool } from "./services/tools/tool.js";

type CamelCase<Name extends string> = Name extends `${infer Head}${"_" | "-"}${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : Name;

type MethodName<Name extends string> = Name extends `${infer Head}-${infer Rest}`
  ? CamelCase<`${Head}_${Rest}`>
  : CamelCase<Lowercase<Name>>;

type Method<T> =
  T extends Tool<string, infer Input, infer Data>
    ? Partial<Input> extends Input
      ? (input?: Input, options?: CallOptions) => Promise<Data>
      : (input: Input, options?: CallOptions) => Promise<Data>
    : never;

/** A method for each tool: `log_watch` is `logWatch`. Each resolves to the tool's data or rejects with a `ReeltimeError`. */
type ToolMethods = { readonly [T in Catalogue[number] as MethodName<T["name"]>]: Method<T> };

export interface Client extends ToolMethods {
  /** Closes the diary and every connection. */
  readonly close: () => Promise<void>;
}

export const methodName = (tool: string): string =>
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
  return { ...toolMethods, close: app.close };
};
