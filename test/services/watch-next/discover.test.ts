import { describe, expect, it } from "vitest";
import { harness } from "../../support/harness.js";
import { names } from "./viewing.js";

describe("discover", () => {
  it("filters every source by genre and length, and leaves out what was watched or rated", async () => {
    const h = await harness();
    h.trakt.addPlay({ title: "Alien", watchedAt: "2020-01-01" });
    await h.data("rate", { title: "The Day After Tomorrow", rating: 5 });
    const filter = { type: "movie", genre: "science fiction", maxMinutes: 136 };
    for (const from of [{}, { source: "popular" }, { source: "recommended" }, { title: "Inception" }]) {
      expect(names((await h.data("discover", { ...filter, ...from })).results)).toEqual(["The Matrix", "Blade Runner"]);
    }
  });

  it("mixes films and shows in pages, and knows titles that were only typed", async () => {
    const h = await harness({ trakt: false });
    await h.data("log_text", { text: "saw inception yesterday" });
    await h.data("rate", { title: "breaking bad", rating: 9 });
    expect((await h.call("discover")).body.error.message).toContain("TRAKT_CLIENT_ID");
    await h.restart({ trakt: true });
    const data = await h.data("discover", { limit: 3 });
    expect([names(data.results), data.hasMore]).toEqual([["Interstellar", "Stranger Things", "The Matrix"], true]);
    expect((await h.call("discover", { source: "recommended" })).body.error.details.reason).toBe("not_logged_in");
  });

  it("names the genres when one is unknown, and what a source lacks", async () => {
    const h = await harness();
    const { error } = (await h.call("discover", { genre: "horor" })).body;
    expect(error).toMatchObject({ code: "INVALID_INPUT", suggestions: ["horror", expect.stringContaining("western")] });
    expect((await h.call("discover", { source: "related" })).body.error.details.reason).toBe("missing_argument");
    const stray = await h.call("discover", { source: "popular", title: "Heat" });
    expect(stray.body.error.details.reason).toBe("conflicting_arguments");
  });
});
