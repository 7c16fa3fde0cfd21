import { describe, expect, it } from "vitest";
import { sampleMovie } from "../../../src/testing.js";
import { harness, writes } from "../../support/harness.js";

/** The requests that one successful call makes. */
const cost = async (h, tool, args) => {
  h.clock.advance("1 minute");
  h.trakt.clearRequests();
  await h.data(tool, args);
  return h.trakt.requests.map(({ method, path, query }) => `${method} ${path} ${query.query ?? ""}`.trim());
};
const expectAtMost = (requests, most) => expect(requests.length, requests.join("\n")).toBeLessThanOrEqual(most);

describe.each([
  ["log_watch", (showName, episode) => ({ type: "episode", showName, season: 1, episode, watchedAt: "yesterday" })],
  [
    "bulk_log",
    (showName, episode) => ({ type: "episodes", showName, season: 1, episodes: `${episode}-${episode + 1}` }),
  ],
  ["log_text", (show, episode) => ({ type: "episode", text: `watched ${show} S1E${episode} last night` })],
  ["log_text", (show, episode) => ({ text: `watched ${show} season 1 episode ${episode} on friday` })],
])("%s", (tool, argsFor) => {
  it.each(["Breaking Bad", "Demon Slayer"])("takes at most 8 requests for %s, then at most 4", async (show) => {
    const h = await harness();
    expectAtMost(await cost(h, tool, argsFor(show, 1)), 8);
    expectAtMost(await cost(h, tool, argsFor(show, 3)), 4);
    expectAtMost(await cost(h, tool, argsFor(show, 5)), 4);
  });
});

it("sends independent requests at the same time", async () => {
  const h = await harness();
  const rounds = [
    ["/search/show/exact", /^\/search\/show$/, "/sync/last_activities"],
    [/\/seasons$/, "/sync/history/shows"],
  ].map((paths) => paths.map((path) => h.trakt.hold({ method: "GET", path, applied: false })));
  const logging = h.data("log_watch", { showName: "Breaking Bad", season: 1, episode: 1 });
  // None of a round is answered until all of it has arrived, so a client that waited for each would hang.
  for (const round of rounds) {
    await Promise.all(round.map(({ arrived }) => arrived));
    for (const { release } of round) release();
  }
  expect((await logging).added.episodes).toBe(1);
});

it.each([
  "watched Breaking Bad episode 3 last night",
  "binged 5 episodes of Breaking Bad last night",
  "finished Breaking Bad season 1 yesterday",
])("takes at most 8 requests for: %s", async (text) => {
  expectAtMost(await cost(await harness(), "log_text", { text, type: "episode" }), 8);
});

it("takes at most 8 requests for a show that is already in the history under a shared name", async () => {
  const h = await harness({ login: false });
  h.trakt.addPlay({ title: "Doctor Who", year: 2005, season: 1, episode: 1, watchedAt: "2024-01-01" });
  await h.login();
  expectAtMost(await cost(h, "log_watch", { showName: "Doctor Who", season: 1, episode: 2 }), 8);
});

it("spends the same on 62 episodes as on one", async () => {
  const [one, all] = [await harness(), await harness()];
  const show = { type: "episodes", showName: "Breaking Bad" };
  const single = await cost(one, "bulk_log", { ...show, episodes: "S1E1" });
  expect((await cost(all, "bulk_log", { ...show, episodes: "S1E1-S5E16" })).sort()).toEqual(single.sort());
  expect(all.trakt.plays()).toHaveLength(62);
});

it.each([3, 8, 30])("sends a list of %i movies in one write, for little more than its searches", async (length) => {
  const h = await harness();
  const movieNames = Array.from({ length }, (_, index) => `Feature ${index + 1}`);
  h.trakt.addTitles({ movies: movieNames.map((title) => sampleMovie({ title })) });
  const requests = await cost(h, "bulk_log", { type: "movies", movieNames });
  expect(writes(h.trakt)).toHaveLength(1);
  expect(h.trakt.plays()).toHaveLength(length);
  expectAtMost(requests, 2 * length + 12);
});

it("logs 200 films in at most 230 requests", async () => {
  const h = await harness();
  const movieNames = Array.from({ length: 200 }, (_, index) => `Feature ${index + 1}`);
  h.trakt.addTitles({ movies: movieNames.map((title) => sampleMovie({ title })) });
  expectAtMost(await cost(h, "bulk_log", { type: "movies", movieNames }), 230);
  expect(h.trakt.plays()).toHaveLength(200);
});

it("finds a film of a list that the broad search crowds out", async () => {
  const h = await harness();
  h.trakt.addTitles({ movies: Array.from({ length: 60 }, (_, index) => sampleMovie({ title: `Heat Wave ${index}` })) });
  await h.data("bulk_log", { type: "movies", movieNames: ["Heat", "Alien"] });
  expect(
    h.trakt
      .plays()
      .map(({ title }) => title)
      .sort(),
  ).toEqual(["Alien", "Heat"]);
});

it("does not search for a title with a date phrase that no title would end in", async () => {
  const requests = await cost(await harness(), "log_text", { text: "saw Heat 3 days ago", type: "movie" });
  expect(requests.filter((line) => line.includes("/search"))).toHaveLength(2);
});
