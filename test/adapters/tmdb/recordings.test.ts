import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { decodeJson, withoutBlanks } from "../../../src/adapters/remote/decode.js";
import { ErrorReply, FindReply, MovieReply, SeasonReply, ShowReply } from "../../../src/adapters/tmdb/replies.js";
import { trimEpisodes, trimListing, trimMovie, trimShow } from "../../../src/adapters/tmdb/trim.js";
import { SearchPage } from "../../../src/domain/tmdb/records.js";

// Replies that other projects recorded from the real service. The data is TMDB's, so it is kept outside the repository.
const FOLDER = new URL("../../../../shared/recordings/", import.meta.url);

const recordings = (folder) =>
  existsSync(FOLDER)
    ? readdirSync(new URL(folder, FOLDER)).map((file) => {
        const json = JSON.parse(readFileSync(new URL(`${folder}/${file}`, FOLDER), "utf8"));
        return [file, json.body ?? json];
      })
    : [];

const read = (schema, body) =>
  Either.getOrThrowWith(decodeJson(schema, JSON.stringify(body), withoutBlanks), JSON.stringify);
const yearOf = (date) => (date ? Number(date.slice(0, 4)) : undefined);
const ids = (rows = []) => rows.map(({ id }) => id);

const CHECKS = [
  [/\.404\.|^error-/, (body) => expect(read(ErrorReply, body).status_message).toBe(body.status_message)],
  [
    /-search-(movie|tv)-/,
    (body) =>
      expect(
        read(SearchPage, body)
          .results.map(trimListing)
          .map(({ id, year }) => [id, year]),
      ).toEqual(body.results.map((row) => [row.id, yearOf(row.release_date ?? row.first_air_date)])),
  ],
  [
    /-find-/,
    (body) => {
      const found = read(FindReply, body);
      for (const list of ["movie_results", "tv_results", "tv_episode_results"])
        expect(ids(found[list])).toEqual(ids(body[list]));
    },
  ],
  [
    /-movie-\d/,
    (body) =>
      expect(trimMovie(read(MovieReply, body))).toMatchObject({
        title: body.title,
        runtime: body.runtime,
        imdb_id: body.imdb_id,
      }),
  ],
  [/season/, (body) => expect(ids(trimEpisodes(read(SeasonReply, body)))).toEqual(ids(body.episodes))],
  [
    /-tv-\d|^tv-series/,
    (body) => {
      const { name, year, seasons } = trimShow(read(ShowReply, body));
      expect([name, year, ids(seasons)]).toEqual([body.name, yearOf(body.first_air_date), ids(body.seasons)]);
    },
  ],
];

const NEVER_REQUESTED = /-search-multi-|-episode-\d/;

describe.skipIf(!existsSync(FOLDER))("real TMDB replies", () => {
  const all = [...recordings("tmdb"), ...recordings("tmdb-edge")].filter(([file]) => !NEVER_REQUESTED.test(file));

  it("cover every kind of reply that is checked", () => {
    expect(CHECKS.filter(([pattern]) => !all.some(([file]) => pattern.test(file)))).toEqual([]);
  });

  it.each(all)("%s is decoded", (file, body) => {
    const [, check] = CHECKS.find(([pattern]) => pattern.test(file));
    check(body);
  });
});
