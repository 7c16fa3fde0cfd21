import { describe, expect, it } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";

const showName = "Breaking Bad";

const start = async (options = {}, switches = {}) => {
  const h = await harness(options);
  Object.assign(h.trakt.switches, switches);
  const log = (episodes, more = {}) => h.data("bulk_log", { type: "episodes", showName, episodes, ...more });
  await log("S1E1-5", { watchedAt: "2024-05-01" });
  return Object.assign(h, {
    log,
    set: (status) => h.data("update_show", { showName, status }),
    next: async () => (await h.data("up_next", {})).shows.map(({ next }) => next.episode),
  });
};

describe.each([
  ["Trakt", {}],
  ["TVmaze and no account", { trakt: false, settings: { openCatalogues: true } }],
])("with %s", (_, options) => {
  it("a paused or dropped show leaves up_next until it is taken up again", async () => {
    const h = await start(options);
    await h.set("paused");
    expect(await h.next()).toEqual([]);
    await h.log("next 1");
    expect(await h.next()).toEqual([7]);

    const { receipt } = await h.set("dropped");
    expect(await h.next()).toEqual([]);
    expect((await h.data("get_titles", { status: "dropped" })).total).toBe(1);
    expect((await h.set("dropped")).receipt).toBeUndefined();
    await h.data("undo_log", { receipt });
    expect(await h.next()).toEqual([7]);
  });

  it("up_next, next N and plan_binge follow a rewatch until it is called off", async () => {
    const h = await start(options);
    expect(await h.set("rewatching")).toMatchObject({ status: "rewatching", previousStatus: "watching" });
    expect(await h.next()).toEqual([1]);
    expect((await h.log("next 2", { watchedAt: "yesterday" })).logged).toMatchObject([{ episode: 1 }, { episode: 2 }]);
    await h.set("rewatching");
    await h.set("paused");
    expect(await h.set("watching")).toMatchObject({ status: "rewatching" });
    const { days } = await h.data("plan_binge", { showName, episodesPerDay: 1 });
    expect(JSON.stringify(days[0].episodes)).toMatch(/S1E3|"episode":3/);

    await h.set("watching");
    expect(await h.next()).toEqual([6]);
  });
});

it.each([false, true])("only a repeat of the first episode begins a rewatch (one play an item: %s)", async (single) => {
  const h = await start({}, { multiplePlays: !single });
  await h.log("S1E3", { watchedAt: "2024-06-01" });
  expect(await h.next()).toEqual([6]);
  await h.log("S1E1", { watchedAt: "2024-07-01" });
  expect((await h.data("up_next", {})).shows).toMatchObject([{ next: { episode: 2 }, rewatching: true }]);
  await h.log("next 4");
  expect((await h.data("get_titles", {})).titles).toMatchObject([{ status: "watching", furthest: "S1E5" }]);
});

it("a drop goes to Trakt and is taken back, and a reset there is followed", async () => {
  const h = await start();
  await h.set("dropped");
  expect(h.trakt.account().dropped()).toMatchObject([{ title: showName }]);
  await h.set("paused");
  expect(h.trakt.account().dropped()).toEqual([]);
  await h.set("watching");

  h.clock.advance("1 hour");
  h.trakt.account().reset(showName);
  expect((await h.log("next 1", { preview: true })).logged).toMatchObject([{ episode: 1 }]);
  expect(await h.next()).toEqual([1]);
});

it.each(["paused", "rewatching"])("a show that was only typed is still %s after a login", async (status) => {
  const h = await harness({ trakt: false });
  await h.data("log_text", { text: `watched ${showName} S1E1-5 on 2024-05-01` });
  await h.data("update_show", { showName, status });
  await h.restart({ trakt: true });
  await h.login();
  expect((await h.data("get_titles", { title: showName })).titles).toMatchObject([{ year: 2008, status }]);
});

it("follows a rewatch of a show whose seasons are numbered by year", async () => {
  const seasons = [2003, 2004].map((number) => ({ number, episodes: 3 }));
  const shows = [sampleShow({ title: "MythBusters", year: 2003, seasons })];
  const h = await harness({ catalogue: { movies: [], shows } });
  const log = (episodes, watchedAt) =>
    h.data("bulk_log", { type: "episodes", showName: "MythBusters", episodes, watchedAt });
  await log("all", "2010-01-01");
  await log("S2003E1", "yesterday");
  expect((await log("next 1", "today")).logged).toMatchObject([{ season: 2003, episode: 2 }]);
});
