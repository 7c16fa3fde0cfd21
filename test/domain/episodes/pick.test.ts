import * as Either from "effect/Either";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  describeEpisodes,
  episodesMissing,
  nextEpisodes,
  pickEpisodes,
  pickUnchecked,
} from "../../../src/domain/episodes/pick.js";
import { isWholeShow, numberedEpisodes, readEpisodeSelection } from "../../../src/domain/episodes/selection.js";

const HOUR = 3_600_000;
const now = Date.parse("2025-01-15T12:00:00Z");
const show = { kind: "show", name: "Harbour", year: 2020, ids: { trakt: 1 } };
const aired = (season, length, first = 1) =>
  Array.from({ length }, (_, index) => ({ season, number: first + index, airsAt: now - 1000 * HOUR }));
const episodes = [
  ...aired(2, 13),
  ...aired(0, 2),
  ...aired(1, 12),
  ...aired(3, 1),
  { season: 3, number: 2, airsAt: now + 23 * HOUR },
  { season: 3, number: 3, airsAt: now + 25 * HOUR },
  { season: 4, number: 1 },
];

const pick = (text, { season, watched = [], allowDuplicates = false, list = episodes } = {}) =>
  Either.flatMap(readEpisodeSelection(text, season), (selection) =>
    pickEpisodes(selection, show, list, { now, watched: new Set(watched), allowDuplicates }),
  );
const picked = (...args) => describeEpisodes(Either.getOrThrow(pick(...args)).picked);

describe("picking episodes", () => {
  it.each([
    ["1-3,5", { season: 1 }, "S1E1-3,5"],
    ["1", { season: 0 }, "S0E1"],
    ["S1E1-3", { season: 1, watched: ["S1E2"] }, "S1E1-3"],
    ["1x05", {}, "S1E5"],
    ["season 2, episodes 1, 2 and 4", {}, "S2E1-2,4"],
    ["episodes 1-2 of season 2", {}, "S2E1-2"],
    ["S1E1-3,5, S2E1", {}, "S1E1-3,5, S2E1"],
    ["S1E6-S2E3", {}, "S1E6-12, S2E1-3"],
    ["S1E12-S2E1, 5", { season: 1 }, "S1E12, S2E1,5"],
    ["11-14", {}, "S1E11-12, S2E1-2"],
    ["all", { season: 1 }, "S1E1-12"],
    ["all", {}, "S1E1-12, S2E1-13, S3E1"],
    ["seasons 1-2", {}, "S1E1-12, S2E1-13"],
    ["season 1 and 3", {}, "S1E1-12, S3E1"],
    ["season 1, S2E1", {}, "S1E1-12, S2E1"],
    ["next 3", {}, "S1E1-3"],
    ["next 3", { watched: ["S1E1", "S1E11", "S0E2"] }, "S1E12, S2E1-2"],
    ["next", { season: 1, watched: ["S1E4", "S2E9"] }, "S1E5"],
    ["S3E2", {}, "S3E2"],
    ["S4E1", {}, "S4E1"],
  ])("takes %s with %j", (text, state, expected) => expect(picked(text, state)).toBe(expected));

  it.each([
    ["S3E4", {}, "NotFound", "episode_not_in_season"],
    ["S1E10-13", {}, "NotFound", "episode_not_in_season"],
    ["S1E6-S2E14", {}, "NotFound", "episode_not_in_season"],
    ["season 9", {}, "NotFound", "season_not_in_show"],
    ["episode 99", {}, "NotFound", "episode_not_in_show"],
    ["S1E1", { list: [] }, "NotFound", "show_lists_no_episodes"],
    ["S3E1-3", {}, "InvalidInput", "episode_not_aired"],
    ["season 4", {}, "InvalidInput", "no_aired_episodes"],
    ["next 1", { watched: ["S3E1"] }, "InvalidInput", "no_next_episode"],
    ["S2E1", { season: 1 }, "InvalidInput", "seasons_disagree"],
    ["all seasons", { season: 1 }, "InvalidInput", "seasons_disagree"],
    ["1", { season: -1 }, "InvalidInput", "bad_season_number"],
    ["S2E3-S1E6", {}, "ValidationError", "episode_range_reversed"],
    ["next 0", {}, "ValidationError", "bad_episode_range"],
    ["season 1, 3", {}, "ValidationError", "bad_episode_range"],
    ["the whole season", {}, "ValidationError", "bad_episode_range"],
    ["1-3, S2E1", {}, "ValidationError", "bad_episode_range"],
    ["all but 3", { season: 1 }, "ValidationError", "bad_episode_range"],
    ["next 2001", {}, "ValidationError", "list_too_long"],
    ["all", { list: aired(1, 2001) }, "ValidationError", "list_too_long"],
  ])("refuses %s (%#)", (text, state, _tag, reason) => expect(pick(text, state).left).toMatchObject({ _tag, reason }));

  it("says which episode a count came to", () =>
    expect(pick("episode 15").right.notes).toEqual([
      { key: "notes.episodes_counted_through", params: { numbers: "15", episodes: "S2E3" } },
    ]));

  it("sets the watched episodes of a season aside, unless duplicates are allowed", () => {
    const state = { season: 1, list: aired(1, 7), watched: ["S1E1", "S1E2", "S1E3"] };
    expect(picked("all", state)).toBe("S1E4-7");
    expect(describeEpisodes(pick("all", state).right.alreadyWatched)).toBe("S1E1-3");
    expect(picked("all", { ...state, allowDuplicates: true })).toBe("S1E1-7");
  });

  it("says what it left out or could not supply", () => {
    expect(pick("season 3").right.notes).toEqual([{ key: "notes.unaired_left_out", params: { episodes: "S3E2-3" } }]);
    expect(pick("next 5", { watched: ["S2E12"] }).right.notes).toEqual([
      { key: "notes.fewer_episodes_left", params: { amount: 5, episodes: "S2E13, S3E1" } },
    ]);
  });

  it("goes by the real numbers of a season that does not start at 1", () => {
    const list = [...aired(1, 3), ...aired(23, 4, 1156)];
    expect(picked("episode 1157", { list })).toBe("S23E1157");
    expect(pick("S23E1", { list }).left.params).toMatchObject({ length: 4, numbers: "1156-1159" });
  });

  it("lists the aired episodes after the furthest watched one", () =>
    expect(describeEpisodes(nextEpisodes(episodes, { now, watched: new Set(["S2E11"]) }))).toBe("S2E12-13, S3E1"));

  it("names the next episode of a show given with none", () => {
    expect(episodesMissing(show).reason).toBe("episodes_not_named");
    expect(episodesMissing(show, { season: 2, number: 3 }).params).toEqual({ title: "Harbour (2020)", next: "S2E3" });
  });
});

describe("selections", () => {
  const read = (text, season) => Either.getOrThrow(readEpisodeSelection(text, season));

  it("are the whole show only for all with no season", () =>
    expect([read("all"), read("all", 1), read("seasons 1-9")].map(isWholeShow)).toEqual([true, false, false]));

  it("can be built from numbers", () => {
    expect(numberedEpisodes(1, [3, 1, 3])).toEqual(read("S1E1,3"));
    expect(numberedEpisodes(undefined, [15])).toEqual(read("episode 15"));
  });

  it.each(["all", "next 3", "episode 15", "S1E6-S2E3", "season 1, S2E1"])("need a catalogue for %s", (text) =>
    expect(pickUnchecked(read(text)).left.reason).toBe("episode_list_needed"),
  );

  it("read back any printed set of episodes with no catalogue", () => {
    fc.assert(
      fc.property(fc.subarray(episodes, { minLength: 1 }), (some) => {
        const unchecked = Either.getOrThrow(pickUnchecked(read(describeEpisodes(some))));
        expect(unchecked).toHaveLength(some.length);
        expect(unchecked).toEqual(expect.arrayContaining(some.map(({ season, number }) => ({ season, number }))));
      }),
    );
  });

  it("give real episodes or a typed error for any text", () => {
    const pieces = fc.constantFrom(..."S|E|1|2|0|13|-|,| |x|all|next|season|of|and|第|集|十".split("|"));
    const texts = fc.oneof(
      fc.fullUnicodeString(),
      fc.array(pieces, { maxLength: 8 }).map((list) => list.join("")),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const result = pick(text);
        if (Either.isLeft(result)) expect(["ValidationError", "InvalidInput", "NotFound"]).toContain(result.left._tag);
        else expect(episodes).toEqual(expect.arrayContaining([result.right.picked[0], ...result.right.picked]));
      }),
      { numRuns: 2000 },
    );
  });
});

describe("episodes by role, progress or name", () => {
  const names = { S1E1: "Pilot", S1E4: "Fog (1)", S1E5: "Fog (2)", S1E9: "Home", S2E9: "Home" };
  const named = episodes.map((episode) => ({ ...episode, title: names[`S${episode.season}E${episode.number}`] }));
  const twoSeasons = named.filter(({ season }) => season < 3 || season === 4);
  const outcome = (selection, watched = [], list = twoSeasons) => {
    const result = pickEpisodes(selection, show, list, { now, watched: new Set(watched), allowDuplicates: false });
    return result.left?.reason ?? describeEpisodes(result.right.picked);
  };

  it.each([
    [{ kind: "last", amount: 2, season: 1, of: "listed" }, [], "S1E11-12"],
    [{ kind: "last", amount: 1, of: "listed" }, [], "S2E13"],
    [{ kind: "last", amount: 1, of: "current season" }, ["S1E3"], "S1E12"],
    [{ kind: "last", amount: 1, of: "current season" }, [], "season_not_named"],
    [{ kind: "through", number: 14 }, ["S1E2"], "S1E1,3-12, S2E1-2"],
    [{ kind: "through", season: 2, number: 2, firstSeason: 2 }, [], "S2E1-2"],
    [{ kind: "through", season: 1 }, ["S1E1"], "S1E2-12"],
    [{ kind: "through", season: 1, number: 13 }, [], "episode_not_in_season"],
    [{ kind: "named", name: "pilot" }, [], "S1E1"],
    [{ kind: "named", name: "Fog" }, [], "S1E4-5"],
    [{ kind: "named", name: "Home" }, [], "episode_name_shared"],
    [{ kind: "named", name: "Home", season: 2 }, [], "S2E9"],
    [{ kind: "named", name: "Nowhere" }, [], "episode_name_not_in_show"],
  ])("%j after %j gives %s", (selection, watched, expected) => expect(outcome(selection, watched)).toBe(expected));

  it("tells the latest episode of a running season from its finale", () => {
    expect(outcome({ kind: "last", amount: 1, of: "aired" }, [], named)).toBe("S3E1");
    expect(outcome({ kind: "last", amount: 1, of: "listed" }, [], named)).toBe("episode_not_aired");
  });
});
