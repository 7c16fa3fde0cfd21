import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { harness, lines } from "../../support/harness.js";

const historyOf = async (h) =>
  (await h.data("get_history", { limit: 250 })).plays.map(({ playId, status, ...play }) => JSON.stringify(play)).sort();

const title = fc.oneof(
  fc.constantFrom(
    "=SUM(A1)",
    "+1",
    "-ism",
    "@home",
    "'71",
    'Say "Hi", Bob; bye',
    "Amélie",
    "千と千尋",
    "Show: Season 1: Name",
    "Dune (2021)",
  ),
  fc.stringMatching(/^[A-Za-z0-9][ -~]{0,12}$/),
);
const watch = fc.record({
  title,
  episode: fc.option(fc.record({ season: fc.nat(3), episode: fc.integer({ min: 1, max: 3 }) }), { nil: undefined }),
  watchedAt: fc.constantFrom("unknown", "2024-03-10", "2024-11-03T06:30:00Z", "1999-12-31T23:59:00Z"),
  times: fc.integer({ min: 1, max: 2 }),
});

test("export, then import into an empty diary, gives the same history, and again adds nothing", async () => {
  const zones = fc.constantFrom("UTC", "America/New_York", "Pacific/Apia");
  const roundTrip = async (watches, format, timezone) => {
    const options = { trakt: false, settings: { timezone } };
    const [from, to] = await Promise.all([harness(options), harness(options)]);
    for (const { title, episode, watchedAt, times } of watches) {
      const args = {
        ...(episode ? { showName: title, ...episode } : { movieName: title }),
        watchedAt,
        allowDuplicates: true,
      };
      for (let turn = 0; turn < times; turn++) await from.data("log_watch", args);
    }
    const path = join(from.home, `history.${format}`);
    const { plays } = await from.data("export_history", { path, format });
    expect((await to.data("import_history", { path, confirm: true })).added).toBe(plays);
    expect(await historyOf(to)).toEqual(await historyOf(from));
    expect((await to.data("import_history", { path, confirm: true })).added).toBe(0);
    expect((await from.data("import_history", { path, confirm: true })).added).toBe(0);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(watch, { minLength: 1, maxLength: 8 }), fc.constantFrom("csv", "json"), zones, roundTrip),
    {
      numRuns: 8,
    },
  );
});

test.each(["csv", "json"])("a %s export carries a Trakt history to another account with no search", async (format) => {
  const h = await harness();
  h.trakt.addPlays([
    { title: "Dune", year: 1984, watchedAt: "2024-06-01T10:00Z" },
    { title: "Dune", year: 1984, watchedAt: "2024-06-01T20:00Z" },
    { title: "Doctor Who", year: 1963, season: 1, episode: 1, watchedAt: "unknown" },
  ]);
  const path = join(h.home, "export");
  await h.data("export_history", { path, format });
  await h.login("guest");
  h.trakt.clearRequests();
  await h.data("import_history", { path, confirm: true });
  const withoutIds = (account) => account.plays().map(({ id, ...play }) => play);
  expect(withoutIds(h.trakt.account("guest"))).toEqual(withoutIds(h.trakt));
  expect(h.trakt.requests.filter(({ path }) => path.startsWith("/search"))).toEqual([]);
});

test("Letterboxd's format takes the films of a range, with their ratings, and says what it left out", async () => {
  const h = await harness();
  await h.data("log_watch", { movieName: "Heat", watchedAt: "2024-06-01", rating: 9 });
  await h.data("log_watch", { movieName: "Alien", watchedAt: "2023-06-01" });
  await h.data("log_text", { text: "watched Severance S1E1-2 on 2024-06-02" });
  const path = join(h.home, "letterboxd.csv");
  expect(await h.data("export_history", { path, format: "letterboxd", period: "2024" })).toMatchObject({
    plays: 1,
    leftOut: 2,
  });

  const other = await harness();
  await other.data("import_history", { path, confirm: true });
  expect(lines(other.trakt.plays())).toEqual(["Heat 2024-06-01T00:00"]);
  expect(other.trakt.ratings()).toMatchObject([{ rating: 9 }]);
});

test("an export never overwrites", async () => {
  const h = await harness({ trakt: false });
  const path = join(h.home, "mine.csv");
  writeFileSync(path, "precious");
  expect((await h.call("export_history", { path, format: "csv" })).body.error.details.reason).toBe("file_exists");
  expect(readFileSync(path, "utf8")).toBe("precious");
});
