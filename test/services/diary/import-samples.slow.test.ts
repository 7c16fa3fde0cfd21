import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";

const INPUTS = fileURLToPath(new URL("../../../../shared/inputs", import.meta.url));

const TITLES = {
  shows: [
    sampleShow({
      title: "Night Ferry",
      year: 2020,
      runtime: 45,
      ids: { tvdb: 900001, tmdb: 2 },
      seasons: [4, { episodes: ["The Crossing", "Ashore"] }],
    }),
    sampleShow({ title: "夜航船", year: 2020, seasons: [1, 2] }),
    sampleShow({
      title: "Star Ship",
      year: 1990,
      runtime: 45,
      seasons: [{ episodes: ["First Contact (1)", "First Contact (2)", "The Bare Truth"] }],
    }),
    sampleShow({ title: "Moon Courier", year: 2021, runtime: 24, votes: 50_000, seasons: [13, 2] }),
    sampleShow({
      title: "Dog Demon",
      year: 2000,
      seasons: [{ episodes: [...Array(27).fill({}), "The Deadly Trap"] }, 2],
    }),
  ],
  movies: [
    sampleMovie({ title: "Paper Kites", year: 2017, runtime: 120, ids: { trakt: 100, tmdb: 1 } }),
    sampleMovie({ title: "Glass Orchard", year: 2019 }),
    sampleMovie({ title: "Moon Courier", year: 2021, votes: 15 }),
  ],
};

const on = (day, ...items) => items.map((item) => `${item} ${day}`);
const FERRY = ["Night Ferry S1E1 03-14"];
const KITES = "Paper Kites 03-14";
const simkl = (season) => [
  KITES,
  ...on(
    "undated",
    "Night Ferry S1E1",
    "Night Ferry S1E2",
    ...Array.from({ length: 11 }, (_, at) => `Moon Courier ${season}E${at + 1}`),
  ),
  "Night Ferry S1E3 03-15",
  `Moon Courier ${season}E12 03-16`,
];
const arcs = (...codes) => [...codes.map((code, at) => `Moon Courier ${code} 03-${13 + at}`), "Night Ferry S2E1 03-17"];

/** Each file's plays with a catalogue and, where they differ, with none. */
const CASES = [
  ["tvtime-series-episodes.csv", FERRY],
  ["seen_episode.csv", FERRY],
  ["tracking-prod-records-v2.csv", FERRY],
  ["tvtime-series.csv", []],
  ["tracking-prod-records.csv", [KITES]],
  ["simkl.csv", simkl("S1"), simkl("")],
  ["yamtrack.csv", [KITES, "Night Ferry S1E1 03-15"]],
  ["prime-data-request.csv", [KITES]],
  ["prime-exporter.csv", ["Night Ferry S2E1 03-14", "Paper Kites 03-15"]],
  ["douban-doumark.csv", ["纸风筝 03-14", "玻璃果园 03-15"]],
  ["douban-tofu.csv", ["纸风筝 03-14", ...on("03-15", "夜航船 S2E1", "夜航船 S2E2")], ["纸风筝 03-14"]],
  ["douban-userscript.csv", [KITES], ["纸风筝 03-14"]],
  ["netflix-shifted.csv", ["Star Ship S1E3 03-13"], ["Star Ship S1E2 03-13"]],
  ["spreadsheet-number-vs-name.csv", ["Dog Demon S1E28 03-14"], ["Dog Demon S2E1 03-14"]],
  ["netflix-double.csv", on("03-13", "Star Ship S1E1", "Star Ship S1E2"), ["Star Ship S1E1 03-13"]],
  ["double-episode.csv", on("03-14", "Night Ferry S1E3", "Night Ferry S1E4")],
  ["netflix-named-seasons.csv", arcs("S1E1", "S1E2", "S2E1", "S2E2"), arcs("E1", "E2", "E14", "E15")],
  ["netflix-specials.csv", ["Jo Marsh: Live at Home 03-13", "Jo Marsh: Second Thoughts 03-14"]],
  ["own-title-date.csv", ["Sea Rangers: The Black Reef 03-14", "Sea Rangers: Dead Calm 03-21"]],
  ["netflix-no-show.csv", []],
  ["netflix-abandoned.csv", [], ["Paper Kites 03-13"]],
  ["watched-movies.json", [KITES]],
  ["plain-list.txt", on("undated", "Paper Kites", "Glass Orchard")],
  ["imdb-checkins.csv", [KITES]],
  ["big5-netflix.csv", ["一一 04-25", "功夫 05-01"]],
  ["sjis-netflix.csv", ["千と千尋の神隠し 04-25", "君の名は。 05-01"]],
  ["gbk-netflix.csv", ["活着 04-25", "英雄 05-01"]],
  ["zh-pm.csv", ["活着 04-25"]],
  ["trad.csv", ["臥虎藏龍 04-25"]],
];

const lineOf = ({ title, season, episode, localDate }) =>
  [
    title,
    episode && `${season ? `S${season}` : ""}E${episode}`,
    localDate === "unknown" ? "undated" : localDate.slice(5),
  ]
    .filter(Boolean)
    .join(" ");

describe.skipIf(!existsSync(INPUTS))("the sample exports", () => {
  test.each([true, false])("give their plays once (with a catalogue: %s)", async (trakt) => {
    const h = await harness({ trakt });
    h.trakt.addTitles(TITLES);
    for (const [name, checked, asTyped = checked] of CASES) {
      const args = { path: `${INPUTS}/${name}`, confirm: true };
      const { receipt } = await h.data("import_history", args);
      expect.soft(await h.data("import_history", args), name).toMatchObject({ added: 0, ratings: 0 });
      expect
        .soft((await h.data("get_history")).plays.map(lineOf).sort(), name)
        .toEqual((trakt ? checked : asTyped).toSorted());
      if (receipt) await h.data("undo_log", { receipt });
    }
  });
});
