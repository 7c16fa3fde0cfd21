// Builds the library as plain modules, so that embedders share their copy of Effect, and the executable as a bundle.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const { values } = parseArgs({
  options: { out: { type: "string", default: "dist" }, "bundle-only": { type: "boolean", default: false } },
});

rmSync(values.out, { recursive: true, force: true });

await build({
  entryPoints: { reeltime: "src/main.ts" },
  outdir: join(values.out, "bin"),
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Its native binary cannot be bundled.
  external: ["libsql"],
  banner: {
    js: '#!/usr/bin/env node\nimport{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
});
chmodSync(join(values.out, "bin/reeltime.js"), 0o755);

if (!values["bundle-only"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--outDir", values.out], { stdio: "inherit" });
}
