import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { looseSearchTerm, readTitleQuery, searchTerms, validateNonEmpty } from "../../../src/domain/titles/query.js";

describe("readTitleQuery", () => {
  it.each([
    [" Dune (2021) ", {}, { name: "Dune", year: 2021 }],
    ["沙丘（２０２１）", {}, { name: "沙丘", year: 2021 }],
    ["Dune (2021)", { year: 2021, kind: "movie" }, { name: "Dune", year: 2021, kind: "movie" }],
    ["Blade Runner 2049", {}, { name: "Blade Runner 2049" }],
    ["(2012)", {}, { name: "(2012)" }],
    ["Class (3000)", {}, { name: "Class (3000)" }],
  ])("reads %s", (text, given, query) =>
    expect(Either.getOrThrow(readTitleQuery("title", text, given))).toEqual(query),
  );

  it.each([
    ["", {}, "InvalidInput", "empty_text"],
    [" \u200b ", {}, "InvalidInput", "empty_text"],
    ["x".repeat(501), {}, "ValidationError", "text_too_long"],
    ["Dune", { year: 21 }, "InvalidInput", "bad_release_year"],
    ["Dune", { year: 2021.5 }, "InvalidInput", "bad_release_year"],
    ["Dune (1984)", { year: 2021 }, "InvalidInput", "release_years_disagree"],
  ])("refuses case %#", (text, given, _tag, reason) =>
    expect(readTitleQuery("title", text, given).left).toMatchObject({ _tag, reason }),
  );

  it("trims a name, and names the argument that is blank", () => {
    expect(validateNonEmpty("showName", " Lost ").right).toBe("Lost");
    expect(validateNonEmpty("showName", "  ").left.params).toEqual({ name: "showName" });
  });
});

describe("search terms", () => {
  it.each([
    ["Breaking Bad", ["Breaking Bad"]],
    ["The Office (US)", ["The Office"]],
    ["the office us", ["the office us", "the office"]],
    ["This Is Us", ["This Is Us"]],
    ["Face/Off", ["Face/Off", "Face Off"]],
    ["Grey’s Anatomy", ["Grey’s Anatomy", "Grey's Anatomy"]],
    ["Law & Order", ["Law & Order", "Law Order", "Law and Order"]],
    ["Hawaii Five-0", ["Hawaii Five-0", "Hawaii Five 0", "Hawaii Five-O"]],
    ["!!!", ["!!!"]],
  ])("for %s", (name, terms) => expect(searchTerms(name)).toEqual(terms));

  it.each([
    ["Breaking Bed", "Breaking"],
    ["Severence", "Sever"],
    ["The Matirx", "Mat"],
    ["Up", undefined],
  ])("loosely for %s", (name, term) => expect(looseSearchTerm(name)).toBe(term));
});
