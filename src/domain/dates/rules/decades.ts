import type { Expression } from "../expression.js";
import { type Family, whole } from "../rule.js";
import { cjkNumber } from "../words/cjk.js";
import { lexicon } from "../words/lexicon.js";

const NAMES = lexicon([
  ["fifties", 50],
  ["sixties", 60],
  ["seventies", 70],
  ["eighties", 80],
  ["nineties", 90],
  ["noughties|aughts", 0],
]);

/** With no century, the 00s to the 20s are this one's. */
const decade = (number: number, century: number = number <= 20 ? 2000 : 1900): Expression => {
  const year = number < 100 ? century + number : number;
  return { days: { kind: "between", start: { kind: "year", year }, end: { kind: "year", year: year + 9 } } };
};

export const decades: Family = {
  name: "Decades",
  rules: [
    {
      pattern: whole(`(?:in )?(?:the )?(?:'?(?<digits>(?:\\d{2})?\\d0)'?s|(?<name>${NAMES.pattern}))`),
      examples: { period: ["the 2010s", "the nineties"] },
      read: ({ digits, name }) => decade(NAMES.meaningOf(name) ?? Number(digits)),
    },
    {
      pattern: whole("(?<last>上个?世纪|20世纪|二十世纪)?(?<number>(?:\\d{2})?\\d0|[二三四五六七八九][十〇零])年代"),
      examples: { period: ["90年代", "2010年代"] },
      read: ({ last, number = "" }) => decade(cjkNumber(number), last ? 1900 : undefined),
    },
  ],
};
