import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { titleKey } from "../../../src/domain/diary/watch.js";
import { ambiguousTitle, titleNotFound } from "../../../src/domain/titles/failures.js";
import { matchTitle } from "../../../src/domain/titles/match.js";
import { titleLabel } from "../../../src/domain/titles/title.js";

let lastId = 0;
const make = (kind) => (name, year, votes, more) => {
  lastId += 1;
  return { kind, name, year, votes, ids: { trakt: lastId, tmdb: 1000 + lastId }, ...more };
};
const [movie, show] = [make("movie"), make("show")];

const dune = movie("Dune", 2021, 60_000);
const oldDune = movie("Dune", 1984, 9_000);
const prophecy = show("Dune: Prophecy", 2024, 3_000);
const newWho = show("Doctor Who", 2005, 30_000);
const oldWho = show("Doctor Who", 1963, 3_000);
const usOffice = show("The Office", 2005, 500_000);
const ukOffice = show("The Office", 2001, 4_000);
const slayer = show("Demon Slayer: Kimetsu no Yaiba", 2019, 9_000, { originalName: "鬼滅の刃" });
const breakingBad = show("Breaking Bad", 2008, 90_000);
const catalogue = [
  ...[prophecy, oldDune, dune, oldWho, newWho, ukOffice, usOffice, slayer, breakingBad],
  ...[movie("Fargo", 1996, 20_000), show("Fargo", 2014, 15_000)],
  ...[movie("Room", 2015, 900_000), movie("The Room", 2003, 2_000)],
  ...[movie("Heat", 1995, 20_000), movie("Heat", 1986, 200)],
  ...[show("Hawaii Five-0", 2010, 90_000), show("Hawaii Five-O", 1968, 300)],
];

const match = (query, context = {}, candidates = catalogue) =>
  matchTitle(query, candidates, { now: Date.parse("2025-01-15"), watchedShows: [], ...context });

const outcome = (...args) => {
  const result = match(...args);
  if (result.kind === "found") return [titleLabel(result.title), ...result.notes.map(({ key }) => key)].join(" ");
  return { [result.kind]: (result.titles ?? result.near).map(titleLabel) };
};

describe("matchTitle", () => {
  it.each([
    [{ name: "breaking bad" }, "Breaking Bad (2008)"],
    [{ name: "Doctor Who", year: 2005 }, "Doctor Who (2005)"],
    [{ name: "Doctor Who" }, { ambiguous: ["Doctor Who (2005)", "Doctor Who (1963)"] }],
    [{ name: "Dune" }, { ambiguous: ["Dune (2021)", "Dune (1984)", "Dune: Prophecy (2024)"] }],
    [{ name: "Dune", kind: "movie" }, { ambiguous: ["Dune (2021)", "Dune (1984)"] }],
    [{ name: "Dune", year: 2020 }, "Dune (2021) notes.title_year_off"],
    [{ name: "Dune", year: 2024 }, "Dune: Prophecy (2024) notes.title_by_other_name"],
    [{ name: "Dune", year: 1999, kind: "movie" }, { none: ["Dune (2021)", "Dune (1984)"] }],
    [{ name: "Fargo" }, { ambiguous: ["Fargo (1996)", "Fargo (2014)"] }],
    [{ name: "Fargo", kind: "show" }, "Fargo (2014)"],
    [{ name: "Heat" }, "Heat (1995) notes.title_by_votes"],
    [{ name: "The Room" }, { ambiguous: ["Room (2015)", "The Room (2003)"] }],
    [{ name: "Hawaii Five-O" }, { ambiguous: ["Hawaii Five-0 (2010)", "Hawaii Five-O (1968)"] }],
    [{ name: "Demon Slayer" }, "Demon Slayer: Kimetsu no Yaiba (2019) notes.title_by_other_name"],
    [{ name: "鬼滅の刃" }, "Demon Slayer: Kimetsu no Yaiba (2019) notes.title_by_other_name"],
    [{ name: "Breaking Bed" }, { none: ["Breaking Bad (2008)"] }],
    [{ name: "Breaking" }, { none: ["Breaking Bad (2008)"] }],
    [{ name: "Zzyzx" }, { none: [] }],
  ])("settles %j", (query, expected) => expect(outcome(query)).toEqual(expected));

  it("takes the only show of that name in the diary, by any shared id", () => {
    const known = { ...oldWho, ids: { tmdb: oldWho.ids.tmdb } };
    const query = { name: "Doctor Who" };
    expect(outcome(query, { watchedShows: [known] })).toBe("Doctor Who (1963) notes.title_from_diary");
    expect(match(query, { watchedShows: [known, newWho] }).kind).toBe("ambiguous");
    expect(match(query, { watchedShows: [known, show("Doctor Who", 2023)] }).kind).toBe("ambiguous");
    expect(match(query, { watchedShows: [{ ...oldWho, ids: {} }] }).kind).toBe("ambiguous");
  });

  it("does not let the diary's Room stand for The Room", () => {
    const rooms = [show("Room", 2015, 50), show("The Room", 2003, 50)];
    expect(match({ name: "The Room" }, { watchedShows: [rooms[0]] }, rooms).kind).toBe("ambiguous");
  });

  it.each([
    [1_000, movie("Heat", 1986, 10), "found"],
    [999, movie("Heat", 1986, 0), "ambiguous"],
    [1_000, movie("Heat", 1986, 11), "ambiguous"],
    [50_000, movie("Heat", 2024, 1, { released: "2024-06-01" }), "ambiguous"],
    [50_000, movie("Heat", 2024, 1, { released: "2024-01-02" }), "found"],
    [50_000, movie("Heat", 2024, 1), "ambiguous"],
  ])("weighs %i votes against rival %#", (votes, rival, kind) =>
    expect(match({ name: "Heat" }, {}, [rival, movie("Heat", 1995, votes)]).kind).toBe(kind),
  );

  it("asks when two titles are each a year off", () => {
    const pair = [movie("Heat", 1994, 90_000), movie("Heat", 1996, 1)];
    expect(match({ name: "Heat", year: 1995 }, {}, pair).kind).toBe("ambiguous");
  });

  it.each(["The Office UK", "The Office (UK)", "the office uk", "the office us"])("never guesses at %s", (name) => {
    expect(match({ name }, { watchedShows: [usOffice] }).kind).toBe("ambiguous");
    expect(match({ name }, {}, [usOffice]).kind).toBe("ambiguous");
  });

  it("settles a country by a candidate spelt with it, or by the year", () => {
    const name = "The Office UK";
    expect(outcome({ name }, {}, [usOffice, { ...ukOffice, name: "The Office (U.K.)" }])).toContain("2001");
    expect(outcome({ name }, { otherNames: new Map([[titleKey(ukOffice), ["The Office (UK)"]]]) })).toContain("2001");
    expect(outcome({ name, year: 2001 })).toBe("The Office (2001) notes.title_country_unchecked");
  });

  it("names the candidates whose aliases to fetch, and uses them on the second call", () => {
    const query = { name: "绝命毒师" };
    expect(match(query, {}, [oldWho, slayer, breakingBad, newWho]).mayHaveOtherName).toEqual([
      breakingBad,
      newWho,
      slayer,
    ]);
    const otherNames = new Map([[titleKey(breakingBad), ["绝命毒师"]]]);
    expect(outcome(query, { otherNames })).toBe("Breaking Bad (2008) notes.title_by_other_name");
  });

  it("counts a repeated candidate once, and offers at most ten", () => {
    expect(match({ name: "Dune" }, {}, [dune, { ...dune }]).kind).toBe("found");
    const hamlets = Array.from({ length: 14 }, (_, index) => movie("Hamlet", 1950 + index, index));
    expect(match({ name: "Hamlet" }, {}, hamlets).titles).toEqual(hamlets.toReversed().slice(0, 10));
  });

  it("gives the same answer whatever the order of the candidates", () => {
    const shuffled = fc.shuffledSubarray(catalogue, { minLength: catalogue.length });
    fc.assert(
      fc.property(fc.constantFrom(...catalogue), shuffled, ({ name }, titles) => {
        expect(outcome({ name }, {}, titles)).toEqual(outcome({ name }));
      }),
    );
  });
});

describe("title failures", () => {
  it("take their examples from the options", () => {
    const query = { name: "Dune" };
    expect(ambiguousTitle(query, [dune, prophecy])).toMatchObject({
      reason: "ambiguous_title",
      params: { name: "Dune", year: 2021, traktId: dune.ids.trakt },
      options: [{ type: "movie" }, { title: "Dune: Prophecy", type: "show" }],
    });
    const fromTmdb = [dune, oldDune].map((title) => ({ ...title, ids: { tmdb: title.ids.tmdb } }));
    expect(ambiguousTitle(query, fromTmdb).params.tmdbId).toBe(dune.ids.tmdb);
    expect(ambiguousTitle(query, [dune]).reason).toBe("unconfirmed_title");
  });

  it.each([
    ["show", "show_not_found"],
    ["movie", "movie_not_found"],
    [undefined, "title_not_found"],
  ])("offer near titles for a missing %s", (kind, reason) =>
    expect(titleNotFound({ name: "Breaking Bed", kind }, [breakingBad])).toMatchObject({
      reason,
      offers: ["Breaking Bad (2008)"],
    }),
  );
});
