import { expect, test } from "vitest";
import { harness } from "../support/harness.js";

const SETUPS = [
  ["Trakt", {}],
  ["no account", { trakt: false, settings: { openCatalogues: true } }],
  ["no account and no catalogue", { trakt: false }],
];

const names = ({ titles }) => titles.map(({ title }) => title);

test.each(SETUPS)("each everyday request takes one call, with %s", async (setup, options) => {
  const h = await harness(options);
  const film = (movieName, watchedAt, more) => h.data("log_watch", { movieName, watchedAt, ...more });
  const episodes = (showName, range) =>
    h.data("bulk_log", { type: "episodes", showName, season: 1, episodes: range, watchedAt: "2024-09-01" });
  await film("Heat (1995)", "2024-02-10", { rating: 9 });
  await film("Alien (1979)", "2024-10-31", { rating: 7, with: ["my sister"] });
  await film("Interstellar (2014)", "2023-05-05", { rating: 10 });
  await episodes("Severance", "1,2,5");
  const binge = (await episodes("Breaking Bad", "1-4")).logged.map(({ playId }) => playId);
  const playIds = [(await film("Dune (2021)", "monday at 9pm")).logged[0].playId];

  // What did I rate Heat? Have I seen Alien, or Arrival?
  expect((await h.data("get_titles", { title: "Heat" })).titles).toMatchObject([{ rating: 9 }]);
  expect((await h.data("get_titles", { title: "Alien" })).titles).toMatchObject([
    { plays: 1, lastWatched: "2024-10-31" },
  ]);
  expect((await h.data("get_titles", { title: "Arrival" })).total).toBe(0);
  // My best films of 2024.
  expect(names(await h.data("get_titles", { type: "movie", period: "2024", sort: "rating" }))).toEqual([
    "Heat",
    "Alien",
  ]);
  // What did I see with my sister?
  expect((await h.data("get_history", { search: "sister" })).plays).toMatchObject([{ title: "Alien" }]);
  // Which shows have I not finished? Which episodes of Severance did I miss?
  expect(names(await h.data("get_titles", { status: "unfinished" })).sort()).toEqual(["Breaking Bad", "Severance"]);
  expect((await h.data("get_titles", { title: "Severance" })).titles[0].missing).toBe("S1E3-4");

  // No, it was the 1984 one. No, that was Tuesday.
  const corrected = await h.data("edit_history", { playIds, action: "correct", year: 1984 });
  expect(corrected.corrected).toMatchObject([{ title: "Dune", year: 1984 }]);
  const moved = await h.data("edit_history", { playIds, action: "move", watchedAt: "tuesday" });
  expect(moved.moved).toMatchObject([{ year: 1984, watchedAt: "2025-01-14T21:00:00.000Z" }]);
  // Bring those back.
  await h.data("edit_history", { playIds: binge, action: "remove" });
  expect((await h.data("undo_log", { latest: true })).restored.map(({ playId }) => playId)).toEqual(binge);
  // I am rewatching Breaking Bad. I gave up on Severance.
  await h.data("update_show", { showName: "Breaking Bad", status: "rewatching" });
  await h.data("update_show", { showName: "Severance", status: "dropped" });

  const { titles } = await h.data("get_titles", { type: "show" });
  expect(Object.fromEntries(titles.map(({ title, status }) => [title, status]))).toEqual({
    "Breaking Bad": "rewatching",
    Severance: "dropped",
  });
  if (setup !== "no account and no catalogue") {
    expect((await h.data("up_next")).shows).toMatchObject([{ title: "Breaking Bad", next: { season: 1, episode: 1 } }]);
  }
  if (setup === "Trakt") {
    const onTrakt = h.trakt.plays();
    expect(onTrakt).toHaveLength(11);
    expect(onTrakt.filter(({ title }) => title === "Dune")).toMatchObject([
      { traktId: moved.moved[0].traktId, watchedAt: moved.moved[0].watchedAt },
    ]);
  }
});
