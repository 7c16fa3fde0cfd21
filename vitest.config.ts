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
    // The default spares a core, which on a machine with two leaves one worker.
    maxWorkers: availableParallelism(),
  },
});
