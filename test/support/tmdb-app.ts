import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { openApp } from "../../src/app.js";
import { createClock } from "../../src/harness/clock.js";
import { startHttp } from "../../src/serve-http.js";
import { scratchFolder } from "./built-server.js";
import { NOW, settingsFor, standIn } from "./tmdb.js";

export const TOKEN = "a-token-for-tests";
export const AUTHORISED = { authorization: `Bearer ${TOKEN}` };

/** The app on a stand-in TMDB, for what the harness's MCP client cannot reach. */
export const tmdbApp = async (settings = {}) => {
  const tmdb = await standIn();
  const home = scratchFolder();
  const { clock, layer } = createClock(NOW);
  const app = openApp(
    { ...settingsFor(tmdb), home, httpToken: TOKEN, ...settings },
    { environment: {}, defaults: layer },
  );
  onTestFinished(async () => {
    await app.close();
    rmSync(home, { recursive: true, force: true });
  });
  return { app, tmdb, clock };
};

export const httpServer = async (settings = {}) => {
  const running = await tmdbApp(settings);
  const { url, close } = await startHttp(running.app, { port: 0 });
  onTestFinished(close);
  const ask = async (path, init = {}) => {
    const response = await fetch(url + path, { ...init, headers: { ...AUTHORISED, ...init.headers } });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  return { ...running, url, close, ask };
};
