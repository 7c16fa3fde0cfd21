import * as Either from "effect/Either";
import { afterAll, describe, expect, it } from "vitest";
import { decodeArguments } from "../../src/adapters/edge/arguments.js";
import { alternatives } from "../../src/adapters/edge/json-schema.js";
import { inventoryIn } from "../../src/mcp/inventory.js";
import { LANGUAGES } from "../../src/services/ports/configuration.js";
import { TOOLS } from "../../src/services/tools/registry.js";
import { createHarness } from "../../src/testing.js";

const h = await createHarness({ trakt: false, tmdb: true });
afterAll(h.close);
const { tools } = await h.client.listTools();

const nested = (schema) => [
  schema,
  ...[...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items ?? []].flat().flatMap(nested),
];

const sampleOf = (schema) => {
  const [choice] = alternatives(schema);
  if (choice.type === "array") return [sampleOf(choice.items)];
  return choice.enum?.[0] ?? { string: "text", number: 5, boolean: true }[choice.type];
};

it("the tools' names, descriptions and input schemas fit in 26,000 bytes", () => {
  expect(new Set(tools.map(({ name }) => name)).size).toBe(30);
  const read = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(Buffer.byteLength(JSON.stringify(read))).toBeLessThanOrEqual(26_000);
});

it.each(LANGUAGES)("every tool and argument is described in %s", (language) => {
  const texts = inventoryIn(language).tools.flatMap(({ listing }) => [
    listing.title,
    listing.description,
    ...Object.values(listing.inputSchema.properties).map(({ description }) => description),
  ]);
  // A text that is missing comes back as its key.
  expect(texts.filter((text) => !text || /^(tools|args)\.|\{\{/.test(text))).toEqual([]);
});

describe.each(tools)("$name", ({ name, inputSchema, outputSchema, annotations }) => {
  const tool = TOOLS.find((candidate) => candidate.name === name);
  const { properties, required = [] } = inputSchema;
  const least = Object.fromEntries(required.map((argument) => [argument, sampleOf(properties[argument])]));
  const decoded = (args) => Either.getOrThrowWith(decodeArguments(tool, args), ({ reason }) => new Error(reason));

  it("has schemas that every client accepts", () => {
    expect(name).toMatch(/^[\w-]{1,64}$/);
    expect(inputSchema.additionalProperties).toBe(false);
    expect(outputSchema === undefined).toBe(name === "TIME_CALCULATOR");
    for (const root of [inputSchema, outputSchema ?? inputSchema]) {
      expect(root.type).toBe("object");
      expect(Object.keys(root).filter((key) => key.endsWith("Of"))).toEqual([]);
      expect(JSON.stringify(root)).not.toMatch(/"\$(ref|schema|defs|id)"/);
      expect(nested(root).filter(({ type }) => Array.isArray(type))).toEqual([]);
    }
    const parts = Object.values(properties).flatMap(nested);
    expect(
      parts.filter(({ type, anyOf }) => !anyOf && !["string", "number", "boolean", "array"].includes(type)),
    ).toEqual([]);
  });

  it("says what it may change", () =>
    expect(annotations).toEqual({
      readOnlyHint: tool.access === "read",
      destructiveHint: tool.access === "destructive",
      openWorldHint: tool.toolset !== "time",
    }));

  it("names an unknown argument, and the nearest real one", async () => {
    for (const real of Object.keys(properties)) {
      const typo = `${real[0]}${real}`;
      const { isError, body } = await h.call(name, { ...least, [typo]: "x" });
      const error = body.data === null ? { ...body, message: body.error } : body.error;
      expect(isError).toBe(true);
      expect(error).toMatchObject({ code: "VALIDATION_ERROR", message: expect.stringContaining(`"${typo}"`) });
      expect(error.suggestions[0]).toBe(real);
    }
  });

  it("takes numbers, flags and lists sent as text, and null for nothing", () => {
    for (const [argument, schema] of Object.entries(properties)) {
      const choices = alternatives(schema);
      const sent = (value) => decoded({ ...least, [argument]: value })[argument];
      const takes = (type) => choices.some((choice) => choice.type === type);
      if (takes("number") && !takes("string")) expect(sent("5"), argument).toBe(5);
      if (takes("boolean")) expect(sent("false"), argument).toBe(false);
      const items = choices.find(({ type }) => type === "array")?.items;
      if (items) {
        const list = items.type === "number" ? [1, 2] : [sampleOf(items)];
        expect(sent(JSON.stringify(list)), argument).toEqual(list);
      }
      if (!required.includes(argument)) expect(decoded({ ...least, [argument]: null })).toEqual(least);
    }
  });
});

it("reads arguments as models send them, through a client", async () => {
  const args = { operation: "add", base_time: "2024-01-01T00:00:00Z", days: "[1,2]", hours: "5", timezone: null };
  const { body } = await h.call("TIME_CALCULATOR", args);
  expect(body.results.map(({ result }) => result.slice(0, 13))).toEqual(["2024-01-02T05", "2024-01-03T05"]);
});

it.each([
  ["log_wacth", {}, "unknown_tool", "log_watch"],
  ["log_text", { text: null }, "missing_argument", "text"],
  ["get_history", { limit: "many" }, "wrong_argument_type", "limit must be number"],
  ["log_watch", { date: "yesterday" }, "unknown_argument", '"suggestions":["watchedAt"'],
])("refuses %s with %j", async (name, args, reason, mention) => {
  const { error } = (await h.call(name, args)).body;
  expect(error).toMatchObject({ code: "VALIDATION_ERROR", details: { reason, retryable: false } });
  expect(JSON.stringify(error)).toContain(mention);
});
