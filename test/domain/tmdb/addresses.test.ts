import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { destinationOf } from "../../../src/domain/tmdb/addresses.js";

const rules = { hasKey: true, baseUrl: "https://mine.example/3", allowedBaseUrls: ["https://listed.example/3/"] };
const outcome = (given, asked?) => Either.merge(Either.mapLeft(destinationOf(given, asked), (error) => error.reason));

describe("where a TMDB call goes", () => {
  it.each([
    [undefined, "https://mine.example/3", true],
    ["https://mine.example/3", "https://mine.example/3", true],
    ["https://api.themoviedb.org/3", "https://api.themoviedb.org/3", true],
    ["HTTPS://API.TMDB.ORG:443/3//", "https://api.tmdb.org/3", true],
    ["https://listed.example/3", "https://listed.example/3", false],
  ])("sends %s to %s, with the key: %s", (asked, address, sendsKey) => {
    expect(outcome(rules, asked)).toEqual({ address, sendsKey });
  });

  it.each([
    "https://other.example/3",
    "http://api.themoviedb.org/3",
    "https://api.themoviedb.org",
    "https://api.themoviedb.org:8443/3",
    "https://api.themoviedb.org.other.example/3",
    "https://api.themoviedb.org@other.example/3",
    "https://someone@api.themoviedb.org/3",
    "https://api.themoviedb.org/3?next=1",
    "https://api.themoviedb.org/3/../4",
    "https://listed.example/3/more",
    "ftp://listed.example/3",
    "listed.example/3",
  ])("refuses %s", (asked) => {
    expect(outcome(rules, asked)).toBe("tmdb_address_not_allowed");
  });

  it("defaults to TMDB's own address", () => {
    expect(outcome({ hasKey: true, allowedBaseUrls: [] })).toEqual({
      address: "https://api.themoviedb.org/3",
      sendsKey: true,
    });
  });

  it("needs a key for the official addresses only", () => {
    const keyless = { ...rules, hasKey: false };
    expect(outcome(keyless)).toEqual({ address: "https://mine.example/3", sendsKey: false });
    expect(outcome(keyless, "https://api.tmdb.org/3")).toBe("tmdb_key_missing");
    expect(outcome({ ...keyless, baseUrl: undefined })).toBe("tmdb_key_missing");
  });

  it("refuses a configured address with a query instead of dropping part of it", () => {
    expect(outcome({ ...rules, baseUrl: "https://mine.example/3?api_key=x" })).toBe("tmdb_base_url_not_plain");
  });
});
