import { expect, it } from "vitest";
import { formerKeys } from "../../../src/domain/imports/former-readings.js";

const view = { now: Date.parse("2025-06-01T12:00:00Z"), zone: "Europe/Berlin" };
const watched = { kind: "instant", instant: Date.parse("2024-05-02T20:00:00Z") };
const episode = { kind: "show", name: "Dark", ids: { tvdb: 7 }, season: 1, episode: 2 };
const film = { kind: "movie", name: "Saw: Two" };

it.each([
  ["tvtime-episodes", [episode], `show:name:dark::1:2@${Date.parse("2024-05-02T18:00:00Z")}`],
  ["tvtime-records-v2", [episode], "show:name:dark::1:2@#0"],
  [
    "netflix-activity",
    [film, { kind: "show", name: "Saw", episodeName: "Two" }],
    `show:name:saw:::"two"@${watched.instant}`,
  ],
])("knows a row of %s by the fingerprint that version 0.1 gave it, and only one such row", (format, mentions, key) => {
  const rows = [2, 3].map((line) => ({ line, mentions, watched }));
  expect([...formerKeys({ format, rows }, [key, "movie:name:up:@#0"], view)]).toEqual([[rows[0], key]]);
});
