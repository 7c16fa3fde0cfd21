import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportChunks } from "../../../src/domain/exports/export.js";
import { day, scratchFiles } from "../../adapters/files/scratch-files.js";

const { read } = scratchFiles();

const ZONE = "America/Denver";
const textOf = (format, watches) => [...exportChunks(format, watches, ZONE).chunks].join("");

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const id = maybe(fc.integer({ min: 1, max: 2 ** 31 }));
const awkward = fc.constantFrom(
  ..."=+-@'\t\r\n\",;:|\\ \u00a0\ufeff\u0301",
  "\r\n",
  " (2021)",
  ": Season 1: ",
  "n/a",
  "```",
  "Total",
  "\0\0\0",
);
const name = fc
  .array(fc.oneof(awkward, fc.string({ unit: "grapheme", minLength: 1, maxLength: 3 })), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(""));

const titleOf = (kind) =>
  fc.record({
    kind: fc.constant(kind),
    name,
    year: maybe(fc.integer({ min: 1888, max: 2030 })),
    ids: fc.record({ trakt: id, tmdb: id, tvdb: id, imdb: id.map((number) => number && `tt${number}`) }),
    runtime: maybe(fc.nat(400)),
    genres: maybe(fc.subarray(["drama", "science-fiction", "war"], { minLength: 1 })),
  });
const common = {
  watchedAt: maybe(fc.oneof(fc.constant(0), fc.integer({ min: Date.UTC(1895, 0), max: Date.UTC(2025, 5) }))),
  rating: maybe(fc.integer({ min: 1, max: 10 })),
};
const film = fc.record({ ...common, title: titleOf("movie") });
const episode = fc
  .record({
    ...common,
    title: titleOf("show"),
    season: maybe(fc.nat(40)),
    episode: maybe(fc.integer({ min: 1, max: 1200 })),
    episodeTitle: maybe(name),
    episodeTraktId: id,
    runtime: maybe(fc.nat(90)),
  })
  .filter((watch) => watch.episode !== undefined || watch.episodeTitle !== undefined);
const watches = fc.array(fc.oneof(film, episode), { maxLength: 12 });

const ifAny = (ids) => (Object.values(ids).some(Boolean) ? ids : undefined);
const withoutLine = ({ line: _line, ...row }) => row;

describe("an export", () => {
  it.each(["csv", "json"])("reads back from %s exactly, whatever the titles hold", async (format) => {
    await fc.assert(
      fc.asyncProperty(watches, async (diary) => {
        const file = await read(textOf(format, diary));
        expect(file).toMatchObject({ listsEachPlayOnce: true, skipped: [] });
        expect(file.rows.map(withoutLine)).toEqual(
          diary.map(({ title, season, episode, episodeTitle, episodeTraktId, runtime, watchedAt, rating }) => ({
            mentions: [
              {
                ...title,
                ids: ifAny(title.ids),
                episodeIds: ifAny({ trakt: episodeTraktId }),
                season,
                episode,
                episodeName: episodeTitle,
                runtime: runtime ?? title.runtime,
              },
            ],
            watched: watchedAt === undefined ? { kind: "unknown" } : { kind: "instant", instant: watchedAt },
            rating,
          })),
        );
      }),
      { numRuns: 50 },
    );
  });

  it("reads back from Letterboxd's format as its films, on their local days", async () => {
    const inDenver = new Intl.DateTimeFormat("sv-SE", { timeZone: ZONE });
    await fc.assert(
      fc.asyncProperty(watches, async (diary) => {
        const films = diary.filter(({ title }) => title.kind === "movie");
        const counts = { written: films.length, leftOut: diary.length - films.length };
        expect(exportChunks("letterboxd", diary, ZONE)).toMatchObject(counts);
        const file = await read(textOf("letterboxd", diary));
        expect(file).toMatchObject({ format: "letterboxd-import", listsEachPlayOnce: true, skipped: [] });
        expect(file.rows.map(withoutLine)).toEqual(
          films.map(({ title: { kind, name, year, ids }, watchedAt, rating }) => ({
            mentions: [{ kind, name, year, ids: ifAny({ imdb: ids.imdb, tmdb: ids.tmdb }) }],
            watched: watchedAt === undefined ? { kind: "unknown" } : day(inDenver.format(watchedAt)),
            rating,
          })),
        );
      }),
      { numRuns: 30 },
    );
  });

  it.each(["csv", "letterboxd"])("has no cell in %s that a spreadsheet would run", (format) => {
    fc.assert(
      fc.property(watches, (diary) => {
        const cells = parse(textOf(format, diary), { bom: true }).flat();
        expect(cells.filter((cell) => /^\s*[=+\-@\t\r]/.test(cell))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  it("marks all but the first viewing of a film as a rewatch for Letterboxd", () => {
    const title = { kind: "movie", name: "+1", year: 2013, ids: { tmdb: 7 } };
    const diary = [
      { title, watchedAt: Date.UTC(2024, 3, 26, 2), rating: 6 },
      { title, watchedAt: Date.UTC(2023, 0, 5, 19) },
    ];
    expect(textOf("letterboxd", diary).split("\r\n")).toEqual([
      "Title,Year,imdbID,tmdbID,WatchedDate,Rating10,Rewatch",
      "'+1,2013,,7,2024-04-25,6,true",
      "'+1,2013,,7,2023-01-05,,false",
      "",
    ]);
  });
});
