import { existsSync, readFileSync } from "node:fs";
import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { decodeMe } from "../../../src/adapters/jellyfin/client.js";
import { decodeHistory, decodeItems, decodePeople } from "../../../src/adapters/plex/client.js";
import { toLibraryTitle, toPlay } from "../../../src/adapters/plex/replies.js";

// Replies that other projects recorded from real servers. They are kept outside the repository.
const FOLDER = new URL("../../../../shared/recordings/", import.meta.url);

const read = (decode, file, status = 200) => {
  const text = readFileSync(new URL(`${file}.json`, FOLDER), "utf8");
  return Either.getOrThrowWith(decode({ status, header: () => undefined, text }), JSON.stringify);
};

describe.skipIf(!existsSync(FOLDER))("what was recorded of", () => {
  it("Plex's accounts", () =>
    expect(read(decodePeople, "plex/accounts.from-xml").map(({ id }) => id)).toEqual(["1", "1000002", "1000003"]));

  it("Plex's history", () => {
    const { items, total } = read(decodeHistory, "plex/history.from-xml");
    expect([items.length, total]).toEqual([5, 101_604]);
    expect(items.slice(0, 2).map((row) => toPlay(row))).toMatchObject([
      { kind: "show", name: "Alone Australia", libraryKey: "592373", season: 2, episode: 5, playedAt: 1787473134000 },
      { kind: "movie", name: "Minions & Monsters", libraryKey: "618492", year: 2026 },
    ]);
  });

  it.each([
    ["metadata-movie-watched", 1989, { imdb: "tt0096895", tmdb: 268 }],
    ["metadata-movie-unwatched", 1989, { imdb: "tt0096895", tmdb: 268 }],
    ["metadata-movie-in-progress", 1989, { imdb: "tt0096895", tmdb: 268 }],
    ["metadata-movie-six-views", 2013, { imdb: "tt2294629", tmdb: 109445 }],
    ["library-movies-legacy-agent", 2008, { imdb: "tt1254207" }],
    ["library-shows-legacy-agent", 2014, { tvdb: 268592 }],
  ])("Plex's %s", (file, year, ids) => {
    const title = toLibraryTitle(read(decodeItems, `plex/${file}`)[0]);
    expect([title.year, title.ids]).toEqual([year, ids]);
  });

  it("the files of Plex's episodes", () => {
    const files = read(decodeItems, "plex/season-episodes-legacy-agent").map(({ Media }) => Media[0].Part[0].file);
    expect(files).toEqual(Array(3).fill(expect.any(String)));
  });

  it("a 400 from Jellyfin", () => expect(read(decodeMe, "jellyfin/error-400-bad-id", 400)).toBeUndefined());
});

it.each([
  ["com.plexapp.agents.themoviedb://603?lang=en", { tmdb: 603 }],
  ["com.plexapp.agents.hama://tvdb-81797?lang=en", { tvdb: 81797 }],
  ["tv.plex.agents.nfo.series://show/tmdb_1396", { tmdb: 1396 }],
  ["com.plexapp.agents.hama://anidb-69?lang=en", {}],
  ["local://182", {}],
])("Plex's guid %s", (guid, ids) => expect(toLibraryTitle({ type: "show", guid, Guid: [] }).ids).toEqual(ids));
