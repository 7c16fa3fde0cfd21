// The executable's first file. Compiling is most of what a start costs, so it loads the bundle's chunks through V8's
// code cache. Node 20 offers that only for scripts, which is why scripts/build.mjs turns the chunks into CommonJS.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

// By then a server has answered its first calls, and it may never get to exit by itself.
const SAVE_AFTER_MS = 10_000;
// A cache holds the functions that its first run used, and a command uses others than a server does.
const USE = process.argv.length > 2 ? "command" : "server";

const requirePackage = createRequire(import.meta.filename);
const chunks = new Map<string, { exports: unknown }>();
const unsaved = new Map<string, Script>();

/** A cache that is missing or cannot be written costs only time. */
const ifPossible = <A>(work: () => A): A | undefined => {
  try {
    return work();
  } catch {
    return undefined;
  }
};

/** Saves after the code has run, so that the cache also holds the functions that were compiled on first use. */
const saveCaches = (): void => {
  for (const [cache, script] of unsaved) {
    // Renamed into place, so that a process starting meanwhile never reads half of it.
    const draft = `${cache}.${process.pid}.cache`;
    ifPossible(() => {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, cache);
    });
    ifPossible(() => rmSync(draft));
  }
  unsaved.clear();
};

const load = (specifier: string): unknown => {
  if (!/^\.\/.*\.cjs$/.test(specifier)) return requirePackage(specifier);
  const known = chunks.get(specifier);
  if (known) return known.exports;

  const filename = join(import.meta.filename, "..", specifier);
  const cache = `${filename}.${USE}.cache`;
  const source = `(function (module, require) {"use strict";${readFileSync(filename, "utf8")}\n})`;
  const script = new Script(source, { filename, cachedData: ifPossible(() => readFileSync(cache)) });
  // V8 rejects a cache that another version of it made.
  if (script.cachedDataRejected !== false) unsaved.set(cache, script);

  const chunk = { exports: {} };
  chunks.set(specifier, chunk);
  script.runInThisContext()(chunk, load);
  return chunk.exports;
};

process.once("exit", saveCaches);
setTimeout(saveCaches, SAVE_AFTER_MS).unref();
load("./main.cjs");
