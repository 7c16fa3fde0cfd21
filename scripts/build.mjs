// Builds the library as plain modules, so that embedders share their copy of Effect, and the executable as a bundle.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, transform } from "esbuild";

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

const bin = join(values.out, "bin");
const { outputFiles: chunks } = await build({
  ...forNode,
  entryPoints: ["src/main.ts"],
  outdir: bin,
  outExtension: { ".js": ".cjs" },
  splitting: true,
  minify: true,
  plugins: [readyInventory, readyLocales],
  write: false,
});
await build({ ...forNode, entryPoints: ["src/launch.ts"], outfile: executable, banner: { js: "#!/usr/bin/env node" } });
chmodSync(executable, 0o755);

// esbuild splits only ES modules, and src/launch.ts can cache only scripts.
const asScript = {
  format: "cjs",
  target: forNode.target,
  minify: true,
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "importMetaUrl" },
  logLevel: "warning",
};
await Promise.all(chunks.map(async ({ path, text }) => writeFileSync(path, (await transform(text, asScript)).code)));

/** Serves a first call on a scratch diary, which leaves the code cache filled for this Node. */
const warmUp = () => {
  const home = mkdtempSync(join(tmpdir(), "reeltime-build-"));
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "build", version: "1" } };
  const input = [
    ["initialize", hello],
    ["tools/list", {}],
    ["tools/call", { name: "get_history", arguments: {} }],
  ].map(([method, params], id) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  const env = { REELTIME_HOME: home, REELTIME_OPEN_CATALOGUES: "false" };
  spawnSync(process.execPath, [executable], { input: input.join(""), env, timeout: 30_000 });
  rmSync(home, { recursive: true, force: true });
};
warmUp();

if (!values["bundle-only"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // Checking the types is the job of `npm run typecheck`, and would double the time that an install takes.
  execFileSync(process.execPath, [tsc, "--noCheck", "--outDir", values.out], { stdio: "inherit" });
  // So that a program which bundles the library takes the texts along.
  writeFileSync(join(values.out, "src/adapters/edge/locales.js"), locales);
}
