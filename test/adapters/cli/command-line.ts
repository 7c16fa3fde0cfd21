import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { onTestFinished } from "vitest";
import { runCli } from "../../../src/adapters/cli/run.js";
import { openApp } from "../../../src/app.js";
import { createClock } from "../../../src/harness/clock.js";
import { demo } from "../../../src/harness/demo/demo.js";
import { startHttp } from "../../../src/serve-http.js";
import { startTmdbStandIn, startTraktStandIn } from "../../../src/testing.js";

const capture = (terminal, columns, onWrite) => {
  const stream = new Writable({
    write(chunk, _, done) {
      stream.text += chunk;
      onWrite(String(chunk));
      done();
    },
  });
  return Object.assign(stream, { text: "" }, terminal && { isTTY: true, columns });
};

/**
 * The command line in this process, on a scratch diary and a clock that stands at noon UTC on 15 January 2025.
 * `trakt` and `tmdb` point it at stand-ins; with `trakt` it starts logged in unless `login` is false.
 */
export const commandLine = async ({ trakt: hasTrakt = false, tmdb: hasTmdb = false, login = hasTrakt } = {}) => {
  const { clock, layer } = createClock("2025-01-15T12:00:00Z");
  const trakt = await startTraktStandIn({ now: clock.now });
  const tmdb = await startTmdbStandIn({ now: clock.now, catalogue: trakt.catalogue });
  const folder = mkdtempSync(join(tmpdir(), "reeltime-"));
  onTestFinished(async () => {
    await Promise.all([trakt.close(), tmdb.close()]);
    rmSync(folder, { recursive: true, force: true });
  });
  const home = join(folder, "home");
  const variables = {
    LANG: "en",
    REELTIME_HOME: home,
    TRAKT_API_BASE_URL: trakt.url,
    ...(hasTrakt && { TRAKT_CLIENT_ID: trakt.clientId }),
    ...(hasTmdb && { TMDB_BASE_URL: tmdb.url, TMDB_API_KEY: tmdb.apiKey }),
  };

  /** `input` is what is typed or piped; without it stdin stays open. `onWrite` sees each write, and may press Ctrl-C. */
  const run = async (argv, { env: more, terminal = false, columns = 100, input, onWrite, ...host } = {}) => {
    const env = { ...variables, ...more };
    const interruption = new AbortController();
    const watch = (text) => onWrite?.(text, () => interruption.abort());
    const [stdout, stderr] = [capture(terminal, columns, watch), capture(terminal, columns, watch)];
    const stdin = Object.assign(new PassThrough(), { isTTY: terminal });
    if (input !== undefined) stdin.end(input);
    const code = await runCli(typeof argv === "string" ? argv.split(" ") : argv, {
      openApp: (reword) => openApp({}, { environment: env, timezone: "UTC", defaults: layer, reword }),
      serveHttp: startHttp,
      loadDemo: async () => demo,
      signal: interruption.signal,
      ...{ stdin, stdout, stderr, env, ...host },
    });
    return { code, stdout: stdout.text, stderr: stderr.text };
  };
  const json = async (argv, options) =>
    JSON.parse((await run([...(typeof argv === "string" ? argv.split(" ") : argv), "--json"], options)).stdout);
  const logIn = (options) =>
    run("login", { onWrite: (text) => text.includes("Waiting") && trakt.approve(), ...options });

  if (login) await logIn();
  trakt.clearRequests();
  return { run, json, logIn, trakt, tmdb, clock, home, path: (name) => join(folder, name) };
};

/** At a terminal with no colour, typing these lines. */
export const typing = (...lines) => ({
  terminal: true,
  env: { NO_COLOR: "1" },
  input: lines.map((line) => `${line}\n`).join(""),
});
