import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Redacted from "effect/Redacted";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readDiary } from "../../../src/services/call/call.js";
import { harness, lines } from "../../support/harness.js";

const RUNS = { numRuns: Number(process.env.FC_RUNS ?? 4), seed: Number(process.env.FC_SEED ?? 1) };

const NOTHING_TO_CHANGE = ["unknown_plays", "changed_since", "not_on_watchlist", "show_not_in_diary"];

const film = fc.constantFrom("Alien (1979)", "Heat (1995)", "Dune (1984)");
const day = fc.constantFrom("2024-03-01", "2024-03-01T21:30", "2024-03-02T00:10", "2024-06-09", "unknown");
const text = fc.constantFrom("", "=1+1", "<b>\u001b[31m", "妹と\n二人で", 'a|b, "c"');
const edit = (action, fields = {}) =>
  fc.record({ tool: fc.constant("edit_history"), action: fc.constant(action), pick: fc.nat(9), ...fields });
const call = (tool, fields) => fc.record({ tool: fc.constant(tool), ...fields });
const log = fc.oneof(
  call("log_watch", {
    movieName: film,
    watchedAt: day,
    allowDuplicates: fc.boolean(),
    rating: fc.constantFrom(undefined, 6),
  }),
  call("log_text", { text: fc.constantFrom("watched Severance S1E1-2 yesterday", "watched Severance S1E2 today") }),
  call("import_history", {
    rows: fc.array(fc.tuple(film, fc.constantFrom("2024-03-01", "2024-06-09"), text), { minLength: 1, maxLength: 2 }),
    service: fc.boolean(),
  }),
);
const change = fc.oneof(
  log,
  edit("remove"),
  edit("move", { watchedAt: day }),
  edit("correct", { title: film, type: fc.constant("movie") }),
  edit("annotate", {
    note: text,
    where: text,
    with: fc.array(text, { maxLength: 2 }),
    tags: fc.array(text, { maxLength: 2 }),
  }),
  call("rate", { movieName: film, rating: fc.constantFrom(0, 3, 9) }),
  call("update_watchlist", {
    action: fc.constantFrom("add", "add", "remove"),
    titles: fc.tuple(film),
    type: fc.constant("movie"),
  }),
  call("update_show", {
    showName: fc.constant("Severance"),
    status: fc.constantFrom("watching", "paused", "dropped", "rewatching"),
  }),
  call("undo_log", { pick: fc.nat(9) }),
);
const changes = fc.tuple(
  fc.array(log, { minLength: 2, maxLength: 3 }),
  fc.array(change, { minLength: 5, maxLength: 9 }),
);

const importFile = (h, { rows, service }) => {
  const cells = rows.map(([name, date, note]) => [
    name.slice(0, -7),
    name.slice(-5, -1),
    date,
    JSON.stringify(note.replace(/["\\]|\p{Cc}/gu, "")),
  ]);
  const table = service
    ? [
        "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date",
        ...cells.map(([name, year, date]) => `${date},${name},${year},,4,,,${date}`),
      ]
    : ["Title,Year,Watched,Notes", ...cells.map((row) => row.join(","))];
  const path = join(h.home, "rows.csv");
  writeFileSync(path, `${table.join("\n")}\n`);
  return { path, confirm: true };
};

/** Makes the change, and gives its receipt if it did anything. */
const make = async (h, { tool, pick, ...args }) => {
  const chosen = (list) => list[pick % list.length];
  if (tool === "edit_history") args.playIds = [chosen((await h.data("get_history")).plays)?.playId ?? 999];
  if (tool === "undo_log") args.receipt = chosen((await h.data("get_changes")).changes).receipt;
  const { body } = await h.call(tool, tool === "import_history" ? importFile(h, args) : args);
  expect([undefined, ...NOTHING_TO_CHANGE], JSON.stringify(body)).toContain(body.error?.details.reason);
  return tool === "undo_log" ? body.data?.undoReceipt : body.data?.receipt;
};

/** All that the person has told the diary, with the time of the log or import behind each play and source. */
const diaryOf = (h) =>
  h.run(
    readDiary(({ plays, marks, receipts }) => ({
      plays: plays.select({ withdrawn: false }).map((play) => {
        const { id, title, season, episode, episodeTitle, watchedAt, dating, note, where, tags, sourceKey } = play;
        const sourceOf = play.delivery === "duplicate" ? play.successorId : undefined;
        const source = receipts.get(play.receiptId ?? 0)?.createdAt;
        const said = { watchedAt, dating, note, with: play.with, where, tags };
        return { id, title, season, episode, episodeTitle, ...said, sourceKey, sourceOf, source };
      }),
      marks: marks
        .select({})
        .flatMap(({ list, title, value }) => (value > 0 ? `${list} ${title.name} ${title.year} ${value}` : []))
        .sort(),
    })),
  );

const onTrakt = ({ trakt }) => ({
  plays: lines(trakt.plays()).sort(),
  ratings: trakt
    .ratings()
    .map(({ title, rating }) => `${title} ${rating}`)
    .sort(),
  watchlist: trakt
    .watchlist()
    .map(({ title }) => title)
    .sort(),
});

test.each([true, false])(
  "any change followed by its undo gives the same diary (Trakt: %s)",
  async (trakt) => {
    const property = fc.asyncProperty(changes, async (steps) => {
      const h = await harness({ trakt });
      const state = async () => ({ ...(await diaryOf(h)), trakt: onTrakt(h) });
      for (const step of steps.flat()) {
        h.clock.advance("1 minute");
        const before = await state();
        const receipt = await make(h, step);
        const after = await state();
        if (!receipt) {
          expect(after).toEqual(before);
          continue;
        }
        const { undoReceipt } = await h.data("undo_log", { receipt });
        expect(await state()).toEqual(before);
        await h.data("undo_log", { receipt: undoReceipt });
        expect(await state()).toEqual(after);
      }
      await h.close();
    });
    await fc.assert(property, { ...RUNS, numRuns: trakt ? Math.ceil(RUNS.numRuns / 2) : RUNS.numRuns });
  },
  600_000,
);

test("a backup imported into an empty diary gives the same diary, adds nothing again, and can be undone", async () => {
  const property = fc.asyncProperty(fc.boolean(), changes, async (trakt, steps) => {
    const [from, to] = [await harness({ trakt }), await harness({ trakt: false })];
    for (const step of steps.flat()) {
      from.clock.advance("1 minute");
      await make(from, step);
    }
    const path = join(from.home, "backup.json");
    const { plays } = await from.data("export_history", { path, format: "backup" });
    expect(await to.data("import_history", { path })).toMatchObject({ plays, added: 0 });
    const { added, receipt } = await to.data("import_history", { path, confirm: true });
    expect([added, await diaryOf(to)]).toEqual([plays, await diaryOf(from)]);
    for (const h of [to, from]) {
      const again = await h.data("import_history", { path, confirm: true, brief: true });
      expect([again.skipped, again.problems, again.receipt]).toEqual([plays, [], undefined]);
    }
    if (receipt) await to.data("undo_log", { receipt });
    expect(await diaryOf(to)).toEqual({ plays: [], marks: [] });
    await Promise.all([from.close(), to.close()]);
  });
  await fc.assert(property, RUNS);
}, 600_000);

const backedUp = async () => {
  const h = await harness();
  for (const watchedAt of ["2020-01-01", "2024-03-01"])
    await h.data("log_watch", { movieName: "Heat", watchedAt, rating: 9 });
  await h.data("edit_history", { playIds: [1], action: "annotate", note: "First time" });
  const path = join(h.home, "backup.json");
  await h.data("export_history", { path, format: "backup" });
  return { h, path, text: readFileSync(path, "utf8") };
};

test.each([true, false])("a backup meets what Trakt has after a login (Multiple Plays: %s)", async (multiplePlays) => {
  const [{ path }, h] = [await backedUp(), await harness({ login: false })];
  h.trakt.switches.multiplePlays = multiplePlays;
  h.trakt.addPlay({ title: "Heat", watchedAt: "2020-01-01" });
  await h.data("import_history", { path, confirm: true });
  await h.login();
  await h.data("sync_diary");
  expect((await h.data("get_history")).plays.map(({ localDate }) => localDate)).toEqual(["2024-03-01", "2020-01-01"]);
  expect((await diaryOf(h)).plays.filter(({ note, sourceOf }) => note && !sourceOf)).toHaveLength(1);
  expect(onTrakt(h)).toMatchObject({ plays: { length: multiplePlays ? 2 : 1 }, ratings: ["Heat 9"] });
});

test("a backup holds no token, takes no range, and is refused whole when it is damaged", async () => {
  const { h, path, text } = await backedUp();
  const { tokens } = await h.run(readDiary(({ account }) => account));
  for (const secret of [tokens.access, tokens.refresh]) expect(text).not.toContain(Redacted.value(secret));
  const ranged = await h.call("export_history", { path: `${path}.2`, format: "backup", period: "2024" });
  expect(ranged.body.error.details.reason).toBe("conflicting_arguments");

  const empty = await harness({ trakt: false });
  for (const [damaged, message] of [
    [text.slice(0, -20), /JSON/],
    [text.replace('"reeltimeBackup":1', '"reeltimeBackup":2'), /does not know/],
    [text.replace('"value":9', '"value":11'), /entry 1 of marks.value/],
    [text.replace(/"watchedAt":\d+/, '"watchedAt":1e18'), /entry 1 of plays.watchedAt/],
    [text.replace('"title":0', '"title":7'), /entry 1 of plays/],
    [text.replace('"zone":"UTC"', '"zone":"Mars"'), /entry 1 of receipts.zone/],
  ]) {
    writeFileSync(path, damaged);
    expect((await empty.call("import_history", { path, confirm: true })).body.error.message).toMatch(message);
  }
  writeFileSync(path, `\ufeff${JSON.stringify(JSON.parse(text), undefined, 2)}`, "utf16le");
  expect(await empty.data("import_history", { path, confirm: true })).toMatchObject({ added: 2, ratings: 1 });
});

test("a backup of titles kept as typed goes to Trakt as it is imported", async () => {
  const [from, to] = [await harness({ trakt: false }), await harness()];
  await from.data("log_watch", { movieName: "Heat", watchedAt: "2024-03-01", rating: 9 });
  const path = join(from.home, "backup.json");
  await from.data("export_history", { path, format: "backup" });
  expect(await to.data("import_history", { path, confirm: true })).toMatchObject({ sent: 1, remaining: 0 });
  expect(onTrakt(to)).toMatchObject({ plays: ["Heat 2024-03-01T00:00"], ratings: ["Heat 9"] });
});

test.each([
  ["Trakt", {}, { trakt: false }],
  ["no catalogue", { trakt: false }, {}],
  ["TVmaze", { trakt: false, settings: { openCatalogues: true } }, {}],
])("a backup made with %s keeps a pause and the place in a rewatch, and adds nothing again", async (_, was, is) => {
  const [from, to] = [await harness(was), await harness(is)];
  const log = (text) => from.data("log_text", { text: `watched ${text}` });
  await log("Dark S1E1-4 on 2023-01-01");
  await log("Severance S1E1 last night");
  await from.data("update_show", { showName: "Severance", status: "paused" });
  await from.data("update_show", { showName: "Dark", status: "rewatching" });
  await log("Dark S1E2 yesterday");
  const path = join(from.home, "backup.json");
  await from.data("export_history", { path, format: "backup" });

  expect(await to.data("import_history", { path, confirm: true })).toMatchObject({ added: 6 });
  expect(await to.data("import_history", { path, confirm: true })).toMatchObject({ added: 0, skipped: 6 });
  expect((await to.data("get_titles")).titles).toMatchObject([
    { title: "Dark", plays: 5, status: "rewatching", furthest: "S1E2" },
    { title: "Severance", plays: 1, status: "paused" },
  ]);
});
