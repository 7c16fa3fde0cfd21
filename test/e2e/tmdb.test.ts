import { expect, it, onTestFinished } from "vitest";
import { errorReply } from "../../src/adapters/stand-ins/tmdb/routes.js";
import { startServer } from "../support/built-server.js";
import { idOf, standIn } from "../support/tmdb.js";

it("the built server reads TMDB, and puts the key in no reply and no log", async () => {
  const tmdb = await standIn();
  const server = await startServer({ TMDB_BASE_URL: tmdb.url, TMDB_API_KEY: tmdb.apiKey });
  onTestFinished(server.close);
  const id = idOf(tmdb, "Heat");
  const replies = [await server.call("tmdb-get-movie", { id, baseURL: `${tmdb.url}?api_key=${tmdb.apiKey}` })];
  for (const outcome of [
    errorReply(401, 7, `Invalid API key ${tmdb.apiKey}`),
    { status: 403, body: `<html>Blocked: /3/movie/${id}?api_key=${tmdb.apiKey}</html>` },
    { status: 301, headers: { location: `${tmdb.url}/moved?api_key=${tmdb.apiKey}` } },
    { status: 200, body: { id: tmdb.apiKey } },
  ]) {
    tmdb.fail({ outcome });
    replies.push(await server.call("tmdb-get-movie", { id }));
  }
  replies.push(await server.call("tmdb-get-movie", { id }));

  expect(replies.map(({ body }) => body.details?.reason ?? body.data.title)).toEqual([
    "tmdb_address_not_allowed",
    "tmdb_key_refused",
    "tmdb_not_the_api",
    "tmdb_redirected",
    "tmdb_unexpected_reply",
    "Heat",
  ]);
  expect(JSON.stringify(replies) + server.stderr()).not.toContain(tmdb.apiKey);
});
