import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bareClient } from "./bare-client.js";

// Replies that other projects recorded from the real service. The data is Trakt's, so it is kept outside the repository.
const FOLDER = new URL("../../../../shared/recordings/", import.meta.url);

const recordings = (folder) =>
  existsSync(FOLDER)
    ? readdirSync(new URL(folder, FOLDER)).map((file) => {
        const json = JSON.parse(readFileSync(new URL(`${folder}/${file}`, FOLDER), "utf8"));
        return [file, "body" in json ? json : { status: 200, body: json }];
      })
    : [];

const serving = ({ status, headers, body }) => bareClient(() => ({ status, headers, body }));
const SHOW = { kind: "show", name: "Any", ids: { trakt: 1 } };
const read = ({ name, year, ids }) => [name, year, ids.trakt];
const sent = (row) => {
  const { title, year, ids } = row.movie ?? row.show;
  return [title, year ?? undefined, ids.trakt];
};
const sum = (counts = {}) => Object.values(counts).reduce((a, b) => a + b, 0);

const CHECKS = {
  "search-id-|^id-lookup": async (reply) => {
    const { run, titles } = await serving(reply);
    const row = reply.body.find(({ type }) => type === "show" || type === "movie");
    expect(read((await run(titles.find(row.type, { tmdb: 1 }))).title)).toEqual(sent(row));
  },
  "search-.*query": async (reply) => {
    const { run, titles } = await serving(reply);
    expect((await run(titles.search("any"))).map(read)).toEqual(reply.body.map(sent));
  },
  // The client reads episodes only in lists, whose rows have this shape.
  "episodes-\\d": async ({ body }) => {
    const { run, titles } = await serving({ status: 200, body: [{ number: body.season, episodes: [body] }] });
    const { season, number, title, ids, first_aired, runtime } = body;
    expect(await run(titles.episodes(SHOW))).toEqual([
      { season, number, title, runtime, traktId: ids.trakt, airsAt: Date.parse(first_aired) },
    ]);
  },
  "seasons-extended": async (reply) => {
    const { run, titles, requests } = await bareClient(({ path }) => (/seasons$/.test(path) ? reply : { status: 404 }));
    await run(titles.episodes(SHOW));
    const counted = reply.body.filter((season) => season.episode_count > 0);
    expect(
      requests
        .slice(1)
        .map(({ path }) => path)
        .sort(),
    ).toEqual(counted.map(({ number }) => `/shows/1/seasons/${number}`).sort());
  },
  "seasons-with-episodes": async (reply) => {
    const { run, titles } = await serving(reply);
    expect((await run(titles.episodes(SHOW))).map(({ traktId }) => traktId).sort()).toEqual(
      reply.body.flatMap(({ episodes }) => episodes.map(({ ids }) => ids.trakt)).sort(),
    );
  },
  "get-sync-history|^history.json": async (reply) => {
    const { run, account } = await serving(reply);
    const { rows, itemCount } = await run(account.historyPage({}, 1, 250));
    expect(rows.map((row) => [row.historyId, row.watchedAt, row.episode, ...read(row.title)])).toEqual(
      reply.body.map((row) => [row.id, Date.parse(row.watched_at), row.episode?.number, ...sent(row)]),
    );
    expect(itemCount?.toString()).toBe(reply.headers?.["x-pagination-item-count"]);
  },
  "get-sync-watchlist|^watchlist.json": async (reply) => {
    const { run, account } = await serving(reply);
    expect(
      (await run(account.marks("watchlist"))).map((row) => [row.markedAt, row.episode, ...read(row.title)]),
    ).toEqual(reply.body.map((row) => [Date.parse(row.listed_at), row.episode?.number, ...sent(row)]));
  },
  remove: async (reply) => {
    const { run, account } = await serving({ ...reply, headers: { date: "Sat, 01 Jun 2024 10:00:00 GMT" } });
    expect((await run(account.removePlays([1]))).at).toBe(Date.UTC(2024, 5, 1, 10));
  },
  "add-reply|post-sync-watchlist.201": async (reply) => {
    const { run, account } = await serving(reply);
    expect((await run(account.addPlays([]))).stored).toBe(sum(reply.body.added) + sum(reply.body.existing));
  },
  calendar: async (reply) => {
    const { run, account } = await serving(reply);
    const airings = await run(account.showCalendar("2014-07-14", 7));
    expect(airings.map(({ show, episode }) => [episode.airsAt, episode.number, ...read(show)])).toEqual(
      reply.body.map((row) => [Date.parse(row.first_aired), row.episode.number, ...sent(row)]),
    );
  },
};

// Progress is worked out from the diary.
const NEVER_REQUESTED = /^progress/;

describe.skipIf(!existsSync(FOLDER))("real Trakt replies", () => {
  const all = [...recordings("trakt"), ...recordings("trakt-examples")].filter(([file]) => !NEVER_REQUESTED.test(file));

  it("include at least one of each kind that is checked", () => {
    expect(Object.keys(CHECKS).filter((pattern) => !all.some(([file]) => file.match(pattern)))).toEqual([]);
  });

  it.each(all)("%s is decoded", (file, reply) => CHECKS[Object.keys(CHECKS).find((kind) => file.match(kind))](reply));
});
