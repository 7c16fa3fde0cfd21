// Builds the library as plain modules, so that embedders share their copy of Effect, and the executable as a bundle.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build, transform } from "esbuild";

const flag = { type: "boolean", default: false };
const { values } = parseArgs({
  options: { out: { type: "string", default: "dist" }, "bundle-only": flag, prepare: flag },
});
const bin = join(values.out, "bin");
const executable = join(bin, "reeltime.js");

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

const LANGUAGES = readdirSync("locales");

/** Runs a module of src/ and gives its exports. */
const evaluate = async (path) => {
  const define = { "import.meta.url": JSON.stringify(pathToFileURL("src/adapters/edge/locales.ts")) };
  const { outputFiles } = await build({ ...forNode, entryPoints: [path], define, write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
};

/** Replaces a module that exports one function of the language with its results, of which only one is ever read. */
const precomputed = (filter, name) => ({
  name,
  setup: (bundler) => {
    bundler.onResolve({ filter: new RegExp(`^\\./${name}-`) }, () => ({ external: true }));
    bundler.onLoad({ filter }, async ({ path }) => {
      const { [name]: valueIn } = await evaluate(path);
      const readers = LANGUAGES.map((language) => {
        writeFileSync(join(bin, `${name}-${language}.json`), JSON.stringify(valueIn(language)));
        return `"${language}": () => require("./${name}-${language}.json")`;
      });
      return { contents: `export const ${name} = (language) => ({ ${readers} })[language]();` };
    });
  },
});

/** The MCP SDK loads a JSON Schema validator at its start, though only a call that Reeltime never makes needs one. */
const validatorOnUse = {
  name: "validator",
  setup: (bundler) =>
    bundler.onLoad({ filter: /server[/\\]dist[/\\]shimsNode\.mjs$/ }, () => ({
      contents: `export { default as process } from "node:process";
        export class DefaultJsonSchemaValidator {
          getValidator(schema) {
            const { AjvJsonSchemaValidator } = require("@modelcontextprotocol/server/validators/ajv");
            return new AjvJsonSchemaValidator().getValidator(schema);
          }
        }`,
    })),
};

/** The MCP SDK builds 180 schemas at its start, and a server reads few of them. Marked as pure, the rest are left out. */
const usedSchemasOnly = {
  name: "schemas",
  setup: (bundler) =>
    bundler.onLoad({ filter: /modelcontextprotocol[/\\]core[/\\]dist[/\\](schemas|auth)-/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /^(const \w+Schema = )(.*(?:\n[\t\])}].*)*);$/gm,
        "$1/* @__PURE__ */ (() => $2)();",
      ),
    })),
};

/** undici's index also starts its fetch, WebSocket, caches and mocks, and Node's own copy of undici. */
const dispatchersOnly = {
  name: "undici",
  setup: (bundler) =>
    bundler.onLoad({ filter: /node_modules[/\\]undici[/\\]index\.js$/ }, () => ({
      contents: `Object.assign(require("./lib/dispatcher/dispatcher").prototype, require("./lib/api"));
        exports.EnvHttpProxyAgent = require("./lib/dispatcher/env-http-proxy-agent");`,
    })),
};

/** jschardet also names a text's language, which nothing reads, and unpacks its 40 MB of models for that even in UTF-8. */
const encodingOnly = {
  name: "jschardet",
  setup: (bundler) =>
    bundler.onLoad({ filter: /jschardet[/\\]build[/\\]pipeline[/\\]language\.js$/ }, () => ({
      contents: "export const fillLanguages = (_, results) => results;",
    })),
};

rmSync(values.out, { recursive: true, force: true });
mkdirSync(bin, { recursive: true });

const { outputFiles: chunks } = await build({
  ...forNode,
  entryPoints: ["src/main.ts"],
  outdir: bin,
  outExtension: { ".js": ".cjs" },
  splitting: true,
  minify: true,
  // With the inventory ready, listing the tools loads neither them nor Effect.
  plugins: [
    precomputed(/mcp[/\\]inventory\.ts$/, "inventoryIn"),
    precomputed(/edge[/\\]locales\.ts$/, "areasIn"),
    validatorOnUse,
    usedSchemasOnly,
    dispatchersOnly,
    encodingOnly,
  ],
  write: false,
});
// The first file is a script too, which spares starting Node's loader of ES modules.
await build({
  ...forNode,
  entryPoints: ["src/launch.ts"],
  outfile: executable,
  format: "cjs",
  define: { "import.meta.filename": "__filename" },
  banner: { js: "#!/usr/bin/env node" },
});
writeFileSync(join(bin, "package.json"), '{ "type": "commonjs" }\n');
chmodSync(executable, 0o755);

// esbuild splits only ES modules, and src/launch.ts can cache only scripts.
const asScript = {
  format: "cjs",
  target: forNode.target,
  minify: true,
  supported: { "dynamic-import": false },
  logLevel: "warning",
};
// Left to esbuild, each use of another chunk's name would call a getter, which slows a call by a third.
// The names are copied instead, so no chunk may reassign a variable that another one reads.
const withCopiedImports = (code) =>
  code.replace(
    /\bimport\{([^}]*)\}from("\.\/chunk-\w+\.cjs")/g,
    (_, names, chunk) => `const{${names.replaceAll(" as ", ":")}}=require(${chunk})`,
  );
// For the same reason a plain object serves as the exports, and spares defining two getters a name.
const withCopiedExports = (code) =>
  code.replace(
    /\bexport\{([^}]*)\};\n/,
    (_, names) => `module.exports={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}};\n`,
  );
for (const { path, text } of chunks) {
  writeFileSync(path, (await transform(withCopiedExports(withCopiedImports(text)), asScript)).code);
}

/** Runs the executable on a scratch diary, which leaves the code cache filled for this Node. */
const warmUp = async (args, settings, input = "") => {
  const home = mkdtempSync(join(tmpdir(), "reeltime-build-"));
  const env = { REELTIME_HOME: home, ...settings };
  await new Promise((done) => {
    const { stdin } = execFile(process.execPath, [executable, ...args], { env, timeout: 30_000 }, done);
    stdin.on("error", () => {}).end(input);
  });
  rmSync(home, { recursive: true, force: true });
};

const warmUpServer = () => {
  const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "build", version: "1" } };
  const input = [
    ["initialize", hello],
    ["tools/list", {}],
    ["tools/call", { name: "get_history", arguments: {} }],
  ].map(([method, params], id) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  return warmUp([], { REELTIME_OPEN_CATALOGUES: "false" }, input.join(""));
};

/** The catalogues are a server of the build's own, so the HTTP client runs and nothing leaves the machine. */
const warmUpCommandLine = async () => {
  const catalogue = createServer((_, response) => response.writeHead(503).end()).listen(0, "127.0.0.1");
  await once(catalogue, "listening");
  const url = `http://127.0.0.1:${catalogue.address().port}`;
  await warmUp(["log", "watched Lost S1E1-2 yesterday"], { TVMAZE_BASE_URL: url, WIKIDATA_BASE_URL: url });
  catalogue.close();
};

await warmUpServer();
// A sandbox may forbid listening, which costs the first command only time.
await warmUpCommandLine().catch(() => {});

if (!values["bundle-only"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // Checking the types is the job of `npm run typecheck`, and would double the time that an install takes.
  execFileSync(process.execPath, [tsc, "--noCheck", "--outDir", values.out], { stdio: "inherit" });
  // So that a program which bundles the library takes the texts along.
  const areas = LANGUAGES.map((language) => [language, readFileSync(join(bin, `areasIn-${language}.json`), "utf8")]);
  writeFileSync(
    join(values.out, "src/adapters/edge/locales.js"),
    `export const areasIn = (language) => JSON.parse(${JSON.stringify(Object.fromEntries(areas))}[language]);`,
  );
}
