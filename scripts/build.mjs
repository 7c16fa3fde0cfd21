// Builds the library as plain modules, so that embedders share their copy of Effect, and the executable as a bundle.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const flag = { type: "boolean", default: false };
const { values } = parseArgs({
  options: { out: { type: "string", default: "dist" }, "bundle-only": flag, prepare: flag },
});
const executable = join(values.out, "bin/reeltime.js");

// Inside the checkout, npm runs `prepare` before every `npx reeltime`, which should not have to wait for a build.
if (values.prepare && process.env.npm_command === "exec" && existsSync(executable)) process.exit(0);

const forNode = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Its native binary cannot be bundled.
  external: ["libsql"],
  logLevel: "warning",
};

/** A module whose one function gives a value for each language, and parses only the one that is asked for. */
const byLanguage = (name, languages, valueIn) => {
  const texts = Object.fromEntries(languages.map((language) => [language, JSON.stringify(valueIn(language))]));
  return `export const ${name} = (language) => JSON.parse(${JSON.stringify(texts)}[language]);`;
};

const LANGUAGES = readdirSync("locales");
const locales = byLanguage("areasIn", LANGUAGES, (language) =>
  readdirSync(join("locales", language)).map((file) =>
    JSON.parse(readFileSync(join("locales", language, file), "utf8")),
  ),
);

/** Replaces src/adapters/edge/locales.ts with the texts that it reads. */
const readyLocales = {
  name: "ready-locales",
  setup: (bundler) => bundler.onLoad({ filter: /edge[/\\]locales\.ts$/ }, () => ({ contents: locales })),
};

/** Runs a module of TypeScript, written as if it stood in src/, and gives its exports. */
const evaluate = async (contents) => {
  const { outputFiles } = await build({
    ...forNode,
    stdin: { contents, resolveDir: "src" },
    plugins: [readyLocales],
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
};

/** Replaces src/mcp/inventory.ts with its results, so that listing the tools loads neither them nor Effect. */
const readyInventory = {
  name: "ready-inventory",
  setup: (bundler) =>
    bundler.onLoad({ filter: /src[/\\]mcp[/\\]inventory\.ts$/ }, async () => {
      const { inventoryIn } = await evaluate('export { inventoryIn } from "./mcp/inventory.js";');
      return { contents: byLanguage("inventoryIn", LANGUAGES, inventoryIn) };
    }),
};

rmSync(values.out, { recursive: true, force: true });

await build({
  ...forNode,
  entryPoints: { reeltime: "src/main.ts" },
  outdir: join(values.out, "bin"),
  splitting: true,
  minify: true,
  plugins: [readyInventory, readyLocales],
  banner: {
    js: '#!/usr/bin/env node\nimport{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
});
chmodSync(executable, 0o755);

if (!values["bundle-only"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // Checking the types is the job of `npm run typecheck`, and would double the time that an install takes.
  execFileSync(process.execPath, [tsc, "--noCheck", "--outDir", values.out], { stdio: "inherit" });
  // So that a program which bundles the library takes the texts along.
  writeFileSync(join(values.out, "src/adapters/edge/locales.js"), locales);
}
