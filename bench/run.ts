// Runs each benchmark in a process of its own: all of them, or those named, as in `npm run bench -- summary import`.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const BENCHMARKS = {
  startup: "startup.ts",
  summary: "summary.ts",
  import: "import.ts",
  backups: "backups.ts",
  time: "time/run.ts",
  soak: "soak.ts",
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
for (const [name, file] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const script = fileURLToPath(new URL(file, import.meta.url));
  if (spawnSync(process.execPath, [...process.execArgv, script], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
