import { expect, it } from "vitest";
import { harness, lines } from "../../support/harness.js";

const SCRIPTS = { "zh-CN": /\p{Script=Han}{2}/u, ja: /\p{Script=Hiragana}{2}/u };
const UNFILLED = /\{\{|\b(?:notes|errors)\./;

it.each([
  ["zh-CN", "昨天看了盗梦空间", ["Inception 2025-01-14T00:00"]],
  [
    "zh-CN",
    "我昨晚看了《绝命毒师》第一季第1-2集",
    ["Breaking Bad S1E1 2025-01-14T00:00", "Breaking Bad S1E2 2025-01-14T00:00"],
  ],
  ["zh-CN", "3天前看了鬼灭之刃第1季第３集", ["Demon Slayer: Kimetsu no Yaiba S1E3 2025-01-12T00:00"]],
  ["ja", "昨日インセプションを見た", ["Inception 2025-01-14T00:00"]],
  ["ja", "先週の金曜日に鬼滅の刃のシーズン1第2話を観ました", ["Demon Slayer: Kimetsu no Yaiba S1E2 2025-01-10T00:00"]],
  ["ja", "2025年1月3日に「ブレイキング・バッド」シーズン2の1話を見た", ["Breaking Bad S2E1 2025-01-03T00:00"]],
])("in %s, logs %s and replies in kind", async (language, text, expected) => {
  const h = await harness({ settings: { language } });
  const { body } = await h.call("log_text", { text });
  expect(lines(h.trakt.plays()), JSON.stringify(body)).toEqual(expected);
  expect(body.message).toMatch(SCRIPTS[language]);
  expect(body.message).not.toMatch(UNFILLED);
});

it.each(["zh-CN", "ja"])("in %s, questions, errors and advice are translated and codes are not", async (language) => {
  const h = await harness({ settings: { language } });
  const texts = [(await h.call("log_watch", { movieName: "Dune" })).body.message];
  h.trakt.failNext({ status: 423 }, { method: "POST" });
  for (const [args, code] of [
    [{ movieName: "Nothing Like It" }, "NOT_FOUND"],
    [{ movieName: "Heat", watchedAt: "whenever" }, "TRAKT_API_ERROR"],
    [{ showName: "Sherlock", season: 3, episode: 4 }, "NOT_FOUND"],
    [{ movieName: "Heat" }, "TRAKT_API_ERROR"],
  ]) {
    const { error } = (await h.call("log_watch", args)).body;
    expect(error.code).toBe(code);
    texts.push(error.message, error.suggestions.at(-1));
  }
  for (const text of texts) {
    expect(text).toMatch(SCRIPTS[language]);
    expect(text).not.toMatch(UNFILLED);
  }
});
