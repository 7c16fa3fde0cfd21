import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createHarness } from "../../src/testing.js";

/** A harness that closes with the test. `data` calls a tool and gives its data, or throws the error it replied with. */
export const harness = async (options = {}) => {
  const started = await createHarness(options);
  onTestFinished(started.close);
  return Object.assign(started, {
    data: async (name, args) => {
      const { isError, body } = await started.call(name, args);
      if (isError) throw new Error(`${name} failed: ${JSON.stringify(body)}`);
      return body.data;
    },
  });
};

/** Plays as short lines that read well in an expectation: "Severance S1E2 2025-01-14T00:00". */
export const lines = (plays) =>
  plays.map(({ title, season, episode, watchedAt }) =>
    [title, episode === undefined ? "" : `S${season}E${episode}`, watchedAt.slice(0, 16)].filter(Boolean).join(" "),
  );

export const writes = (trakt) =>
  trakt.requests.filter(({ method, path }) => method === "POST" && path.startsWith("/sync"));

/** Writes a file into the harness's folder, from its content or its lines, and gives its path. */
export const saved = (h, name, content) => {
  const path = join(h.home, name);
  writeFileSync(path, Array.isArray(content) ? content.join("\n") : content);
  return path;
};
