import { onTestFinished } from "vitest";
import { startTmdbStandIn } from "../../src/adapters/stand-ins/tmdb/stand-in.js";
import { createHarness } from "../../src/testing.js";

export const NOW = "2025-01-15T12:00:00Z";

export const standIn = async () => {
  const tmdb = await startTmdbStandIn({ now: () => Date.parse(NOW) });
  onTestFinished(() => tmdb.close());
  return tmdb;
};

export const settingsFor = (tmdb) => ({
  tmdbBaseUrl: tmdb.url,
  tmdbApiKey: tmdb.apiKey,
  language: "en",
  timezone: "UTC",
});

/** A harness on a stand-in TMDB of its own, with any settings that `change` gives for that stand-in. */
export const tmdbHarness = async (change = (_tmdb) => ({})) => {
  const tmdb = await standIn();
  const settings = { ...settingsFor(tmdb), ...change(tmdb) };
  const h = await createHarness({ now: NOW, trakt: false, tmdb: false, settings });
  onTestFinished(() => h.close());
  return { call: h.call, client: h.client, clock: h.clock, tmdb };
};

export const sample = (tmdb, name) => {
  const { movies, shows } = tmdb.catalogue;
  return [...movies, ...shows].find(({ title }) => title === name);
};

export const idOf = (tmdb, name) => sample(tmdb, name).ids.tmdb;

export const addLongShow = (tmdb) =>
  tmdb.addShow({ title: "Long Runner", year: 1989, seasons: [{ number: 0, episodes: 30 }, ...Array(36).fill(22)] }).ids
    .tmdb;
