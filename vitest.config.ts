import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// One more than there are cores, since the tests of real processes mostly wait out Trakt's write a second.
const workers = availableParallelism() + 1;

// The pages need a browser, and so run only in a mode of their own.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "pages" ? "test/browser/*.browser.ts" : "test/**/*.test.ts"],
    globalSetup: ["test/support/build-once.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Loading Effect once a worker instead of once a file halves the run. No test changes module state.
    isolate: false,
    maxWorkers: workers,
    // Without isolation, a pool that shrinks ends the run with "Terminating worker thread".
    minWorkers: workers,
  },
}));
