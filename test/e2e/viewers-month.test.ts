import { expect, it } from "vitest";
import { names, nextLines } from "../services/watch-next/viewing.js";
import { harness } from "../support/harness.js";

it.each([
  ["on Trakt", true],
  ["with no account and no key", false],
])("a viewer's month %s, from the watchlist to the summary", async (_, trakt) => {
  const h = await harness({
    now: "2025-01-02T02:00:00Z",
    trakt,
    settings: { timezone: "America/Chicago", openCatalogues: true },
  });
  const evening = (day) => h.clock.set(`2025-01-${day}T21:00:00-06:00`);
  const upNext = async () => nextLines((await h.data("up_next")).shows);
  const watchlist = async () => names((await h.data("get_watchlist")).items).sort();

  await h.data("update_watchlist", { action: "add", titles: ["Severance", "Dune (2021)", "Heat"] });
  expect(await watchlist()).toEqual(["Dune", "Heat", "Severance"]);
  expect(await upNext()).toEqual([]);

  evening("04");
  await h.data("log_text", { text: "watched Severance S1E1-2 last night" });
  expect(await watchlist()).toEqual(["Dune", "Heat"]);
  expect(await upNext()).toEqual(["Severance S1E3 (7 left)"]);

  evening("05");
  await h.data("bulk_log", { type: "episodes", showName: "Severance", episodes: "next 3" });
  expect((await h.data("up_next")).shows).toMatchObject([{ next: { episode: 6 }, episodesLeft: 4, minutesLeft: 200 }]);
  await h.data("rate", { title: "Severance", rating: 9 });

  evening("09");
  const plan = await h.data("plan_binge", { showName: "Severance", minutesPerDay: 60, weekdays: ["weekdays"] });
  const caughtUp = plan.days.slice(0, 4);
  expect(plan.days.slice(0, 5).map(({ date, episodes }) => `${date} ${episodes}`)).toEqual([
    "2025-01-09 S1E6",
    "2025-01-10 S1E7",
    "2025-01-13 S1E8",
    "2025-01-14 S1E9",
    "2025-01-17 S2E1",
  ]);
  expect(plan.finishDate).toBe("2025-03-21");
  for (const { date, episodes } of caughtUp) {
    evening(date.slice(-2));
    await h.data("log_text", { text: `watched Severance ${episodes}` });
  }
  expect(await upNext()).toEqual([]);
  expect((await h.data("get_upcoming")).episodes).toMatchObject([
    { title: "Severance", season: 2, episode: 1, localDate: "2025-01-17", localTime: "14:00" },
  ]);

  await h.restart();
  evening("17");
  expect(await upNext()).toEqual(["Severance S2E1 (1 left)"]);
  await h.data("log_text", { text: "watched Severance S2E1" });

  evening("25");
  await h.data("log_watch", { title: "Heat" });
  expect(await watchlist()).toEqual(["Dune"]);
  await h.data("undo_log");
  await h.data("log_text", { text: "saw Dune (2021) today" });
  expect(await watchlist()).toEqual(["Heat"]);
  if (trakt) {
    const { results } = await h.data("discover", { title: "Interstellar", limit: 50 });
    expect(results.filter(({ title }) => title === "Dune")).toMatchObject([{ year: 1984 }]);
  }

  h.clock.set("2025-02-01T15:00:00Z");
  expect(await upNext()).toEqual(["Severance S2E2 (2 left)"]);
  expect(await h.data("summarize_history", { period: "last month" })).toMatchObject({
    total_watched: 11,
    total_episodes: 10,
    unique_shows: 1,
    unique_movies: 1,
    total_minutes: 10 * 50 + 155,
    complete: true,
  });
  if (!trakt) {
    await h.restart({ trakt: true });
    await h.login();
  }
  expect(h.trakt.plays()).toHaveLength(11);
  expect(names(h.trakt.watchlist())).toEqual(["Heat"]);
  expect(h.trakt.ratings()).toMatchObject([{ title: "Severance", rating: 9 }]);
});
