import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// The pages need a browser and the slow tests a minute or two, so each has a mode of its own.
const FILES = {
  pages: ["test/browser/*.browser.ts"],
  slow: ["test/**/*.slow.test.ts"],
  test: ["test/**/*.test.ts", "!**/*.slow.test.ts"],
};

// One more than there are cores for the slow tests, since real processes mostly wait out Trakt's write a second.
const workers = (mode) => availableParallelism() + Number(mode === "slow");

export default defineConfig(({ mode }) => ({
  test: {
    include: FILES[mode],
    globalSetup: ["test/support/build-once.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Loading Effect once a worker instead of once a file halves the run. No test changes module state.
    isolate: false,
    maxWorkers: workers(mode),
    // Without isolation, a pool that shrinks ends the run with "Terminating worker thread".
    minWorkers: workers(mode),
  },
}));
