import { rmSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { VARIABLES } from "../../src/adapters/settings/settings.js";
import { scratchFolder } from "./built-server.js";

/** Settings for a scratch diary. The library falls back on the environment, so a developer's own account is hidden. */
export const librarySettings = () => {
  for (const variable of Object.values(VARIABLES)) vi.stubEnv(variable, "");
  const home = scratchFolder();
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true, force: true });
  });
  return { home, timezone: "UTC", language: "en" };
};
