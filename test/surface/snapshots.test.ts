import { readdirSync } from "node:fs";
import ts from "typescript";
import { expect, it } from "vitest";
import { inventoryIn } from "../../src/mcp/inventory.js";

// Any change to the public surface shows as a changed file. Accept one with `npx vitest run test/surface -u`.

const { tools, resources, prompts, instructions } = inventoryIn("en");
const pretty = (value) => `${JSON.stringify(value, undefined, 2)}\n`;

it.each(tools.map(({ traits, listing }) => [listing.name, { ...traits, ...listing }]))(
  "%s is unchanged",
  (name, tool) => expect(pretty(tool)).toMatchFileSnapshot(`__snapshots__/tools/${name}.json`),
);

it("no tool has gone", () => {
  const names = tools.map(({ listing }) => `${listing.name}.json`);
  const kept = readdirSync(new URL("__snapshots__/tools", import.meta.url));
  expect(kept.filter((file) => !names.includes(file))).toEqual([]);
});

it("the instructions, resources and prompts are unchanged", () =>
  expect(pretty({ instructions, resources, prompts })).toMatchFileSnapshot("__snapshots__/server.json"));

it("the entry points export the same values and types", async () => {
  const entries = { ".": "src/index.ts", "./domain": "src/domain.ts", "./testing": "src/testing.ts" };
  // Names need no import to be followed, as no entry point uses `export *`.
  const program = ts.createProgram(Object.values(entries), { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const surface = {};
  for (const [entry, path] of Object.entries(entries)) {
    const values = Object.keys(await import(/* @vite-ignore */ `../../${path}`)).sort();
    const names = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
    const types = names.map(({ name }) => name).filter((name) => !values.includes(name));
    surface[entry] = { values, types: types.sort() };
  }
  await expect(pretty(surface)).toMatchFileSnapshot("__snapshots__/exports.json");
});
