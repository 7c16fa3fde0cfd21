import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness, lines, saved, writes } from "../../support/harness.js";

const ADD = { method: "POST", path: /^\/sync\/history$/ };

const netflix = (...rows) => ["Title,Date", ...rows.map(([title, date]) => `"${title}","${date}"`)];
const confirm = (h, path, more) => h.data("import_history", { path, confirm: true, ...more });

const THREE_ROWS = netflix(
  ["Sherlock: Series 2: The Hounds of Baskerville", "25/04/2024"],
  ["Mission: Impossible", "03/04/2024"],
  ["Dark: Staffel 1: Geheimnisse", "02/04/2024"],
);
const DIARY_HEADER = "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date";
const letterboxdZip = () =>
  zipSync({
    "diary.csv": strToU8(
      `${DIARY_HEADER}\n2024-02-02,Alien,1979,,4.5,,,2024-02-01\n2024-06-02,Alien,1979,,4.5,Yes,,2024-06-01`,
    ),
    "watched.csv": strToU8("Date,Name,Year,Letterboxd URI\n2024-02-02,Alien,1979,\n2023-03-03,Heat,1995,"),
    "deleted/diary.csv": strToU8(`${DIARY_HEADER}\n2024-02-02,Saw,2004,,,,,2024-02-01`),
  });

describe("a Netflix file", () => {
  test("is previewed first, and the preview writes nothing", async () => {
    const h = await harness();
    const preview = await h.data("import_history", { path: saved(h, "history.csv", THREE_ROWS) });
    expect(preview).toMatchObject({
      rows: 3,
      plays: 3,
      added: 0,
      preview: true,
      firstDate: "2024-04-02",
      lastDate: "2024-04-25",
    });
    expect(preview.receipt).toBeUndefined();
    expect(writes(h.trakt)).toEqual([]);
    expect((await h.data("get_history")).total).toBe(0);
  });

  test("finds episodes by name and by translation, adds nothing a second time, and is undone at once", async () => {
    const h = await harness();
    const path = saved(h, "history.csv", THREE_ROWS);
    const { receipt, ...first } = await confirm(h, path);
    expect(first).toMatchObject({ added: 3, skipped: 0, sent: 3, remaining: 0 });
    expect(lines(h.trakt.plays())).toEqual([
      "Dark S1E1 2024-04-02T00:00",
      "Mission: Impossible 2024-04-03T00:00",
      "Sherlock S2E2 2024-04-25T00:00",
    ]);
    expect(await confirm(h, path)).toMatchObject({ rows: 3, plays: 0, added: 0, skipped: 3 });
    expect((await h.call("undo_log")).body.error.details.reason).toBe("nothing_to_undo");
    await h.data("undo_log", { receipt });
    expect(h.trakt.plays()).toEqual([]);
    expect((await confirm(h, path)).added).toBe(3);
  });

  test("with no account goes into the local diary, and reaches Trakt after a login, still once", async () => {
    const h = await harness({ trakt: false });
    const path = saved(h, "history.csv", THREE_ROWS);
    expect(await confirm(h, path)).toMatchObject({ added: 3, remaining: 0 });
    expect(await confirm(h, path)).toMatchObject({ added: 0, skipped: 3 });
    await h.restart({ trakt: true });
    await h.login();
    expect(await confirm(h, path)).toMatchObject({ added: 0, skipped: 3 });
    expect(h.trakt.plays().map(({ title }) => title)).toEqual(["Dark", "Mission: Impossible", "Sherlock"]);
  });

  test("leaves doubtful rows waiting, where one answer settles a whole show and a re-import asks nothing", async () => {
    const h = await harness();
    const rows = [1, 2, 3].map((episode) => [`Doctor Who: Season 1: Episode ${episode}`, "25/04/2024"]);
    const path = saved(
      h,
      "history.csv",
      netflix(...rows, ["", "24/04/2024"], ["Sherlock: Series 2: No Such Case", "23/04/2024"], ["Heat", "22/04/2024"]),
    );
    expect((await h.data("import_history", { path })).waiting).toMatchObject([
      { entries: 3 },
      { reason: "episode_unmatched" },
    ]);
    const { waiting, ...result } = await confirm(h, path);
    expect(result).toMatchObject({
      rows: 6,
      plays: 5,
      skipped: 1,
      sent: 1,
      problems: [{ line: 5, reason: "no_title" }],
    });

    const { traktId } = waiting[0].options.find(({ year }) => year === 1963);
    expect((await h.data("sync_diary", { playId: waiting[0].playId, traktId })).sent).toBe(3);
    expect(await confirm(h, path)).toMatchObject({ added: 0, waitingTotal: 1 });
    expect(h.trakt.plays()).toHaveLength(4);
  });

  test("whose dates could be either way round is a question, which dateOrder answers", async () => {
    const h = await harness();
    const path = saved(h, "history.csv", netflix(["Heat", "03/04/2024"]));
    expect((await h.call("import_history", { path, confirm: true })).body.error.details.reason).toBe(
      "date_order_needed",
    );
    await confirm(h, path, { dateOrder: "mdy", timezone: "America/Denver" });
    expect(lines(h.trakt.plays())).toEqual(["Heat 2024-03-04T19:00"]);
  });
});

describe("a Letterboxd ZIP", () => {
  test("gives each viewing once, flags a logging date, and brings the ratings", async () => {
    const h = await harness();
    const path = saved(h, "letterboxd.zip", letterboxdZip());
    const { body } = await h.call("import_history", { path, confirm: true });
    expect(body.data).toMatchObject({ rows: 4, plays: 3, skipped: 1, loggingDates: 1 });
    expect(body.message).toContain("logging date");
    expect(lines(h.trakt.plays())).toEqual([
      "Heat 2023-03-03T00:00",
      "Alien 2024-02-01T00:00",
      "Alien 2024-06-01T00:00",
    ]);
    expect(h.trakt.ratings()).toMatchObject([{ title: "Alien", rating: 9 }]);
    await h.data("undo_log", { receipt: body.data.receipt });
    expect([h.trakt.plays(), h.trakt.ratings()]).toEqual([[], []]);
  });

  test.each([true, false])(
    "never overwrites a date where Multiple Plays is off (Trakt says so: %s)",
    async (reportsMultiplePlays) => {
      const h = await harness({ login: false });
      Object.assign(h.trakt.switches, { multiplePlays: false, reportsMultiplePlays });
      h.trakt.addPlay({ title: "Heat", watchedAt: "2010-01-01T20:00Z" });
      await h.login();
      const { skippedByReason } = await confirm(h, saved(h, "letterboxd.zip", letterboxdZip()));
      expect(skippedByReason).toContainEqual(expect.objectContaining({ reason: "would_overwrite", rows: 1 }));
      expect(lines(h.trakt.plays())).toEqual(["Heat 2010-01-01T20:00", "Alien 2024-02-01T00:00"]);
    },
  );
});

test("IMDb rows are found by id and become ratings, never watches", async () => {
  const h = await harness();
  const show = h.trakt.show("Breaking Bad");
  const pilot = show.seasons.find(({ number }) => number === 1).episodes[0];
  const path = saved(h, "ratings.csv", [
    "Const,Your Rating,Date Rated,Title,Original Title,URL,Title Type,IMDb Rating,Runtime (mins),Year,Genres,Num Votes,Release Date,Directors",
    `${pilot.ids.imdb},9,2024-01-02,Pilot,Pilot,,TV Episode,9,58,2008,Drama,1,2008-01-20,`,
    `${show.ids.imdb},10,2024-01-02,Breaking Bad,Breaking Bad,,TV Series,9,45,2008,Drama,1,2008-01-20,`,
    `${h.trakt.movie("Dune", 1984).ids.imdb},6,2024-01-02,Dune,Dune,,Movie,6,137,1984,Sci-Fi,1,1984-12-14,`,
  ]);
  expect(await confirm(h, path)).toMatchObject({ rows: 3, plays: 0, ratings: 3, skipped: 0, remaining: 0 });
  expect(
    h.trakt
      .ratings()
      .map(({ type, year, rating }) => `${type} ${year} ${rating}`)
      .sort(),
  ).toEqual(["episode 2008 9", "movie 1984 6", "show 2008 10"]);
  expect(h.trakt.plays()).toEqual([]);
  expect(h.trakt.requests.filter(({ query }) => query.query)).toEqual([]);
  expect(await confirm(h, path)).toMatchObject({ ratings: 0, skipped: 3 });
});

test("a 429 on the second of three batches has that batch alone sent again, and the counts stay true", async () => {
  const h = await harness();
  h.trakt.addTitles({ shows: [sampleShow({ title: "Long Runner", year: 2010, seasons: [250] })] });
  const rows = Array.from({ length: 250 }, (_, index) => `Long Runner,1,${index + 1},2024-06-01`);
  h.trakt.failNext({ status: 429, headers: { "retry-after": "2" } }, { ...ADD, skip: 1 });
  const progress = [];
  const args = { path: saved(h, "mine.csv", ["show,season,episode,date", ...rows]), confirm: true };
  const { body } = await h.call("import_history", args, { onprogress: ({ message }) => progress.push(message) });
  expect(body.data).toMatchObject({ added: 250, sent: 250, remaining: 0 });
  expect(writes(h.trakt).map(({ status, body }) => [status, body.episodes.length])).toEqual([
    [201, 100],
    [429, 100],
    [201, 100],
    [201, 50],
  ]);
  expect(progress.filter((message) => message === "Sending to Trakt")).toHaveLength(3);
});

test("a long list of problems is capped, keeps its rare reasons and gives its total", async () => {
  const h = await harness({ trakt: false });
  const path = saved(h, "films.csv", ["title,date", ...Array(300).fill("Heat,2024-06-01"), ",2024-06-01"]);
  const { problems, ...counts } = await confirm(h, path);
  expect(counts).toMatchObject({ rows: 301, plays: 1, skipped: 300 });
  expect(problems).toHaveLength(100);
  expect(problems).toContainEqual({ line: 302, reason: "no_title" });
});

describe("Letterboxd's files, one at a time", () => {
  const DIARY = [DIARY_HEADER, "2024-02-02,Alien,1979,,4,,,2024-02-01"];
  const WATCHED = ["Date,Name,Year,Letterboxd URI", "2024-02-02,Alien,1979,", "2023-03-03,Heat,1995,"];

  test("double nothing in either order, and tell of marks and ratings replaced", async () => {
    const h = await harness();
    const [diary, watched] = [saved(h, "diary.csv", DIARY), saved(h, "watched.csv", WATCHED)];
    await h.data("rate", { title: "Alien", rating: 3 });
    const { receipt } = await confirm(h, watched);
    const { message } = (await h.call("import_history", { path: diary, confirm: true })).body;
    expect(message).toContain("gave way to a real date");
    expect(lines(h.trakt.plays())).toEqual(["Heat 2023-03-03T00:00", "Alien 2024-02-01T00:00"]);
    expect(message).toContain("replace a different one of yours: 1.");

    await h.data("undo_log", { receipt });
    expect(await confirm(h, watched)).toMatchObject({ added: 1, problems: [{ line: 2, reason: "in_diary" }] });
    expect(lines(h.trakt.plays())).toEqual(["Heat 2023-03-03T00:00", "Alien 2024-02-01T00:00"]);
  });
});

describe("questions", () => {
  test("are one for a row and its rating, say when a name is a show, and stay answered", async () => {
    const h = await harness();
    const path = saved(h, "films.csv", ["title,date,rating", "Alein,2024-06-01,7", "Severance,2024-06-02,"]);
    const { waiting } = await confirm(h, path);
    expect(waiting).toMatchObject([
      { title: "Alein", entries: 2 },
      { title: "Severance", reason: "episodes_not_named" },
    ]);
    await h.data("sync_diary", { playId: waiting[0].playId, traktId: h.trakt.movie("Alien").ids.trakt });
    const again = await confirm(h, path);
    expect(again.waiting).toMatchObject([{ title: "Severance" }]);
    expect(again.receipt).toBeUndefined();
    expect(h.trakt.ratings()).toMatchObject([{ title: "Alien", rating: 7 }]);
  });

  test("about two films that begin alike are answered one by one", async () => {
    const h = await harness();
    const movies = ["Tide: Ebb", "Tide: Flood"].flatMap((title) =>
      [1990, 2020].map((year) => sampleMovie({ title, year, votes: 50 })),
    );
    h.trakt.addTitles({ movies });
    const path = saved(h, "history.csv", netflix(["Tide: Flood", "2024-06-02"], ["Tide: Ebb", "2024-06-01"]));
    const { waiting } = await confirm(h, path);
    expect(waiting).toHaveLength(2);
    const answered = await h.data("sync_diary", { playId: waiting[0].playId, traktId: movies[0].ids.trakt });
    expect(lines(h.trakt.plays())).toEqual(["Tide: Ebb 2024-06-01T00:00"]);
    expect(answered.waiting).toMatchObject([{ message: expect.stringContaining("Tide: Flood") }]);
  });
});

test("an episode known only by its id survives an export from the local diary", async () => {
  const [local, h] = [await harness({ trakt: false }), await harness()];
  const { imdb } = h.trakt.show("Dark").seasons[0].episodes[1].ids;
  await confirm(local, saved(local, "ids.csv", ["imdb_id,type,watched_at", `${imdb},episode,2024-06-01T20:00:00Z`]));
  const { path } = await local.data("export_history", { path: join(local.home, "out.csv"), format: "csv" });
  await confirm(h, path);
  expect(lines(h.trakt.plays())).toEqual(["Dark S1E2 2024-06-01T20:00"]);
});
