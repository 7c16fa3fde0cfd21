import * as JSONSchema from "effect/JSONSchema";
import * as Schema from "effect/Schema";

/** The part of JSON Schema that tools use, and that every client accepts: no `$ref`, no type arrays. */
export interface JsonSchema {
  readonly type?: string;
  readonly description?: string;
  readonly enum?: readonly (string | number | boolean)[];
  readonly items?: JsonSchema;
  readonly anyOf?: readonly JsonSchema[];
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
}

const Nested = Schema.suspend((): Schema.Schema<JsonSchema> => Portable);

// Decoding drops what Effect adds of its own: titles, `$id`s and descriptions in English.
const Portable: Schema.Schema<JsonSchema> = Schema.Struct({
  type: Schema.optional(Schema.String),
  enum: Schema.optional(Schema.Array(Schema.Union(Schema.String, Schema.Number, Schema.Boolean))),
  items: Schema.optional(Nested),
  anyOf: Schema.optional(Schema.Array(Nested)),
  properties: Schema.optional(Schema.Record({ key: Schema.String, value: Nested })),
  required: Schema.optional(Schema.Array(Schema.String)),
});

const converted = new WeakMap<Schema.Schema.AnyNoContext, JsonSchema>();

export const toJsonSchema = (schema: Schema.Schema.AnyNoContext): JsonSchema => {
  const known = converted.get(schema);
  if (known) return known;
  const generated = JSONSchema.fromAST(schema.ast, { definitions: {}, topLevelReferenceStrategy: "skip" });
  const portable = Schema.decodeUnknownSync(Portable)(generated);
  converted.set(schema, portable);
  return portable;
};

/** The plain types that a value may take. */
export const alternatives = (schema: JsonSchema): readonly JsonSchema[] =>
  schema.anyOf?.flatMap(alternatives) ?? [schema];

/** A type in words that need no translation: `number | number[]`, `"add" | "remove"`. */
export const typeLabel = (schema: JsonSchema): string =>
  alternatives(schema)
    .map((choice) => {
      if (choice.enum) return choice.enum.map((value) => JSON.stringify(value)).join(" | ");
      if (choice.type !== "array" || !choice.items) return choice.type ?? "any";
      const item = typeLabel(choice.items);
      return item.includes("|") ? `(${item})[]` : `${item}[]`;
    })
    .join(" | ");
