import type { Breakdown } from "./arithmetic.js";

type Wording = (breakdown: Breakdown) => string;

/** Intl is slow beside the arithmetic, so each amount is worded once. The calendar bounds how many there are. */
const unitWording = (language: string, unit: string): ((amount: number) => string) => {
  const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long", useGrouping: false });
  const worded = new Map<number, string>();
  return (amount) => {
    const known = worded.get(amount);
    if (known !== undefined) return known;
    const text = format.format(amount);
    worded.set(amount, text);
    return text;
  };
};

const PARTS = ["years", "months", "days", "hours", "minutes", "seconds", "milliseconds"] as const;

const createWording = (language: string): Wording => {
  const parts = PARTS.map((name) => ({ name, word: unitWording(language, name.slice(0, -1)) }));
  const separator = language === "en" ? ", " : " ";
  const nothing = unitWording(language, "second")(0);
  return (breakdown) => {
    const words: string[] = [];
    for (const { name, word } of parts) {
      const amount = breakdown[name];
      if (amount !== 0) words.push(word(amount));
    }
    return words.length > 0 ? words.join(separator) : nothing;
  };
};

const wordings = new Map<string, Wording>();

/** A duration for people, such as `1 year, 2 months, 5 days`. */
export const wordDuration = (breakdown: Breakdown, language: string): string => {
  const known = wordings.get(language);
  if (known) return known(breakdown);
  const wording = createWording(language);
  wordings.set(language, wording);
  return wording(breakdown);
};
