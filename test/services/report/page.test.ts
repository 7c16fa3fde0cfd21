import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createTranslator } from "../../../src/adapters/edge/translator.js";
import { summarize } from "../../../src/domain/summary/summarize.js";
import { renderReport } from "../../../src/services/report/page.js";

const view = { now: Date.parse("2025-01-15T12:00Z"), zone: "UTC" };
const english = createTranslator("en");
const bear = { kind: "show", name: "The Bear", year: 2022, ids: { trakt: 1 }, runtime: 30, genres: ["comedy"] };
const dune = { kind: "movie", name: "Dune", ids: { trakt: 2 }, runtime: 150, genres: ["science-fiction"] };
const on = (day, title = dune) => ({ title, watchedAt: day && Date.parse(day) });
const year2024 = { firstDay: "2024-01-01", lastDay: "2024-12-31" };
const diary = [on("2024-02-28", bear), on("2024-02-29", bear), on("2024-02-29"), on("2024-07-04")];

const render = (watches, more = {}, texts = english) =>
  renderReport({ ...summarize(watches, view), range: {}, today: "2025-01-15", ...more }, texts);
const bodyOf = (page) => page.slice(page.indexOf("<body>"));
const textOf = (page) =>
  bodyOf(page)
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ");
const all = (page, pattern) => [...bodyOf(page).matchAll(pattern)].map((match) => match[1]);

describe("renderReport", () => {
  it("tells a year's totals, records and favourites", () => {
    const text = textOf(render(diary, { range: year2024, username: "me" }));
    expect(text).toContain("me’s watch diary 2024 6 hours");
    expect(text).toContain("Episodes 2 Shows 1 Films 1 Days watching 3");
    expect(text).toContain("Longest streak 2 days Feb 28 – 29, 2024");
    expect(text).toContain("Typical day 2.5 hours");
    expect(text).toContain("Rewatches 2 50% of all plays");
    expect(text).toContain("Biggest day 2 plays Feb 29, 2024");
    expect(text).toContain("February 2024 · 3 plays · 3.5 hr");
    expect(text).toContain("Top shows The Bear 2022 2 ep. 1 hr Top films Dune ×2 5 hr");
    expect(text).toContain("Top genres Science fiction ×2 5 hr Comedy ×2 1 hr");
  });

  it("draws every day of a leap year under its weekday, the fuller days hotter", () => {
    const page = render(diary, { range: year2024 });
    const cells = all(page, /<i class="(\w+)"/g).slice(5); // After the legend's swatches.
    expect(cells).toHaveLength(366);
    expect(cells.slice(57, 61)).toEqual(["heat0", "heat1", "heat4", "heat0"]);
    expect(all(page, /--first:(\d)/g).join("")).toBe("145136147257");
  });

  it("draws a week as numbered days, with those still to come left blank", () => {
    const page = render([on("2025-01-14")], { range: { firstDay: "2025-01-13", lastDay: "2025-01-19" } });
    expect(all(page, /<li class="(\w+)"/g)).toEqual(["heat0", "heat1", "heat0", ...Array(4).fill("outside")]);
    expect(page).not.toContain("by month");
  });

  it("gives a row to each year that has a play, and charts decades by year", () => {
    const page = render([on("1994-06-01"), ...diary]);
    expect(all(page, /<h3>(\d+)/g)).toEqual(["1994", "2024"]);
    expect(page).toContain("Hours by year");
  });

  it.each([
    [{}, "All time"],
    [{ firstDay: "2024-02-01", lastDay: "2024-02-29" }, "February 2024"],
    [{ firstDay: "2024-02-01", lastDay: "2024-02-28" }, "Feb 1 – 28, 2024"],
    [{ firstDay: "2026-02-01" }, "Since Feb 1, 2026"],
    [{ lastDay: "2024-02-01" }, "Up to Feb 1, 2024"],
  ])("names the empty range %j and says how to fill it", (range, name) => {
    const page = render([], { range });
    expect(textOf(page)).toContain(`Watch diary ${name} Nothing on the reel yet`);
    expect(page).not.toContain("<section");
  });

  it("shows a current streak only in a range that reaches today", () => {
    const watches = [on("2025-01-14")];
    expect(render(watches)).toContain("Current streak");
    expect(render(watches, { range: { lastDay: "2025-01-14" } })).not.toContain("Current streak");
  });

  it("charts plays when runtimes are unknown, and owns up to what is missing", () => {
    const typed = { kind: "movie", name: "Arrival", ids: {} };
    const text = textOf(render([on("2024-03-01", typed), on(undefined, typed)], { incomplete: "Trakt is down." }));
    expect(text).toContain("Plays by month");
    expect(text).toContain("Some plays may be missing. Trakt is down.");
    expect(text).toContain("leave out 1 play with no date");
    expect(text).toContain("leave out 2 plays of unknown length");
  });

  it("lists titles but draws no calendar when nothing is dated", () => {
    const text = textOf(render([on(undefined)]));
    expect(text).toContain("Latest films Dune");
    expect(text).not.toContain("Day by day");
  });

  it.each([
    ["en", "Science fiction"],
    ["zh-CN", "科幻"],
    ["ja", "SF"],
  ])("has every text in %s", (language, genre) => {
    const unknown = { kind: "movie", name: "Arrival", ids: {}, genres: ["constructor", "film-noir"] };
    const diaries = [
      [],
      diary,
      [on("1994-06-01"), on("2025-01-15")],
      [on("2024-01-01", unknown), on(undefined, unknown)],
    ];
    const pages = diaries.map((watches) => render(watches, {}, createTranslator(language))).join("");
    expect(pages).toContain(`<html lang="${language}">`);
    expect(all(pages, /<bdi>(.*?)</g)).toEqual(expect.arrayContaining([genre, "Constructor", "Film noir"]));
    expect(pages).not.toMatch(/report\.|\{\{|undefined|NaN|\[object/);
  });

  it("forbids scripts and requests, and makes none", () => {
    const page = render(diary);
    expect(page).toContain(`http-equiv="Content-Security-Policy" content="default-src 'none';`);
    expect(page).not.toMatch(/<script|src=|href=|url\(|@import/);
  });

  it("keeps outside text as text, wherever it lands", () => {
    const withText = (text) =>
      render([on("2024-03-01", { ...bear, name: text, genres: [text] })], { username: text, incomplete: text });
    const skeleton = (page) => page.replace(/[^<>"]/g, "");
    const pieces = fc.constantFrom("<script>", "</title>", '" onclick="', "'", "&lt;", "<!--", "{{date}}", "$&", "x");
    const plain = skeleton(withText("x"));
    fc.assert(
      fc.property(fc.array(pieces, { minLength: 1 }), (text) => skeleton(withText(text.join(""))) === plain),
      { numRuns: 15 },
    );
    expect(withText("<b>Tom & Jerry</b>")).toContain("<bdi>&lt;b&gt;Tom &amp; Jerry&lt;/b&gt;</bdi>");
  });
});
