import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/build-once.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Loading Effect once a worker instead of once a file halves the run. No test changes module state.
    isolate: false,
    // One more than there are cores, since the tests of real processes mostly wait out Trakt's write a second.
    maxWorkers: availableParallelism() + 1,
  },
});
