import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

/** Bundles the executable before the first test, in a folder of this run's own, so that runs may overlap. */
export default function buildOnce(project) {
  // Under node_modules, where the bundle finds the one package that it leaves out.
  const cache = resolve("node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const out = mkdtempSync(join(cache, "reeltime-test-"));

  const build = () => {
    try {
      execFileSync(process.execPath, ["scripts/build.mjs", "--bundle-only", "--out", out], { stdio: "pipe" });
      project.provide("build", { executable: join(out, "bin/reeltime.js") });
    } catch (error) {
      // Only the tests that need the executable should fail for want of it.
      project.provide("build", { failure: String(error.stderr ?? error).slice(0, 4_000) });
    }
  };
  build();
  project.onTestsRerun(build);
  return () => rmSync(out, { recursive: true, force: true });
}
