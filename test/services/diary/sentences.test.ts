import { describe, expect, it } from "vitest";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";

// The harness's today is Wednesday 15 January 2025.

const FILMS = `Rocky|Casablanca|Heat|Alien|Pride|Prejudice|Pride & Prejudice|Dances with Wolves|Snakes on a Plane|Friday
Freaky Friday|Judgment at Nuremberg|活着|霸王别姬|羅生門|美女と野獣`.split(/[|\n]/);
const catalogue = {
  movies: FILMS.map((title) => sampleMovie({ title })),
  shows: [
    sampleShow({ title: "Dark", seasons: [4, { episodes: ["Beginnings", "Ghosts"], length: 6 }] }),
    sampleShow({ title: "相棒", seasons: [8] }),
  ],
};

const told = ({ logged }) =>
  logged
    .map(
      ({ title, season, episode, localDate }) =>
        `${title}${season ? ` S${season}E${episode}` : ""} ${localDate.slice(8)}`,
    )
    .join(", ");
const searches = (h) => h.trakt.requests.filter(({ path }) => /^\/search\/[a-z,]+$/.test(path));

describe("with a catalogue", () => {
  it("reads each kind of sentence, at no more than three searches a title", async () => {
    const h = await harness({ catalogue });
    for (const [text, expected] of [
      ["watched Rocky with Dad on Monday", "Rocky 13"],
      ["watched dances with wolves with sam on friday", "Dances with Wolves 10"],
      ["watched snakes on a plane", "Snakes on a Plane 15"],
      ["saw Freaky Friday", "Freaky Friday 15"],
      ["saw Friday on Friday", "Friday 10"],
      ["watched Rocky then Casablanca yesterday", "Rocky 14, Casablanca 14"],
      ["watched Heat, Alien and Rocky on Sunday", "Heat 12, Alien 12, Rocky 12"],
      ["watched Heat and Pride and Prejudice", "Heat 15, Pride & Prejudice 15"],
      ["昨天看了活着和霸王别姬", "活着 14, 霸王别姬 14"],
      ["昨日美女と野獣を見た", "美女と野獣 14"],
      ["the Dark season 2 premiere", "Dark S2E1 15"],
      ["watched the final two of season 1 of Dark", "Dark S1E3 15, Dark S1E4 15"],
      ["the latest Dark", "Dark S2E6 15"],
      ['watched the Dark episode "Ghosts"', "Dark S2E2 15"],
      ["相棒の第3話まで見た", "相棒 S1E1 15, 相棒 S1E2 15, 相棒 S1E3 15"],
      ["watched Dark season 1 between Monday and Wednesday", "Dark S1E1 13, Dark S1E2 13, Dark S1E3 14, Dark S1E4 15"],
      ["watched Rocky over Monday and Tuesday", "Rocky 14"],
      ["saw the penultimate episode of Dark", "Dark S2E5 15"],
      ["watched Dark S2E5 to the end", "Dark S2E5 15, Dark S2E6 15"],
      ["相棒を7話から最終話まで見た", "相棒 S1E7 15, 相棒 S1E8 15"],
      ["watched the final season of Dark", [1, 2, 3, 4, 5, 6].map((number) => `Dark S2E${number} 15`).join(", ")],
      ["watched Dark S2E1 on Monday and E2 on Tuesday", "Dark S2E1 13, Dark S2E2 14"],
      ["watched Dark S1E1-2 from last Friday to Sunday", "Dark S1E1 10, Dark S1E2 12"],
      ["先週の月曜から水曜にかけて相棒の1話から3話を見た", "相棒 S1E1 06, 相棒 S1E2 07, 相棒 S1E3 08"],
    ]) {
      h.clock.advance("1 minute");
      h.trakt.clearRequests();
      const data = await h.data("log_text", { text, preview: true });
      expect(told(data), text).toBe(expected);
      expect(searches(h).length, text).toBeLessThanOrEqual(3 * new Set(data.logged.map(({ title }) => title)).size);
    }
    h.trakt.clearRequests();
    const { body } = await h.call("log_text", { text: "watched nothing's like & this with sam on netflix last night" });
    expect([body.error.code, searches(h).length]).toEqual(["NOT_FOUND", 3]);
  });

  it("shows the rating in a preview", async () => {
    const h = await harness({ catalogue });
    const { body } = await h.call("log_text", { text: "watched Rocky yesterday, 8/10", preview: true });
    expect(body.message).toMatch(/Would rate Rocky.* 8\/10\./);
  });

  it("leaves out what was seen for progress, and not for a rewatch", async () => {
    const h = await harness({ catalogue });
    const log = async (text) => told(await h.data("log_text", { text }));
    await log("watched Dark S1E2 on Monday");
    expect(await log("got as far as episode 3 of Dark yesterday")).toBe("Dark S1E1 14, Dark S1E3 14");
    expect(await log("one more of Dark yesterday")).toBe("Dark S1E4 14");
    expect(await log("rewatched Dark season 1")).toBe("Dark S1E1 15, Dark S1E2 15, Dark S1E3 15, Dark S1E4 15");
    expect(await log("rewatched Dark season 1")).toBe("");
  });

  it("rates the film, the episode or the season that each rating was said of", async () => {
    const h = await harness({ catalogue });
    const text = "watched Heat on Monday, 8/10, then Dark season 1, three stars, then Dark S2E1, 9/10";
    expect((await h.call("log_text", { text })).body.message).toContain("Rated Heat (2020) 8/10");
    const [{ body }] = h.trakt.requests.filter(({ method, path }) => method === "POST" && path === "/sync/ratings");
    expect(body.movies).toMatchObject([{ rating: 8 }]);
    expect(body.episodes).toMatchObject([{ rating: 9 }]);
    expect(body.shows).toMatchObject([{ seasons: [{ number: 1, rating: 6 }] }]);
  });

  it("logs the clear watches of a sentence and reports the others", async () => {
    const h = await harness({ catalogue });
    const { body } = await h.call("log_text", { text: "watched Heat then Nonesuch yesterday" });
    expect([body.error.code, told(body.data)]).toEqual(["NOT_FOUND", "Heat 14"]);
    const byId = await h.call("log_text", { text: "watched Heat then Alien", traktId: 1 });
    expect(byId.body.error.details.reason).toBe("sentence_id_for_several");
  });
});

describe("with no catalogue", () => {
  it("shows what it split off, and asks for quotes only once", async () => {
    const h = await harness({ trakt: false });
    const say = async (text) => (await h.call("log_text", { text })).body;
    expect((await say("watched Heat with my dad yesterday")).message).toContain('split off "dad"');
    expect((await say("watched Judgment at Nuremberg")).error.suggestions[0]).toContain("quotes");
    await say('watched "Judgment at Nuremberg" on Monday');
    expect(told((await say("watched Judgment at Nuremberg")).data)).toBe("Judgment at Nuremberg 15");
  });

  it.each(["finished Chernobyl", "看完了漫长的季节", "watched Chernobyl from Monday to Tuesday"])(
    "asks whether %s is of a film or a show",
    async (text) => {
      const h = await harness({ trakt: false });
      expect((await h.call("log_text", { text })).body.error.details.reason).toBe("sentence_film_or_show");
    },
  );

  it("counts within the first season once the diary has only that one", async () => {
    const h = await harness({ trakt: false });
    const say = async (text) => (await h.call("log_text", { text })).body;
    expect((await say("got as far as episode 3 of Lost")).error.details.reason).toBe("episode_list_needed");
    await say("watched Lost S1E2 on Monday");
    expect(told((await say("got as far as episode 3 of Lost")).data)).toBe("Lost S1E1 15, Lost S1E3 15");
    expect(told((await say("watched Lost episode 6")).data)).toBe("Lost S1E6 15");
    expect((await say("watched Lost up to S2E3")).error.details.reason).toBe("episode_list_needed");
  });

  it("writes nothing for what is not a watch, and names the tool that fits", async () => {
    const h = await harness({ trakt: false });
    for (const [text, advice] of [
      ["might see Rocky on Friday", "update_watchlist"],
      ["活着还没来得及看", "update_watchlist"],
      ["when did I see Rocky", "get_history"],
      ["no, it was the 1984 one", "edit_history"],
      ["stopped watching Lost", "update_show"],
      ["watched the movie Rocky over the last 3 days", "Name the day"],
    ]) {
      expect((await h.call("log_text", { text })).body.error.suggestions.join(), text).toContain(advice);
    }
    expect((await h.data("get_history", {})).total).toBe(0);
  });
});
