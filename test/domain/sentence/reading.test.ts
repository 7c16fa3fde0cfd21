import * as Either from "effect/Either";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readEpisodeSelection } from "../../../src/domain/episodes/selection.js";
import { readWatches } from "../../../src/domain/sentence/sentence.js";

const readings = (text) => Either.getOrThrowWith(readWatches(text), (error) => new Error(error.reason))[0];
const movie = (title, when, more) => ({ title, when, finished: false, ...more });
const show = (title, episodes, when, more) =>
  movie(title, when, { kind: "show", episodes: Either.getOrThrow(readEpisodeSelection(episodes)), ...more });
const finished = { finished: true };

describe("the first reading", () => {
  it.each([
    ["watched Breaking Bad S1E1-3 last night", show("Breaking Bad", "S1E1-3", "last night")],
    ["saw Dune yesterday", movie("Dune", "yesterday")],
    ["logged Breaking Bad as watched", movie("Breaking Bad")],
    ["I just watched Dune (2021) last monday.", movie("Dune", "last monday", { year: 2021 })],
    ["rewatched Heat again", movie("Heat")],
    ["finished Severance", movie("Severance", undefined, finished)],
    ["finished watching Severance season 1", show("Severance", "season 1", undefined, finished)],
    [
      "binged episodes 1 through 5 of Demon Slayer season 1 last weekend",
      show("Demon Slayer", "S1E1-5", "last weekend"),
    ],
    ["season 2 of Game of Thrones", show("Game of Thrones", "season 2")],
    ["watched episode 3 of season 2 of Lost", show("Lost", "S2E3")],
    ["watched season 2 of Lost episodes 1-3", show("Lost", "S2E1-3")],
    ["watched all episodes of Lost season 2", show("Lost", "season 2")],
    ["watched the first 3 episodes of Lost season 2", show("Lost", "S2E1-3")],
    ["binged five episodes of Lost", show("Lost", "next 5")],
    ["binged Lost 5 episodes", show("Lost", "next 5")],
    ["watched the next 3 episodes of Lost", show("Lost", "next 3")],
    ["Lost next 3", show("Lost", "next 3")],
    ["watched Lost 1x05 again 2 days ago", show("Lost", "S1E5", "2 days ago")],
    ["watched Lost, S1E6-S2E3, yesterday!", show("Lost", "S1E6-S2E3", "yesterday")],
    ["binged Severance 1-5 last weekend", show("Severance", "1-5", "last weekend")],
    ["binged The 100 1-3", show("The 100", "1-3")],
    ["watched Babylon 5, episode 3", show("Babylon 5", "3")],
    ["watched Severance season 1 March 2024", show("Severance", "season 1", "March 2024")],
    ["watched season 1 of Yesterday", show("Yesterday", "season 1")],
    ["Doctor Who (2005) S1E1", show("Doctor Who", "S1E1", undefined, { year: 2005 })],
    ["24 season 2 episodes 1-3", show("24", "S2E1-3")],
    ["Never Have I Ever S1E1", show("Never Have I Ever", "S1E1")],
    ["watched the show Fargo", movie("Fargo", undefined, { kind: "show" })],
    ["watched the movie Star Wars Episode 4", movie("Star Wars Episode 4", undefined, { kind: "movie" })],
    ["yesterday I watched Black Friday", movie("Black Friday", "yesterday")],
    ["Yesterday, we saw Dune at 9pm", movie("Dune", "Yesterday at 9pm")],
    ["watched Dune Mar 3, 2024", movie("Dune", "Mar 3, 2024")],
    ["watched Dune 400 days ago", movie("Dune", "400 days ago")],
    ['watched "Open Season 2" today', movie("Open Season 2", "today")],
    ["watched 'Grey's Anatomy' S1E1", show("Grey's Anatomy", "S1E1")],
    ["watched Lost last night S1E1", show("Lost", "S1E1", "last night")],
    ["watched Lost (2004) yesterday S1E1 at 9pm", show("Lost", "S1E1", "yesterday at 9pm", { year: 2004 })],
    ["watched Last Week Tonight S1E1", show("Last Week Tonight", "S1E1")],
    ["watched last week tonight S1E1", show("last week tonight", "S1E1")],
    ["watched Heat yesterday on Netflix", movie("Heat", "yesterday", { where: "Netflix" })],
    ["saw Heat at the cinema on 10/10", movie("Heat", "on 10/10", { where: "cinema" })],
    ["watched Lost S1E1 with my wife last night", show("Lost", "S1E1", "last night", { with: ["wife"] })],
    ["watched Heat yesterday with friends", movie("Heat", "yesterday", { with: ["friends"] })],
    ["watched Heat with my wife", movie("Heat", undefined, { with: ["wife"] })],
    ["watched lost last night S1E1", show("lost", "S1E1", "last night")],
    ["今日から俺は第1話を見た", show("今日から俺は", "1")],
    ["watched conversations with friends", movie("conversations with friends")],
    ["please log Heat for yesterday", movie("Heat", "yesterday")],
    ["saw Murder on Peacock Lane", movie("Murder on Peacock Lane")],
    ["caught up on Severance", movie("Severance", undefined, { ...finished, kind: "show" })],
    ["Saw II last night", movie("Saw II", "last night")],
    ["昨晚看了绝命毒师第1季第1-3集", show("绝命毒师", "S1E1-3", "昨晚")],
    ["我昨天看完了《三体》第一季。", show("三体", "season 1", "昨天", finished)],
    ["看了5集绝命毒师", show("绝命毒师", "next 5")],
    ["我把绝命毒师看完了", movie("绝命毒师", undefined, finished)],
    ["看了第9区", movie("第9区")],
    ["昨日ブレイキング・バッドのシーズン1 第3話を見た", show("ブレイキング・バッド", "S1E3", "昨日")],
    ["昨日、進撃の巨人の3話を観ました。", show("進撃の巨人", "3", "昨日")],
    ["デューンを昨日見た", movie("デューン", "昨日")],
    ["今際の国のアリスを見終わった", movie("今際の国のアリス", undefined, finished)],
  ])("of %s", (text, reading) => expect(readings(text)[0]).toEqual(reading));

  const titles =
    `The Day After Tomorrow|Yesterday|28 Days Later|Saw|Last Night in Soho|Friday the 13th|Blade Runner 2049|1917
Apollo 13|Apocalypse Now|Edge of Tomorrow|First Man|Iron Man 3|Mr. Monk|9 to 5|9-1-1|Season of the Witch|All of Us Strangers
The Next Three Days|Don't Look Up|Face/Off|M*A*S*H|Law & Order|Grey’s Anatomy|S.W.A.T.|Airplane!|Se7en|Episodes|Next
2001: A Space Odyssey|A Series of Unfortunate Events|The Show Must Go On|Things Heard & Seen|Born Again`.split(/[|\n]/);

  it.each(titles)("takes nothing from the title %s", (title) => {
    expect(readings(`watched ${title}`)[0]).toEqual(movie(title));
    expect(readings(`saw ${title} 3 days ago`)[0]).toEqual(movie(title, "3 days ago"));
    expect(readings(`binged ${title} S2E1-3 yesterday`)[0]).toEqual(show(title, "S2E1-3", "yesterday"));
  });
});

describe("later readings", () => {
  it.each([
    ["watched Black Friday", movie("Black Friday")],
    ["watched Fahrenheit 9/11", movie("Fahrenheit 9/11")],
    ["watched Star Wars Episode 4 today", movie("Star Wars Episode 4", "today")],
    ["watched Dune 2021", movie("Dune", undefined, { year: 2021 })],
    ["watched Apollo 13 March 2024", movie("Apollo 13", "March 2024")],
    ["watched Rocky with Dad", movie("Rocky with Dad")],
    ["Saw X", movie("X")],
    ["I Saw the TV Glow", movie("I Saw the TV Glow")],
    ["彼女と彼女の猫を見た", expect.objectContaining({ title: "彼女と彼女の猫" })],
  ])("of %s hold what a catalogue may confirm", (text, reading) =>
    expect(readings(text).slice(1)).toContainEqual(reading),
  );

  it("are not offered where the sentence is plain", () =>
    expect(readings("watched Breaking Bad S1E1-3 last night")).toHaveLength(1));
});

describe("what is not taken on trust", () => {
  it.each([
    ["watched Dune yesteday", "date_unparseable", ["yesterday"]],
    ["watched Dune yesteday at 9pm", "date_unparseable", ["yesterday at 9pm"]],
    ["watched Dune lsat friday", "date_unparseable", ["last friday"]],
    ["watched Dune tomorrow", "date_in_future"],
    ["watched last friday", "sentence_lacks_title"],
    ["watched Severance 5-1", "episode_range_reversed"],
    ["watched a few episodes of Lost", "sentence_has_unread_words"],
    ["yesterday I watched Dune today", "sentence_has_unread_words"],
    ["watched Heat twice", "sentence_has_unread_words"],
  ])("doubts %s", (text, reason, offers) => {
    const { doubt } = readings(text)[0];
    expect([doubt.reason, doubt.offers]).toEqual([reason, offers]);
  });

  it.each([
    ["empty_text", ["", "  "]],
    ["text_too_long", ["x".repeat(2001), `watched ${"x".repeat(501)}`]],
    ["sentence_lacks_title", ["watched", "I just watched.", "看了"]],
    ["sentence_lacks_show", ["binged 5 episodes", "binged 5 episodes yesterday", "finished season 1", "watched S1E1"]],
    ["episode_range_reversed", ["watched Lost S1E5-1", "watched episodes 5-1 of Lost yesterday"]],
    ["episode_range_from_zero", ["watched Lost S1E0", "watched Lost season 1 episode 0"]],
    ["bad_episode_range", ["watched Lost S1E", "watched Lost S1E1-", "watched Lost episode 1.5", "Lost season -1"]],
    ["date_unparseable", ["watched Lost S1E1 yesteday"]],
    ["sentence_has_unread_words", ["watched Lost S1E1 zebra crossing", "watched Lost S1E1 or Fargo S1E2"]],
    ["date_or_rating", ["watched Heat 10/10", "watched Lost S1E1 5/5"]],
    ["sentence_episode_or_rating", ["Lost S1E3, 9", "狂飙S1E4，7", "相棒 S1E2、8"]],
    ["sentence_rating_unclear", ["watched Heat, 11/10", "watched Heat yesterday, zero stars"]],
    [
      "sentence_not_a_watch",
      ["watched half of Heat", "remove Heat", "I almost finished Lost", "watched Dune but didn't finish"],
    ],
    ["sentence_rewatch_unnumbered", ["rewatched 2 episodes of Lost", "重看了2集绝命毒师"]],
    ["sentence_movie_with_episodes", ["watched the movie Dune S1E1"]],
    ["sentence_not_a_watch", ["didn't watch Dune", "I want to watch Dune", "will watch Lost S1E1", "never saw Dune"]],
    [
      "sentence_not_a_watch",
      ["have I seen Dune?", "我没看过沙丘", "我想看沙丘", "デューンを見たい", "デューンを見ていない"],
    ],
  ])("refuses with %s", (reason, texts) => {
    for (const text of texts) expect(readWatches(text).left?.reason, text).toBe(reason);
  });

  it("shows a quotation that it cannot read as it was typed", () =>
    expect(readWatches('watched Lost S1E1 "Pilot"').left.params.words).toBe('"Pilot"'));
});

describe("any text", () => {
  const pieces = fc.constantFrom(
    ...`watched|saw|I|Dune|zebra|the|movie|of|season|episodes|S1E2|1|2-3|next|yesterday|last|night|"|(2021)|,|看了|第1集|を見た`.split(
      "|",
    ),
  );
  const sentences = fc.array(pieces, { maxLength: 9 }).map((words) => words.join(" "));

  it("gives a typed error, or up to five different readings that drop no unknown word", () => {
    fc.assert(
      fc.property(fc.oneof(sentences, sentences, fc.fullUnicodeString()), (text) => {
        const result = readWatches(text);
        if (Either.isLeft(result)) {
          expect(["ValidationError", "InvalidInput", "UnreadableDate"]).toContain(result.left._tag);
          return;
        }
        for (const watch of result.right) {
          expect(watch.length).toBeLessThanOrEqual(5);
          expect(new Set(watch.map((reading) => JSON.stringify(reading))).size).toBe(watch.length);
        }
        const kept = JSON.stringify(result.right.map(([{ doubt: _, ...first }]) => first));
        expect(kept.split("zebra").length).toBeGreaterThanOrEqual(text.split("zebra").length);
      }),
      { numRuns: 300 },
    );
  });

  it.each(["1,", "1 ", "S1E1 ", "season 1 of ", "第1", "'a ", ". ", "1-", "の", "with a and ", "和我", "と母", "so "])(
    "gets to the end of %j repeated, and would store none of it",
    (piece) => {
      const result = readWatches(`watched ${piece.repeat(1980 / piece.length)} zebra`);
      expect(result.left ?? result.right[0][0].doubt).toBeDefined();
    },
  );
});
