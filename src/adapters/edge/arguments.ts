import * as Either from "effect/Either";
import * as ParseResult from "effect/ParseResult";
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import { ValidationError } from "../../domain/errors.js";
import type { Tool } from "../../services/tools/tool.js";
import { alternatives, type JsonSchema, toJsonSchema, typeLabel } from "./json-schema.js";
import { nearestName, shortened } from "./nearest-name.js";

const NUMERAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

const asList = (text: string): unknown[] | undefined => {
  if (!text.trimStart().startsWith("[")) return undefined;
  const parsed = Either.getOrUndefined(Either.try((): unknown => JSON.parse(text)));
  return Array.isArray(parsed) ? parsed : undefined;
};

/** Builds what turns a value as models send it (`"5"`, `"[1,2]"`, 1917 for a title) into the type asked for. */
const coercionFor = (schema: JsonSchema): ((value: unknown) => unknown) => {
  const choices = alternatives(schema);
  const takes = (...types: string[]): boolean => choices.some((choice) => types.includes(choice.type ?? ""));
  const [takesText, takesNumber, takesFlag] = [takes("string"), takes("number", "integer"), takes("boolean")];
  const words = choices.flatMap((choice) => choice.enum ?? []);
  const items = choices.find((choice) => choice.type === "array")?.items;
  // Kept out of the function below, which would otherwise allocate a scope for each item of a long list.
  const wordFor = (text: string): unknown =>
    words.find((word) => [text, `${text}s`, text.replace(/s$/, "")].includes(String(word)));
  const coerceItem = items && coercionFor(items);

  return (value) => {
    if (coerceItem) {
      const list = typeof value === "string" ? asList(value) : value;
      if (Array.isArray(list)) return list.map(coerceItem);
      if (choices.length === 1) return [coerceItem(value)];
    }
    if (typeof value === "number") return takesText && !takesNumber ? String(value) : value;
    if (typeof value !== "string" || (takesText && words.length === 0)) return value;
    const text = value.trim().toLowerCase();
    if (takesNumber && NUMERAL.test(text)) return Number(text);
    if (takesFlag && (text === "true" || text === "false")) return text === "true";
    return wordFor(text) ?? value;
  };
};

const coercions = new WeakMap<JsonSchema, (value: unknown) => unknown>();

const coerce = (schema: JsonSchema, value: unknown): unknown => {
  const coercion = coercions.get(schema) ?? coercionFor(schema);
  coercions.set(schema, coercion);
  return coercion(value);
};

/** Checks a call's arguments against the tool's schema, and names the first thing that is wrong. */
export const decodeArguments = <Input>(
  tool: Pick<Tool<string, Input, unknown>, "name" | "input">,
  sent: unknown,
): Either.Either<Input, ValidationError> => {
  const given = sent ?? {};
  if (!Predicate.isRecord(given)) return Either.left(new ValidationError({ reason: "arguments_not_an_object" }));
  const { properties = {}, required = [] } = toJsonSchema(tool.input);
  const names = Object.keys(properties);
  const coerced: Record<string, unknown> = {};

  for (const [name, value] of Object.entries(given)) {
    if (value === null || value === undefined) continue;
    const property = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!property) {
      const params = { name: shortened(name), tool: tool.name, choices: names.join(", ") };
      return Either.left(new ValidationError({ reason: "unknown_argument", params, offers: nearestName(name, names) }));
    }
    coerced[name] = coerce(property, value);
  }

  const missing = required.find((name) => !(name in coerced));
  if (missing) return Either.left(new ValidationError({ reason: "missing_argument", params: { name: missing } }));

  return Either.mapLeft(Schema.decodeUnknownEither(tool.input)(coerced), (error) => {
    const name = String(ParseResult.ArrayFormatter.formatErrorSync(error)[0]?.path[0]);
    const params = { name, expected: typeLabel(properties[name] ?? {}) };
    return new ValidationError({ reason: "wrong_argument_type", params, details: { argument: name } });
  });
};
