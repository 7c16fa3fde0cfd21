import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nameKey, spellingKey } from "../../../src/domain/titles/name-key.js";

describe("nameKey", () => {
  it.each([
    ["M*A*S*H", "MASH"],
    ["Face/Off", "Face Off"],
    ["Law & Order", "law and order"],
    ["Grey’s Anatomy", "Greys Anatomy"],
    ["Amélie", "AMELIE"],
    ["Æon Flux", "Aeon Flux"],
    ["The Office (US)", "Office"],
    ["The Office (U.S.)", "The Office UK"],
    ["Matrix, The", "The Matrix"],
    ["Hawaii Five-0", "Hawaii Five-O"],
    ["Breaking\u00a0Bad\u200b", "Ｂｒｅａｋｉｎｇ　Ｂａｄ"],
    ["ﾌﾞﾚｲｷﾝｸﾞ･ﾊﾞｯﾄﾞ", "ブレイキング・バッド"],
    ["THIS IS US", "This Is Us"],
    ["The Last of US", "the last of us"],
  ])("takes %s and %s for one name", (a, b) => expect(nameKey(a)).toBe(nameKey(b)));

  it.each([
    ["This Is Us", "This Is"],
    ["Just Us", "Just"],
    ["Us", "UK"],
    ["The", "A"],
    ["!!!", "???"],
    ["バッド", "ハット"],
    ["绝命毒师", "绝命律师"],
    ["Alien", "Aliens"],
    ["Love Island USA", "Love Island"],
  ])("keeps %s apart from %s", (a, b) => expect(nameKey(a)).not.toBe(nameKey(b)));

  it("is never empty for a name that is not blank", () => {
    const names = fc.oneof(fc.fullUnicodeString(), fc.constantFrom("The", "(US)", "™", "\u200b", "the !"));
    fc.assert(fc.property(names, (name) => name.trim() === "" || nameKey(name) !== ""));
  });

  it("gives an ASCII name the keys that it has with an invisible character added", () => {
    const piece = fc.oneof(
      fc.ascii(),
      fc.constantFrom(" ", "The ", "an ", ", The", " US", " us", " (U.K.)", " of", "&", "0", "Office"),
    );
    const names = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
    fc.assert(
      fc.property(names, (name) => {
        // A name with no letter or digit may be its own key, invisible characters and all.
        fc.pre(/[a-z\d]/i.test(name));
        for (const key of [nameKey, spellingKey]) expect(key(name)).toBe(key(`${name}\u200b`));
      }),
      { numRuns: 2_000 },
    );
  });
});
