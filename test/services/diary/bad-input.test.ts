import { afterAll, beforeAll, expect, it } from "vitest";
import { createHarness } from "../../../src/testing.js";
import { writes } from "../../support/harness.js";

let h: Awaited<ReturnType<typeof createHarness>>;
beforeAll(async () => {
  h = await createHarness();
});
afterAll(() => h.close());

const heat = { movieName: "Heat" };
const show = { type: "episodes", showName: "Breaking Bad", season: 1 };

it.each([
  ["log_watch", {}, "VALIDATION_ERROR", /title/],
  ["log_watch", { moviename: "Heat", watchedOn: "today" }, "VALIDATION_ERROR", /movieName|watchedAt/],
  ["log_watch", { ...heat, type: "book" }, "VALIDATION_ERROR", /episode/],
  ["log_watch", { ...heat, season: 1, episode: 1 }, "VALIDATION_ERROR", /movieName/],
  ["log_watch", { ...heat, title: "Alien" }, "VALIDATION_ERROR", /title/],
  ["log_watch", { showName: "Breaking Bad", season: 1 }, "VALIDATION_ERROR", /episode/],
  ["log_watch", { showName: "Breaking Bad" }, "VALIDATION_ERROR", /S1E1/],
  ["log_watch", { showName: "Breaking Bad", season: "one", episode: 1 }, "VALIDATION_ERROR", /season/],
  ["log_watch", { ...heat, rating: 11 }, "INVALID_INPUT", /10/],
  ["log_watch", { ...heat, year: 95 }, "INVALID_INPUT", /95/],
  ["log_watch", { ...heat, traktId: -4 }, "INVALID_INPUT", /traktId/],
  ["log_watch", { ...heat, traktId: 1 }, "NOT_FOUND", /traktId/],
  ["log_watch", { ...heat, year: 1950 }, "NOT_FOUND", /1995/],
  ["log_watch", { ...heat, timezone: "Mars/Olympus" }, "INVALID_INPUT", /Mars/],
  ["log_watch", { ...heat, timezone: "IST" }, "INVALID_INPUT", /Asia\/Kolkata/],
  ["log_watch", { ...heat, watchedAt: "2025-01-17" }, "INVALID_INPUT", /2025-01-17/],
  ["log_watch", { ...heat, watchedAt: "yesteday" }, "TRAKT_API_ERROR", /"suggestions":\["yesterday"/],
  ["log_watch", { ...heat, watchedAt: "esterday" }, "TRAKT_API_ERROR", /"suggestions":\["yesterday"/],
  [
    "log_watch",
    { ...heat, watchedAt: "03/04/2024" },
    "TRAKT_API_ERROR",
    /2024-03-04.*2024-04-03|2024-04-03.*2024-03-04/,
  ],
  ["log_watch", { ...heat, watchedAt: "x".repeat(201) }, "VALIDATION_ERROR", /200/],
  ["log_watch", { movieName: "x".repeat(501) }, "VALIDATION_ERROR", /500/],
  ["log_watch", { showName: "Breaking Bad", season: 9, episode: 1 }, "NOT_FOUND", /9/],
  ["bulk_log", show, "VALIDATION_ERROR", /episodes/],
  ["bulk_log", { ...show, episodes: "1-3 and the finale" }, "VALIDATION_ERROR", /finale/],
  ["bulk_log", { ...show, episodes: "5-8" }, "NOT_FOUND", /7/],
  ["bulk_log", { ...show, episodes: "1-2001" }, "VALIDATION_ERROR", /2,?000/],
  ["bulk_log", { ...show, episodes: [] }, "VALIDATION_ERROR", /episode/],
  ["bulk_log", { type: "movies", movieNames: [] }, "VALIDATION_ERROR", /movieNames/],
  ["bulk_log", { type: "movies", movieNames: ["Heat", " "] }, "INVALID_INPUT", /cannot be empty/],
  ["bulk_log", { type: "movies", movieNames: Array(201).fill("Heat") }, "VALIDATION_ERROR", /200/],
  ["bulk_log", { type: "movies", movieNames: ["Heat", "Alien"], traktId: 5 }, "VALIDATION_ERROR", /traktId/],
  ["log_text", { text: " " }, "INVALID_INPUT", /cannot be empty/],
  ["log_text", { text: "x".repeat(2001) }, "VALIDATION_ERROR", /2,?000/],
  ["log_text", { text: "I haven't watched Heat" }, "INVALID_INPUT", /Heat/],
  ["log_text", { text: "saw Heat yesteday" }, "TRAKT_API_ERROR", /"suggestions":\["yesterday"/],
  ["log_text", { text: "saw Heat 400 days ago" }, "TRAKT_API_ERROR", /too far/],
  ["log_text", { text: "saw Dune 400 days ago" }, "TRAKT_API_ERROR", /too far/],
  ["log_text", { text: "watched Breaking Bad S1E1", type: "movie" }, "VALIDATION_ERROR", /movie/],
  ["get_history", { limit: 251 }, "INVALID_INPUT", /250/],
  ["get_history", { page: 0 }, "INVALID_INPUT", /page/],
  ["get_history", { startDate: "today", endDate: "last week" }, "INVALID_INPUT", /2025-01-08|last week/],
  ["search_show", { query: "" }, "INVALID_INPUT", /cannot be empty/],
  ["authenticate", { action: "register" }, "VALIDATION_ERROR", /logout/],
])("%#: %s refuses, names the cause and writes nothing", async (tool, args, code, words) => {
  const { isError, body } = await h.call(tool, args);
  expect({ isError, ...body.error }, JSON.stringify(body)).toMatchObject({
    isError: true,
    code,
    details: { reason: expect.stringMatching(/^[a-z_]+$/), retryable: false },
  });
  expect(JSON.stringify(body.error)).toMatch(words);
  expect(JSON.stringify(body.error)).not.toMatch(/\{\{|errors\./);
  expect([writes(h.trakt), (await h.call("get_history")).body.data.total]).toEqual([[], 0]);
});
