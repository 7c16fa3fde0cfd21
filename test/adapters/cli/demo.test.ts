import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { commandLine } from "./command-line.js";

describe("demo", () => {
  it("holds its conversation whatever the user's settings, and leaves their diary and services alone", async () => {
    const { run, home, trakt, tmdb } = await commandLine({ trakt: true, tmdb: true, login: false });
    const env = { REELTIME_READ_ONLY: "true", REELTIME_TOOLSETS: "time", REELTIME_TIMEZONE: "Pacific/Kiritimati" };
    const { code, stdout } = await run("demo", { env });
    expect([code, existsSync(home), trakt.requests, tmdb.requests]).toEqual([0, false, [], []]);
    expect(stdout.match(/(?<=Reeltime {2}).*/g)).toEqual([
      "Logged Severance (2022) S1E1-3 on 2025-01-14.",
      'Which "Dune" do you mean?',
      "Logged Dune (2021) on 2025-01-12.",
      "Logged Heat (1995) on 2025-01-14.",
      "Took back Heat (1995).",
      expect.stringMatching(/^Logged Severance \(2022\) S1E4-9 on 2025-01-15\./),
      expect.stringMatching(/S2E1.*2025-01-17/),
      "10 plays in 10 hours, most of them Severance.",
      "Dune: Part Two · Mar 1, 2024",
      "2025-01-17T20:00:00.000-05:00",
    ]);
  });

  it("writes the same year's report every time, in the user's language", async () => {
    const { json, path } = await commandLine();
    const env = { REELTIME_LANG: "ja" };
    const { data } = await json(["demo", "--report", path("a.html")], { env });
    await json(["demo", "--report", path("b.html")], { env });
    const page = readFileSync(data.report.path, "utf8");
    expect(page).toBe(readFileSync(path("b.html"), "utf8"));
    expect(page).toMatch(/<html lang="ja">[\s\S]*Breaking Bad[\s\S]*Dune: Part Two/);
    expect(data.conversation.find(({ speaker }) => speaker === "reeltime").text).toMatch(/記録/);
  });
});
