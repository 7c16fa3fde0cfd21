import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { harness } from "../support/harness.js";

const ALWAYS = { times: Number.POSITIVE_INFINITY };

const OUTAGES = [
  ["Trakt is down", {}, ({ trakt }) => trakt.failNext({ status: 503 }, ALWAYS)],
  ["Trakt throttles", {}, ({ trakt }) => trakt.failNext({ status: 429, headers: { "retry-after": "900" } }, ALWAYS)],
  ["the login is revoked", {}, ({ trakt }) => trakt.revokeTokens()],
  ["TMDB is down", { trakt: false, tmdb: true }, ({ tmdb }) => tmdb.fail({ outcome: { status: 503 }, ...ALWAYS })],
];

const calls = (home) => [
  ["get_history", {}],
  ["summarize_history", {}],
  ["find_duplicates", {}],
  ["export_history", { path: join(home, "out.csv"), format: "csv" }],
  ["get_watchlist", {}],
  ["up_next", {}],
  ["up_next", { showName: "Breaking Bad" }],
  ["plan_binge", { showName: "Breaking Bad", episodesPerDay: 2 }],
  ["get_upcoming", {}],
  ["discover", {}],
  ["search_show", { query: "Severance" }],
  ["search_episode", { showName: "Severance", season: 1, episode: 1 }],
  ["log_watch", { movieName: "Inception", preview: true }],
  ["log_watch", { movieName: "Inception" }],
  ["log_text", { text: "watched the next 2 episodes of Breaking Bad" }],
  ["bulk_log", { type: "episodes", showName: "Severance", season: 1, episodes: "1-2" }],
  ["rate", { movieName: "Inception", rating: 8 }],
  ["update_watchlist", { action: "add", titles: ["Amélie"] }],
  ["update_watchlist", { action: "remove", titles: ["Casablanca"] }],
  ["import_history", { path: join(home, "in.csv") }],
  ["import_history", { path: join(home, "in.csv"), confirm: true }],
  ["edit_history", { playIds: [1], action: "move", watchedAt: "2025-01-02" }],
  ["undo_log", { receipt: "log-1" }],
  ["sync_diary", {}],
];

const verdict = ({ success, error, data = error?.details?.data }) =>
  [
    success ? "ok" : `${error.code} ${error.details.reason}`,
    error?.details.saved && "saved",
    data?.complete === false && `incomplete ${data.incompleteReason ?? ""}`.trim(),
  ]
    .filter(Boolean)
    .join(", ");

it.each(OUTAGES)("says of each tool's work what holds when %s", async (_, options, breakDown) => {
  const h = await harness(options);
  await h.data("log_text", { text: "watched Breaking Bad S1E1" });
  await h.data("update_watchlist", { action: "add", titles: ["Heat (1995)"] });
  await h.data("up_next");
  await writeFile(join(h.home, "in.csv"), "title,year,date\nThe Matrix,1999,2024-03-01\n");
  await h.restart();
  breakDown(h);

  const verdicts = [];
  for (const [name, args] of calls(h.home)) verdicts.push(`${name}: ${verdict((await h.call(name, args)).body)}`);
  expect(verdicts).toMatchSnapshot();
});
