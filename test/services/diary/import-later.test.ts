import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";
import { openHarness } from "../open-catalogues/open.js";

const TIDE_LINE = { title: "Tide Line", runtime: 45, seasons: [{ episodes: ["Ebb (1)", "Ebb (2)", "Flood"] }, 2] };
const SIMKL = "SIMKL_ID,Title,Type,Watchlist,LastEpWatched,WatchedDate,TMDB";
const DOUBAN = "title,star,star_time,card";
const ACTIVITY = "Profile Name,Start Time,Duration,Title";
const view = (length, title) => `Main,2024-05-02 20:00:00,${length}:00,${title}`;

const history = async (h) =>
  (await h.data("get_history")).plays
    .map(({ title, season, episode, localDate }) => `${episode ? `S${season}E${episode}` : title} ${localDate}`)
    .sort();
const dated = (...items) => items.map((item) => `${item} 2024-05-02`);
const undated = (...items) => items.map((item) => `${item} unknown`);

/** Imports while the open catalogues are out of reach, and lets them recover. */
const importUnchecked = async (rows) => {
  const h = await openHarness();
  h.tvmaze.addShow(TIDE_LINE);
  h.failBoth("drop");
  const { data, message } = await h.importRows(...rows);
  for (const standIn of [h.tvmaze, h.wikidata]) standIn.clearFaults();
  h.clock.advance("10 minutes");
  return { h, data, message };
};

describe("a row that is saved before its title is found", () => {
  test.each([
    ["a season", [DOUBAN, "Tide Line 第二季,4,2024-05-02,2021"], 1, dated("S2E1", "S2E2")],
    [
      "progress",
      [SIMKL, "1,Tide Line,tv,watching,s02e01,2024-05-02,7"],
      1,
      [...undated("S1E1", "S1E2", "S1E3"), ...dated("S2E1")],
    ],
    [
      "a completed show",
      [SIMKL, "1,Tide Line,tv,completed,,2024-05-02,"],
      1,
      [...undated("S1E1", "S1E2", "S1E3", "S2E1"), ...dated("S2E2")],
    ],
    ["a double episode", ["Title,Date", "Tide Line: Season 1: Ebb,2024-05-02"], 1, dated("S1E1", "S1E2")],
    ["half of a double episode", [ACTIVITY, view("00:45", "Tide Line: Season 1: Ebb (Episode 1)")], 1, dated("S1E1")],
    [
      "abandoned views",
      [ACTIVITY, view("00:05", "Heat (1995)"), view("00:05", "Tide Line: Season 1: Flood"), view("01:55", "Alien")],
      3,
      dated("Alien"),
    ],
  ])("is settled by a sync: %s", async (_name, rows, saved, settled) => {
    const { h, data } = await importUnchecked(rows);
    expect(data.added).toBe(saved);
    await h.data("sync_diary");
    expect(await history(h)).toEqual(settled);
    expect((await h.importRows(...rows)).data).toMatchObject({ added: 0, ratings: 0 });
    expect(await history(h)).toEqual(settled);
    await h.data("undo_log", { receipt: data.receipt });
    expect(await history(h)).toEqual([]);
  });

  test("adds nothing when it is imported again with the catalogue out of reach", async () => {
    const rows = [SIMKL, "1,Tide Line,tv,completed,,2024-05-02,"];
    const { h } = await importUnchecked(rows);
    await h.data("sync_diary");
    h.clock.advance("200 days");
    h.failBoth("drop");
    expect((await h.importRows(...rows)).data.added).toBe(0);
  });

  test("says that a sync will add the rest, and adds none that was logged meanwhile", async () => {
    const { h, message } = await importUnchecked([DOUBAN, "Tide Line 第一季,4,2024-05-02,2020"]);
    expect(message).toContain("A sync adds the others");
    await h.log("watched Tide Line S1E3 on 2024-04-01");
    await h.data("sync_diary");
    expect(await history(h)).toEqual([...dated("S1E1", "S1E2"), "S1E3 2024-04-01"]);
  });

  test("stays, however short the view, when a log has the same viewing", async () => {
    const h = await openHarness({ settings: { openCatalogues: false } });
    await h.importRows(ACTIVITY, view("00:05", "Heat (1995)"));
    await h.log("watched Heat (1995) on 2024-05-02");
    await h.restart({ settings: { openCatalogues: true } });
    await h.data("sync_diary");
    expect(await history(h)).toEqual(dated("Heat"));
  });

  test("is the whole season on Trakt, once its show has been chosen", async () => {
    const h = await harness();
    h.trakt.addTitles({ shows: [2010, 2020].map((year) => sampleShow({ ...TIDE_LINE, year })) });
    const path = join(h.home, "douban.csv");
    writeFileSync(path, `${DOUBAN}\nTide Line 第二季,,2024-05-02,2021`);
    const [{ playId, options }] = (await h.data("import_history", { path, confirm: true })).waiting;
    await h.data("sync_diary", { playId, id: options[0].id });
    expect([await history(h), h.trakt.plays().length]).toEqual([dated("S2E1", "S2E2"), 2]);
  });
});
