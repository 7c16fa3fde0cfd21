import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/adapters/stand-ins/catalogue/builders.js";
import { startTraktStandIn, type TraktStandIn } from "../../../src/adapters/stand-ins/trakt/stand-in.js";

const DAY = 86_400_000;
const MARCH = "2024-03-07T21:15:00.000Z";
const APRIL = "2024-04-01T10:00:00.000Z";
let trakt: TraktStandIn;
let now: number;
let token: { access_token: string; refresh_token: string };

const send = async (path, body, headers = {}) => {
  const response = await fetch(trakt.url + path, {
    method: body === undefined ? "GET" : "POST",
    body: typeof body === "object" ? JSON.stringify(body) : body,
    headers: {
      "content-type": "application/json",
      "user-agent": "test/1",
      "trakt-api-version": "2",
      "trakt-api-key": trakt.clientId,
      authorization: `Bearer ${token?.access_token}`,
      ...headers,
    },
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: isJson ? JSON.parse(text) : text,
  };
};
const get = async (path) => (await send(path)).body;
const statusOf = async (...request) => (await send(...request)).status;
const write = (path, body) => {
  now += 1000;
  return send(path, body);
};
const oauth = (path, body = {}) => send(`/oauth/${path}`, { client_id: trakt.clientId, ...body });
const poll = (code) => oauth("device/token", { code: code.device_code });
const newCode = async () => (await oauth("device/code")).body;
const refresh = ({ refresh_token }) =>
  oauth("token", { grant_type: "refresh_token", refresh_token, redirect_uri: "x:y" });
const logIn = async (username) => {
  const code = await newCode();
  trakt.approve(code.user_code, username);
  token = (await poll(code)).body;
};
const film = (title, more) => ({ ids: { trakt: trakt.movie(title).ids.trakt }, ...more });
const series = (title, more) => ({ ids: { trakt: trakt.show(title).ids.trakt }, ...more });
const logHeat = (watched_at) => write("/sync/history", { movies: [film("Heat", { watched_at })] });
const watched = (title, season, episode, watchedAt = MARCH) => trakt.addPlay({ title, season, episode, watchedAt });
const paging = ({ headers }) => ["limit", "page-count", "item-count"].map((name) => +headers[`x-pagination-${name}`]);
const titlesIn = (rows) => rows.map((row) => (row.movie ?? row.show ?? row).title);

beforeEach(async () => {
  now = Date.parse("2025-01-15T12:00:00Z");
  trakt = await startTraktStandIn({ now: () => now });
  await logIn();
  trakt.clearRequests();
});
afterEach(() => trakt.close());

describe("the gate", () => {
  it("refuses as Trakt does, without JSON", async () => {
    const blocked = await send("/movies/popular", undefined, { "user-agent": "" });
    expect(blocked).toMatchObject({ status: 403, body: expect.stringContaining("<html>") });
    const asking = (headers) => send("/sync/history", undefined, headers);
    expect(await asking({ "trakt-api-key": "x" })).toMatchObject({ status: 403, body: "Forbidden" });
    expect(await asking({ authorization: "" })).toMatchObject({ status: 401, body: "Unauthorized" });
    expect(await asking({ "content-type": "text/plain" })).toMatchObject({ status: 412 });
    expect(await send("/movies/nothing")).toMatchObject({ status: 404, body: "" });
    expect(await statusOf("/sync/history/remove")).toBe(405);
    expect((await write("/sync/history", "{oops")).status).toBe(400);
    expect((await logHeat("yesterday")).status).toBe(422);
    expect(trakt.plays()).toEqual([]);
  });

  it("logs requests and dates replies by its own clock", async () => {
    expect((await send("/search/movie?query=a%20b")).headers.date).toBe("Wed, 15 Jan 2025 12:00:00 GMT");
    expect(trakt.requests).toMatchObject([{ path: "/search/movie", query: { query: "a b" }, status: 200, at: now }]);
  });

  it("allows one write a second", async () => {
    await logHeat(MARCH);
    now += 999;
    const again = () => send("/sync/history", { movies: [film("Alien")] });
    expect(await again()).toMatchObject({ status: 429, headers: { "retry-after": "1" } });
    trakt.switches.limitHeaders = false;
    const bare = await again();
    expect([bare.status, bare.headers["retry-after"], bare.headers["x-ratelimit"]]).toEqual([
      429,
      undefined,
      undefined,
    ]);
    now += 1;
    expect((await again()).status).toBe(201);
    expect(trakt.plays()).toHaveLength(2);
  });

  it("allows 500 reads in five minutes", async () => {
    for (let read = 0; read < 500; read++) expect(await statusOf("/sync/history")).toBe(200);
    now += 100_000;
    expect(await send("/sync/history")).toMatchObject({ status: 429, headers: { "retry-after": "200" } });
    now += 200_000;
    expect(await statusOf("/sync/history")).toBe(200);
  });
});

describe("logins", () => {
  it("gives every poll status", async () => {
    const code = await newCode();
    expect(await poll(code)).toMatchObject({ status: 400, body: "" });
    expect((await poll(code)).status).toBe(429);
    now += 1000;
    trakt.approve();
    expect((await poll(code)).body).toMatchObject({ expires_in: 604_800, created_at: now / 1000 });
    expect((await poll(code)).status).toBe(409);
    expect((await poll({ device_code: "x" })).status).toBe(404);
    const refused = await newCode();
    trakt.deny();
    expect((await poll(refused)).status).toBe(418);
    const late = await newCode();
    now += 600_000;
    expect((await poll(late)).status).toBe(410);
    trakt.switches.autoApprove = true;
    expect((await poll(await newCode())).status).toBe(200);
  });

  it("expires tokens, and refreshes each once", async () => {
    now += 7 * DAY;
    expect(await statusOf("/users/settings")).toBe(401);
    const old = token;
    token = (await refresh(old)).body;
    expect(await statusOf("/users/settings")).toBe(200);
    expect(await refresh(old)).toMatchObject({ status: 400, body: { error: "invalid_grant" } });
    trakt.expireTokens();
    expect(await statusOf("/users/settings")).toBe(401);
    token = (await refresh(token)).body;
    expect(await statusOf("/users/settings")).toBe(200);
    trakt.revokeTokens();
    expect([await statusOf("/users/settings"), (await refresh(token)).status]).toEqual([401, 400]);
  });

  it("ends refreshing at once on a revoke, and access later", async () => {
    await oauth("revoke", { token: token.access_token, client_secret: "old-app" });
    expect([await statusOf("/users/settings"), (await refresh(token)).status]).toEqual([200, 400]);
    now += 660_000;
    expect(await statusOf("/users/settings")).toBe(401);
  });

  it("keeps accounts apart", async () => {
    await logIn("other");
    await logHeat(MARCH);
    expect([trakt.plays().length, trakt.account("other").plays().length]).toEqual([0, 1]);
  });
});

describe("the catalogue", () => {
  it("searches by whole words, worst first, ignoring filters", async () => {
    const hits = await get("/search/movie,show?query=dune&years=1984");
    expect(titlesIn(hits)).toEqual(["Dune: Prophecy", "Dune: Part Two", "Dune", "Dune"]);
    expect(hits.map(({ score }) => Number.isSafeInteger(score))).not.toContain(true);
    expect(titlesIn(await get("/search/movie/exact?query=DUNE"))).toEqual(["Dune", "Dune"]);
    expect(await get("/search/show?query=Breaking Bed")).toEqual([]);
    expect(titlesIn(await get("/search/show?query=绝命毒师"))).toEqual(["Breaking Bad"]);
    expect(await get("/search/show?query=Hawaii Five-0")).toHaveLength(2);
    expect((await get("/search/movie?query=unfinished"))[0].movie.year).toBeNull();
  });

  it("caps a search at 250 or 50", async () => {
    trakt.addTitles({ movies: Array.from({ length: 300 }, (_, n) => sampleMovie({ title: `Clone ${n}` })) });
    expect(paging(await send("/search/movie?query=clone&limit=999"))).toEqual([250, 2, 300]);
    trakt.switches.searchCap = 50;
    expect(paging(await send("/search/movie?query=clone&limit=999"))).toEqual([50, 1, 50]);
  });

  it("finds by id, and sends full fields only when asked", async () => {
    const { ids, seasons } = trakt.show("Breaking Bad");
    const hits = await get(`/search/imdb/${seasons[1].episodes[0].ids.imdb}?type=movie`);
    expect(hits).toMatchObject([{ type: "episode", episode: { title: "Pilot" }, show: { ids } }]);
    expect(await get(`/search/tmdb/${ids.tmdb}?type=movie`)).toEqual([]);
    expect(Object.keys(await get(`/shows/${ids.slug}`))).toEqual(["title", "year", "ids"]);
    expect(await get(`/shows/${ids.imdb}?extended=full`)).toMatchObject({ aired_episodes: 62, runtime: 47 });
    expect(await get(`/shows/${ids.trakt}/translations/zh`)).toMatchObject([{ title: "绝命毒师" }]);
    expect(await get("/movies/dune-2021/aliases")).toMatchObject([{ title: "Dune: Part One" }]);
  });

  it("lists seasons and episodes", async () => {
    const lengths = async () =>
      (await get("/shows/breaking-bad-2008/seasons?extended=full,episodes")).map(({ episodes }) => episodes.length);
    expect(await lengths()).toEqual([5, 7, 13, 13, 13, 16]);
    trakt.switches.emptyEpisodeLists = true;
    expect(await lengths()).toEqual([0, 0, 0, 0, 0, 0]);
    expect((await get("/shows/dark-2017/seasons/1?translations=de"))[0].translations[0].title).toBe("Geheimnisse");
    expect((await get("/shows/one-piece-1999/seasons/23/episodes/1156")).number).toBe(1156);
    expect(await statusOf("/shows/one-piece-1999/seasons/23/episodes/1")).toBe(404);
  });

  it("replaces a title that is added again, and never guesses which is meant", async () => {
    trakt.addTitles({ shows: [sampleShow({ title: "Dark", year: 2017, seasons: [11] })] });
    expect(trakt.show("Dark").seasons[0].episodes).toHaveLength(11);
    expect(await get("/search/show?query=dark")).toHaveLength(1);
    expect(() => trakt.movie("Dune")).toThrow("Give the year");
    expect(() => trakt.show("Heat")).toThrow("No sample title");
    expect(() => watched("Dark", 9, 9)).toThrow("No sample film or episode");
  });

  it("suggests titles", async () => {
    expect(titlesIn(await get("/movies/trending?genres=horror&runtimes=90-110"))).toEqual(["Saw", "Friday the 13th"]);
    expect(titlesIn(await get("/shows/popular?limit=1"))).toEqual(["Breaking Bad"]);
    expect(titlesIn(await get("/shows/breaking-bad-2008/related?limit=1"))).toEqual(["Fargo"]);
    watched("Breaking Bad", 1, 1);
    expect(titlesIn(await get("/recommendations/shows?limit=1"))).toEqual(["Breaking Bad"]);
    expect(titlesIn(await get("/recommendations/shows?limit=1&ignore_watched=true"))).toEqual(["Sherlock"]);
  });
});

describe("history", () => {
  it("stores to the minute, and answers 201 with no ids even for what it cannot find", async () => {
    const missing = { ids: { trakt: 1 } };
    const movies = [
      film("Heat", { watched_at: "2024-03-07T21:15:55Z" }),
      film("Saw", { watched_at: "unknown" }),
      missing,
    ];
    const { status, body } = await write("/sync/history", { movies });
    expect([status, Object.keys(body)]).toEqual([201, ["added", "updated", "not_found"]]);
    expect(body).toMatchObject({ added: { movies: 2 }, not_found: { movies: [missing] } });
    const rows = await get("/sync/history/movies");
    expect(rows.map((row) => row.watched_at)).toEqual([MARCH, "1970-01-01T00:00:00.000Z"]);
    expect(rows[0].id).toBeGreaterThan(2 ** 31);
  });

  it("expands a bare show or season, and echoes the parts it lacks", async () => {
    expect((await write("/sync/history", { shows: [series("Harbour Lights")] })).body.added.episodes).toBe(27);
    const entry = series("Dark", {
      seasons: [{ number: 1 }, { number: 9 }, { number: 2, episodes: [{ number: 99 }] }],
    });
    const { body } = await write("/sync/history", { shows: [entry] });
    expect(body).toMatchObject({ added: { episodes: 10 }, not_found: { seasons: [entry] } });
    expect(body.not_found.episodes).toEqual([{ ...entry, seasons: [entry.seasons[2]] }]);
    const rows = await get(`/sync/history/shows/${entry.ids.trakt}`);
    expect(rows.map(({ episode }) => episode.number)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    expect(await get("/sync/history/shows/dark-2017")).toEqual([]);
  });

  it.each([
    [{}, APRIL, [1, 0], [MARCH, APRIL], true],
    [{}, MARCH, [1, 0], [MARCH, MARCH], true],
    [{ mergesSameMinute: true }, MARCH, [0, 0], [MARCH], true],
    [{ multiplePlays: false }, APRIL, [0, 1], [APRIL], true],
    [{ multiplePlays: false, overwriteKeepsId: false }, APRIL, [0, 1], [APRIL], false],
  ])("takes a repeat under %o at %s", async (switches, at, counts, dates, keepsId) => {
    const first = trakt.addPlay({ title: "Heat", watchedAt: MARCH });
    Object.assign(trakt.switches, switches);
    const { body } = await logHeat(at);
    expect([body.added.movies, body.updated.movies]).toEqual(counts);
    expect(trakt.plays().map((play) => play.watchedAt)).toEqual(dates);
    expect(trakt.plays()[0].id === first.id).toBe(keepsId);
  });

  it("removes one play by id, and every play by item", async () => {
    const [first] = trakt.addPlays([MARCH, APRIL, now].map((watchedAt) => ({ title: "Heat", watchedAt })));
    const byId = await write("/sync/history/remove", { ids: [first.id, 5] });
    expect(byId.body).toMatchObject({ deleted: { movies: 1 }, not_found: { ids: [5] } });
    const byItem = await write("/sync/history/remove", { movies: [film("Heat")] });
    expect([byItem.body.deleted.movies, byItem.body.not_found.ids, trakt.plays()]).toEqual([2, undefined, []]);
  });

  it("clamps pages, and counts withdrawn plays that it leaves out", async () => {
    expect(paging(await send("/sync/history"))).toEqual([100, 0, 0]);
    trakt.addPlays(Array.from({ length: 260 }, (_, n) => ({ title: n ? "Heat" : "Saw", watchedAt: now - n * DAY })));
    expect(paging(await send("/sync/history"))).toEqual([100, 3, 260]);
    expect(await get("/sync/history?limit=1000&page=2")).toHaveLength(10);
    expect(await get("/sync/history?page=4")).toEqual([]);
    trakt.account().withdraw("Saw");
    const short = await send("/sync/history?limit=1000");
    expect([short.body.length, ...paging(short)]).toEqual([249, 250, 2, 260]);
  });

  it("includes its bounds, or not", async () => {
    const [, moved] = trakt.addPlays([MARCH, now, APRIL].map((watchedAt) => ({ title: "Heat", watchedAt })));
    trakt.movePlay(moved.id, "2024-03-20T00:00:00Z");
    const path = `/sync/history?start_at=${MARCH}&end_at=${APRIL}`;
    expect(await get(path)).toHaveLength(3);
    trakt.switches.inclusiveBounds = false;
    expect(await get(path)).toMatchObject([{ id: moved.id }]);
  });
});

describe("the account", () => {
  it("stamps each change to the second", async () => {
    const before = await get("/sync/last_activities");
    const { id } = watched("Dark", 1, 1);
    now += 5_900;
    trakt.removePlay(id);
    trakt.account().timezone = "Asia/Tokyo";
    const at = "2025-01-15T12:00:05.000Z";
    const changed = { all: at, episodes: { ...before.episodes, watched_at: at }, account: { settings_at: at } };
    expect(await get("/sync/last_activities")).toEqual({ ...before, ...changed });
    expect((await get("/users/settings")).account.timezone).toBe("Asia/Tokyo");
  });

  it("may withhold the Multiple Plays setting and the stats", async () => {
    trakt.switches.multiplePlays = false;
    await logHeat(MARCH);
    expect((await get("/users/settings")).browsing).toBeUndefined();
    expect((await get("/users/settings?extended=browsing")).browsing).toEqual({ watch_only_once: true });
    expect((await get("/users/me/stats")).movies).toMatchObject({ plays: 1, minutes: 170 });
    Object.assign(trakt.switches, { reportsMultiplePlays: false, statsEmpty: true });
    expect((await get("/users/settings?extended=browsing")).browsing).toBeUndefined();
    expect(await statusOf("/users/me/stats")).toBe(204);
  });

  it("keeps a watchlist, and drops what is watched", async () => {
    trakt.addToWatchlist("Heat");
    const { body } = await write("/sync/watchlist", { movies: [film("Heat"), film("Alien")], shows: [series("Dark")] });
    expect(body).toMatchObject({ added: { movies: 1, shows: 1 }, existing: { movies: 1 }, list: { item_count: 3 } });
    expect(titlesIn(await get("/sync/watchlist/movies/title/asc"))).toEqual(["Alien", "Heat"]);
    await write("/sync/history", { episodes: [{ ids: trakt.show("Dark").seasons[0].episodes[0].ids }] });
    await write("/sync/watchlist/remove", { movies: [film("Alien")] });
    expect(trakt.watchlist()).toMatchObject([{ title: "Heat" }]);
  });

  it("answers 420 at the watchlist limit, with or without headers", async () => {
    trakt.switches.watchlistLimit = 1;
    const addTwo = () => write("/sync/watchlist", { movies: [film("Heat"), film("Alien")] });
    expect(await addTwo()).toMatchObject({ status: 420, headers: { "x-account-limit": "1" } });
    trakt.switches.limitHeaders = false;
    const bare = await addTwo();
    expect([bare.status, bare.headers["x-account-limit"], trakt.watchlist()]).toEqual([420, undefined, []]);
  });

  it("keeps one rating an item, paged on request or by default", async () => {
    const shows = [series("Dark", { seasons: [{ number: 1, episodes: [{ number: 2, rating: 7 }] }] })];
    await write("/sync/ratings", { movies: [film("Heat", { rating: 8 })], shows });
    await write("/sync/ratings", { movies: [film("Heat", { rating: 9 })] });
    expect((await write("/sync/ratings", { movies: [film("Heat", { rating: 11 })] })).status).toBe(422);
    expect(await get("/sync/ratings/movies/8,9")).toMatchObject([{ rating: 9 }]);
    expect((await send("/sync/ratings")).headers["x-pagination-limit"]).toBeUndefined();
    trakt.switches.ratingsPaged = true;
    expect(paging(await send("/sync/ratings"))).toEqual([100, 1, 2]);
    await write("/sync/ratings/remove", { movies: [film("Heat")] });
    expect(trakt.ratings()).toMatchObject([{ title: "Dark", season: 1, episode: 2, rating: 7 }]);
  });

  it("lists watched seasons only under extended=progress", async () => {
    watched("Breaking Bad", 0, 1);
    watched("Breaking Bad", 1, 2);
    await logHeat(MARCH);
    const seasons = async (query) => (await get(`/sync/watched/shows?${query}`))[0].seasons;
    expect(await seasons("extended=full")).toBeUndefined();
    expect(await seasons("extended=progress")).toMatchObject([{ number: 1, episodes: [{ number: 2, plays: 1 }] }]);
    expect(await seasons("extended=progress&specials=true")).toHaveLength(2);
    expect(await get("/sync/watched/movies")).toMatchObject([{ plays: 1, last_watched_at: MARCH }]);
  });

  it("follows the furthest aired episode, and may lag", async () => {
    const progress = (query = "") => get(`/shows/severance-2022/progress/watched${query}`);
    watched("Severance", 1, 5);
    watched("Severance", 1, 1, APRIL);
    expect(await progress()).toMatchObject({ aired: 9, completed: 2, next_episode: { number: 6 } });
    expect((await progress("?last_activity=watched")).next_episode.number).toBe(2);
    trakt.switches.staleProgress = true;
    await write("/sync/history", {
      shows: [series("Severance", { seasons: [{ number: 1, episodes: [{ number: 9 }] }] })],
    });
    expect((await progress()).completed).toBe(2);
    now += DAY;
    expect(await progress()).toMatchObject({ completed: 3, next_episode: null });
    now += 2 * DAY;
    expect(await progress()).toMatchObject({ aired: 10, next_episode: { season: 2, number: 1 } });
  });

  it("leaves hidden and dropped shows out of up next, or refuses it", async () => {
    for (const title of ["Dark", "Sherlock", "24"]) watched(title, 1, 1);
    trakt.account().hide("Dark");
    trakt.account().drop("24");
    expect(titlesIn(await get("/sync/progress/up_next"))).toEqual(["Sherlock"]);
    expect(titlesIn(await get("/users/hidden/progress_watched"))).toEqual(["Dark"]);
    expect(titlesIn(await get("/users/hidden/dropped"))).toEqual(["24"]);
    trakt.switches.upNextRefused = true;
    expect(await statusOf("/sync/progress/up_next")).toBe(403);
  });

  it("shows at most 33 days of its own calendar", async () => {
    expect(await get("/calendars/my/shows")).toEqual([]);
    trakt.addToWatchlist("Severance");
    trakt.addToWatchlist("Dune: Part Two");
    expect(await get("/calendars/my/shows")).toMatchObject([{ first_aired: "2025-01-17T20:00:00.000Z" }]);
    expect(await get("/calendars/my/shows/2025-01-15/90")).toHaveLength(5);
    expect(await get("/calendars/my/movies/2024-03-01/1")).toMatchObject([{ released: "2024-03-01" }]);
  });
});

describe("faults", () => {
  it.each([
    [{ status: 503 }, 503, 0],
    [{ status: 502, applied: true }, 502, 1],
    ["drop", "cut", 0],
    ["lose-reply", "cut", 1],
  ])("fails a write with %o", async (fault, seen, plays) => {
    trakt.failNext(fault, { method: "POST", path: "/sync/history" });
    expect(await statusOf("/sync/history")).toBe(200);
    expect((await logHeat(MARCH).catch(() => ({ status: "cut" }))).status).toBe(seen);
    expect(trakt.plays()).toHaveLength(plays);
  });

  it("skips, repeats and clears faults", async () => {
    trakt.failNext({ status: 500 }, { path: /settings$/, skip: 1, times: 2 });
    for (const status of [200, 500, 500, 200]) expect(await statusOf("/users/settings")).toBe(status);
    trakt.failNext("drop");
    trakt.clearFaults();
    expect(await statusOf("/users/settings")).toBe(200);
    trakt.switches.down = true;
    await expect(send("/users/settings")).rejects.toThrow();
  });

  it.each([true, false])("holds a write, applied on arrival: %s", async (applied) => {
    const held = trakt.hold({ method: "POST", applied });
    const reply = logHeat(MARCH);
    await held.arrived;
    expect(trakt.maxConcurrent).toBe(1);
    expect(await get("/sync/history")).toHaveLength(applied ? 1 : 0);
    expect(trakt.maxConcurrent).toBe(2);
    held.release();
    expect([(await reply).status, trakt.plays().length]).toEqual([201, 1]);
  });

  it("slows replies on request, and closes with requests still open", async () => {
    trakt.switches.latency = 1000;
    const replies = Promise.allSettled([send("/users/settings"), send("/sync/history")]);
    await vi.waitFor(() => expect(trakt.maxConcurrent).toBe(2), { interval: 2 });
    await trakt.close();
    expect((await replies).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  });
});
