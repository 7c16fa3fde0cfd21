import { expect, test } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness, saved, writes } from "../../support/harness.js";

test("3,000 Netflix rows over 150 shows take 3 look-ups a show, and 2 requests a batch", async () => {
  const h = await harness();
  const shows = Array.from({ length: 150 }, (_, index) =>
    sampleShow({
      title: `Serial ${index + 100}`,
      year: 2010,
      seasons: [{ episodes: Array.from({ length: 20 }, (_, e) => `Case ${index}x${e}`) }],
    }),
  );
  h.trakt.addTitles({ shows });
  const rows = shows.flatMap(({ title, seasons }, index) =>
    seasons[0].episodes.map((episode) => [
      `${title}: Season 1: ${episode.title}`,
      new Date(Date.UTC(2024, 0, 200 - index)).toISOString().slice(0, 10),
    ]),
  );
  const path = saved(h, "history.csv", ["Title,Date", ...rows.map(([title, date]) => `"${title}","${date}"`)]);
  await h.data("import_history", { path });
  expect(await h.data("import_history", { path, confirm: true })).toMatchObject({
    added: 3_000,
    sent: 3_000,
    remaining: 0,
  });
  expect(h.trakt.plays()).toHaveLength(3_000);
  expect(writes(h.trakt)).toHaveLength(30);
  expect(h.trakt.requests.length).toBeLessThanOrEqual(150 * 3 + 30 * 2 + 10);
});

test("an import too long for one call commits everything, says what remains, and sync_diary finishes it", async () => {
  const h = await harness();
  const movies = Array.from({ length: 300 }, (_, index) =>
    sampleMovie({ title: `Feature ${index + 100}`, year: 2000 }),
  );
  h.trakt.addTitles({ movies });
  const started = h.clock.now();
  const path = saved(h, "films.csv", ["title,year,date", ...movies.map(({ title }) => `${title},2000,2024-06-01`)]);
  const { body } = await h.call("import_history", { path, confirm: true });
  expect(body).toMatchObject({
    success: true,
    data: { added: 300 },
    message: expect.stringMatching(/sync_diary.*rate limit.* \d+ s/),
  });
  expect(body.data.remaining).toBe(300 - h.trakt.plays().length);
  expect(body.data.remaining).toBeGreaterThan(0);
  expect(h.clock.now() - started).toBeLessThan(45_000);

  h.clock.advance("5 minutes");
  expect((await h.data("sync_diary")).remaining).toBe(0);
  expect(h.trakt.plays()).toHaveLength(300);
  expect(h.trakt.requests.filter(({ status }) => status === 429)).toEqual([]);
});
