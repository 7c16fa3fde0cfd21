import type { Expression, Yearly } from "../expression.js";
import { type Examples, type Groups, type Rule, whole } from "../rule.js";
import { CJK_YEARS_AHEAD } from "../words/cjk.js";
import { STEPS } from "../words/english.js";
import { englishNumber } from "../words/english-numbers.js";
import { lexicon } from "../words/lexicon.js";
import { CJK_YEAR, YEAR, yearNumber } from "../words/years.js";
import type { Occasion } from "../yearly/occasion.js";

// The ways to say which year's holiday, season or quarter is meant.

const SIDES = lexicon<Yearly["which"]>([
  ["this past|this last|the past|last|past|previous|上个|上一个|上次|刚刚?过去|この前の|前の|昨", { back: 1 }],
  ["this coming|next|coming|下个|次の", "next"],
  ["this|这个|この|今度の|今", "this"],
]);

const whichOf = ({ side, year, yearFirst, step, stepFirst, beforeLast }: Groups): Yearly["which"] | undefined => {
  const stated = [side, year, yearFirst, step, stepFirst, beforeLast].filter((word) => word !== undefined);
  if (stated.length > 1) return undefined;
  const number = year ?? yearFirst;
  if (number !== undefined) return { year: yearNumber(number) };
  if (beforeLast) return { back: 2 };
  const yearsAhead = STEPS.meaningOf(step ?? stepFirst) ?? CJK_YEARS_AHEAD.meaningOf(step);
  if (yearsAhead === undefined) return SIDES.meaningOf(side) ?? "nearest";
  return { yearsAhead };
};

export const yearly = (occasion: Occasion | undefined, which: Yearly["which"] | undefined): Expression | undefined =>
  occasion && which && { days: { kind: "yearly", occasion, which } };

const MOST_YEARS_BACK = 100;

/** "Two summers ago" is the one before last. */
export const timesBack = (occasion: Occasion | undefined, amount: string): Expression | undefined => {
  const back = englishNumber(amount);
  return back >= 1 && back <= MOST_YEARS_BACK ? yearly(occasion, { back }) : undefined;
};

type Named = (name: string) => Occasion | undefined;

const read =
  (named: Named) =>
  (groups: Groups): Expression | undefined =>
    yearly(named(groups.name ?? ""), whichOf(groups));

/** `name` is a pattern, and `named` says what a text that matched it stands for. */
export const inEnglish = (name: string, named: Named, examples: Examples): Rule => ({
  pattern: whole(
    `(?:(?:on|at|in|over|during) )??(?:(?<side>${SIDES.pattern}) |(?<stepFirst>${STEPS.pattern}) year(?:'s|,)? (?:on |at |in )?|(?<yearFirst>\\d{4})[ -]?|the )?` +
      `(?<name>${name})(?:(?:,| of| in)?[ /-]?(?<year>${YEAR})|(?:,| of)? (?<step>${STEPS.pattern}) year| of the year| (?<beforeLast>before last))?`,
  ),
  examples,
  read: read(named),
});

export const CJK_WHICH_YEAR: string = `(?:(?<year>${CJK_YEAR})年|(?<yearFirst>\\d{4})|(?<step>${CJK_YEARS_AHEAD.pattern})|(?<side>${SIDES.pattern}))?[の的]?`;

export const cjkYearly = (occasion: Occasion | undefined, groups: Groups): Expression | undefined =>
  yearly(occasion, whichOf(groups));

export const inCjk = (name: string, named: Named, examples: Examples): Rule => ({
  pattern: whole(`${CJK_WHICH_YEAR}(?<name>${name})`),
  examples,
  read: read(named),
});
