import { existsSync, readdirSync, readFileSync } from "node:fs";
import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { decodeJson, withoutBlanks } from "../../../src/adapters/remote/decode.js";
import { Episodes, Hits, Show, toEpisodes, toTitle } from "../../../src/adapters/tvmaze/replies.js";
import { decodeEntities, decodeHits } from "../../../src/adapters/wikidata/api.js";
import { showIdsOf, toFilm } from "../../../src/adapters/wikidata/entity.js";

// Replies that other projects recorded from the real services. They are kept outside the repository.
const FOLDER = new URL("../../../../shared/recordings/", import.meta.url);

const recordings = (folder, pattern) =>
  (existsSync(FOLDER) ? readdirSync(new URL(folder, FOLDER)) : [])
    .filter((file) => pattern.test(file))
    .map((file) => [file, JSON.parse(readFileSync(new URL(`${folder}/${file}`, FOLDER), "utf8")).body]);

const read = (schema, body) =>
  Either.getOrThrowWith(decodeJson(schema, JSON.stringify(body), withoutBlanks), JSON.stringify);
const reply = (body) => ({ status: 200, header: () => undefined, text: JSON.stringify(body) });
const entities = (body) => Either.getOrThrowWith(decodeEntities(reply(body)), JSON.stringify);
const facts = ({ name, released, ids }) => [name, released, ids.tvmaze, ids.imdb];
const sent = ({ name, premiered, id, externals }) => [name, premiered ?? undefined, id, externals.imdb ?? undefined];

describe.skipIf(!existsSync(FOLDER))("what was recorded from", () => {
  it.each(recordings("tvmaze", /^get-search/))("TVmaze's search: %s", (_, body) =>
    expect(read(Hits, body).map(({ show }) => facts(toTitle(show)))).toEqual(body.map(({ show }) => sent(show))),
  );

  it.each(recordings("tvmaze", /^get-(lookup|singlesearch|shows-(index|\d+-embed)).*200/))("a show: %s", (_, body) => {
    for (const show of [body].flat()) {
      const title = toTitle(read(Show, show));
      expect(facts(title)).toEqual(sent(show));
      expect(title.overview ?? "").not.toMatch(/<\/?\w+>/);
    }
  });

  it.each(recordings("tvmaze", /(embed-episodes|episodeby|episodesby).*200/))("episodes: %s", (_, body) => {
    const rows = [body._embedded?.episodes ?? body].flat();
    const expected = rows.map((row) => [row.season, row.number, Date.parse(row.airstamp) || undefined]);
    const episodes = toEpisodes(read(Episodes, rows));
    expect(episodes.map(({ season, number, airsAt }) => [season, number, airsAt]).sort()).toEqual(expected.sort());
  });

  it.each(recordings("wikidata", /list-search/))("Wikidata's search: %s", (_, body) =>
    expect(Either.getOrThrow(decodeHits(reply(body)))).toEqual(body.query.search.map(({ title }) => title)),
  );

  it.each(recordings("wikidata", /wbgetentities/))("items: %s", (file, body) => {
    const films = entities(body).flatMap((entity) => toFilm(entity) ?? []);
    const film = { name: expect.any(String), year: expect.any(Number), ids: { imdb: expect.stringMatching(/^tt/) } };
    expect(films).toMatchObject(file.includes("-film-") ? [film] : []);
  });

  it("a film, a series and an error", () => {
    const one = (pattern) => recordings("wikidata", pattern)[0][1];
    expect(toFilm(entities(one(/amsterdam/))[0])).toMatchObject({
      released: "2013-09-28",
      runtime: 107,
      genres: ["comedy", "drama"],
      ids: { wikidata: "Q64860145", imdb: "tt2397431", tmdb: 222006 },
    });
    expect(showIdsOf(entities(one(/series/))[0]).imdb).toBe("tt0080300");
    const lagged = reply(one(/maxlag/));
    expect([decodeHits(lagged), decodeEntities(lagged)].map(Either.isLeft)).toEqual([true, true]);
  });
});
