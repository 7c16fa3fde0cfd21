import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { groupBy } from "../../../src/domain/group-by.js";
import { createClient } from "../../../src/index.js";
import { CONTACT, openHarness } from "./open.js";

const FILM_NAMES = new URL("../../../../shared/recordings/film-names.tsv", import.meta.url);

const refusals = (h) => [...h.tvmaze.requests, ...h.wikidata.requests].filter(({ status }) => status === 429);
const titles = async (h) =>
  (await h.data("get_history", { limit: 250 })).plays.map(({ title, year }) => `${title} ${year}`);

it("an import is saved at once, and checked most-watched first as the limits allow", async () => {
  const h = await openHarness();
  const names = ["Heat", "Alien", "Saw", "Inception", "Interstellar", "1917", "Unknown One", "Unknown Two", "Amélie"];
  const start = h.clock.now();
  const rows = ["Amélie,2023-01-01", ...names.map((name) => `${name},2024-03-01`)];
  const { data, message } = await h.importRows("title,date", ...rows);
  expect([data.added, h.clock.now() - start]).toEqual([10, 0]);
  expect(message).toMatch(/Still to be checked: \d+\. Call sync_diary/);
  expect(await titles(h)).toContain("Amélie 2001");

  await h.restart();
  h.clock.advance("30 seconds");
  const progress = [];
  const { body } = await h.call("sync_diary", {}, { onprogress: (step) => progress.push(step.progress) });
  expect(body.data).toMatchObject({ remaining: 0, complete: true, waitingTotal: 0 });
  expect((await titles(h)).filter((title) => title.endsWith("undefined")).sort()).toEqual([
    "Unknown One undefined",
    "Unknown Two undefined",
  ]);
  expect([refusals(h), progress.length > 0]).toEqual([[], true]);

  h.wikidata.addMovie({ title: "Unknown One", year: 1999 });
  h.clock.advance("2 hours");
  await h.data("sync_diary");
  expect(await titles(h)).toContain("Unknown One 1999");
});

it("Netflix's episodes are found by name, and films by their ids in one batch", async () => {
  const h = await openHarness(CONTACT);
  await h.importRows(
    "Title,Date",
    "Sherlock: Series 2: The Hounds of Baskerville,25/04/2024",
    "Mission: Impossible,26/04/2024",
  );
  expect((await h.data("get_history")).plays).toMatchObject([
    { type: "movie", year: 1996 },
    { season: 2, episode: 2 },
  ]);

  h.asked();
  const films = h.trakt.catalogue.movies.slice(0, 8);
  await h.importRows("title,imdb id,date", ...films.map(({ ids }) => `Film ${ids.trakt},${ids.imdb},2023-01-01`));
  expect(h.asked()).toBe(2);
  const minutes = films.reduce((sum, { runtime }) => sum + runtime, 0);
  expect((await h.data("summarize_history", { period: "2023" })).total_minutes).toBe(minutes);
});

it("an episode that is named in another language counts for its show", async () => {
  const h = await openHarness();
  await h.importRows("Title,Date", "Dark: Staffel 1: Geheimnisse,25/04/2024", "Dark: Staffel 1: Lügen,26/04/2024");
  await h.data("get_upcoming");
  expect(await h.data("sync_diary")).toMatchObject({ waiting: [], complete: true });
  const summary = await h.data("summarize_history");
  expect([summary.total_minutes, summary.top_genres[0].plays]).toEqual([2 * h.trakt.show("Dark").runtime, 2]);
  expect(await h.data("up_next")).toMatchObject({ shows: [], lastSeen: [{ year: 2017, episodeTitle: "Lügen" }] });

  await h.restart({ trakt: true });
  await h.login();
  expect((await h.data("get_history")).plays.at(-1)).toMatchObject({ episode: 1, status: "synced" });
});

it.each([false, true])("a sync keeps to TVmaze's limit, and sits out a lower one (bare 429: %s)", async (bare) => {
  const h = await openHarness({ settings: { openCatalogues: false } });
  for (const { title } of Array.from({ length: 12 }, (_, index) => h.tvmaze.addShow({ title: `Show ${index + 11}` }))) {
    await h.data("log_watch", { showName: title, season: 1, episode: 1 });
  }
  await h.restart({ settings: { openCatalogues: true } });
  if (bare) Object.assign(h.tvmaze.limit, { requests: 15, bare });
  expect(await h.data("sync_diary")).toMatchObject({ remaining: 0 });
  expect([refusals(h).length > 0, h.tvmaze.maxConcurrent()]).toEqual([bare, 1]);
});

it("the library asks nothing unless it is told to", async () => {
  const h = await openHarness();
  const settings = {
    home: h.home,
    traktClientId: "",
    tmdbApiKey: "",
    tvmazeBaseUrl: h.tvmaze.url,
    wikidataBaseUrl: h.wikidata.url,
  };
  for (const more of [{}, { openCatalogues: true }]) {
    const client = createClient({ ...settings, ...more });
    await client.logWatch({ movieName: "Heat" }).finally(() => client.close());
    expect(h.asked() > 0).toBe("openCatalogues" in more);
  }
});

it.skipIf(!existsSync(FILM_NAMES))(
  "1,000 real films by name and year are found in 300 requests, none wrongly",
  async () => {
    const h = await openHarness({ ...CONTACT, catalogue: { movies: [], shows: [] } });
    const rows = readFileSync(FILM_NAMES, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
    const byArticle = groupBy(rows, ([, , article]) => article);
    const items = new Map([...byArticle].map(([article, listed], index) => [article, { id: `Q${index + 1}`, listed }]));
    for (const [article, { id, listed }] of items) {
      const years = listed.map(([, year]) => year).sort();
      const P577 = years.map((year) => ({ value: { time: `+${year}-00-00T00:00:00Z` } }));
      const claims = { P31: [{ value: { id: "Q11424" } }], P577, P4947: [{ value: id.slice(1) }] };
      h.wikidata.addItem({ id, labels: { en: listed[0][0] }, description: `${years[0]} film`, article, claims });
    }
    const sample = fc.sample(fc.subarray(rows, { minLength: 1_000, maxLength: 1_000 }), { seed: 13, numRuns: 1 })[0];
    const dayOf = (index) => new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
    await h.importRows(
      "title,year,date",
      ...sample.map(([title, year], index) => `"${title.replaceAll('"', '""')}",${year},${dayOf(index)}`),
    );
    while ((await h.data("sync_diary")).remaining > 0) h.clock.advance("1 minute");

    const pages = await Promise.all([1, 2, 3, 4].map((page) => h.data("get_history", { limit: 250, page })));
    const found = new Map(pages.flatMap(({ plays }) => plays).map(({ localDate, tmdbId }) => [localDate, tmdbId]));
    const answers = sample.map(([, , article], index) => [article, found.get(dayOf(index))]).filter(([, id]) => id);
    expect(answers.filter(([article, id]) => items.get(article).id !== `Q${id}`)).toEqual([]);
    expect(answers.length).toBeGreaterThanOrEqual(970);
    expect(h.asked()).toBeLessThanOrEqual(300);
  },
);
