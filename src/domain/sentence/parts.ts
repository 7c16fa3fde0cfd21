import { compiledFor } from "../compile.js";
import { FAMILIES } from "./grammar.js";
import type { Facts, Groups, Language, Position, Rule } from "./rule.js";
import { fold } from "./words.js";

/** Some words of a sentence that a rule has read. */
export interface Part {
  readonly start: number;
  readonly end: number;
  readonly words: string;
  readonly rule: Rule;
  readonly position: Position;
  readonly facts: Facts;
}

/** The parts before a title, and where the title starts. */
export interface Opening {
  readonly parts: readonly Part[];
  readonly end: number;
}

export interface Parser {
  readonly partsAt: (start: number, position: Position) => readonly Part[];
  /** Each way to read the start of the text as parts. The first reads none. */
  readonly openings: () => readonly Opening[];
  /** The best way to read everything from here on as parts, if there is one. */
  readonly closingFrom: (start: number) => readonly Part[] | undefined;
  /** Where a title that starts here could end and a part begin. */
  readonly cutsAfter: (start: number) => readonly number[];
}

/** Bounds on the work for one text. A real sentence stays far below each. */
const MOST_PLACES = 160;
const MOST_CUTS = 80;
const MOST_OPENINGS = 32;
const MOST_SHRINKS = 28;

const GAP = /(?:[ ,.!?;:、。…~〜()[\]—]|[-–/|](?= |$))*/y;
const INSIDE_WORD = /(?!(?<=[a-z])\d+[話集期])(?<=[a-z\dà-ÿ])(?=[a-z\dà-ÿ]|['-][a-z])|(?<=\d)(?=,000)/y;
const INSIDE_LIST = /(?<=\d、)\d/y;
const PAUSE_AFTER_VERB = /[、 :]|(?<=】)|(?:昨日|今日|さっき)[、 ]/y;
const RATING_START = /[\d★⭐星给打三四五]|one|two|three|four|five/y;

const compiled = new Map<Rule, RegExp>();

const patternOf = (rule: Rule): RegExp => {
  const known = compiled.get(rule);
  if (known) return known;
  // The closing check lets the pattern try its next alternative when one stops in the middle of a word.
  const source = rule.shrinks ? rule.pattern : `(?:${rule.pattern})(?!${INSIDE_WORD.source})`;
  const pattern = new RegExp(source, /\\p\{/.test(source) ? "duy" : "dy");
  compiled.set(rule, pattern);
  return pattern;
};

const startsAt = (pattern: RegExp, text: string, index: number): RegExpExecArray | null => {
  pattern.lastIndex = index;
  return pattern.exec(text);
};

const splitsWord = (folded: string, index: number): boolean => startsAt(INSIDE_WORD, folded, index) !== null;

const endsOf = ({ shrinks }: Rule, folded: string, start: number, widest: number): readonly number[] => {
  if (!shrinks) return [widest];
  const ends: number[] = [];
  for (let end = widest; end > start && ends.length < MOST_SHRINKS; end--) {
    if (folded[end - 1] === " " || splitsWord(folded, end)) continue;
    const next = end + Number(folded[end] === " ");
    if (shrinks === true || ends.length === 0 || startsAt(RATING_START, folded, next)) ends.push(end);
  }
  return ends;
};

const readAt = (rule: Rule, position: Position, text: string, folded: string, start: number): readonly Part[] => {
  const match = startsAt(compiledFor(patternOf(rule), folded), folded, start);
  if (match === null || match[0] === "") return [];
  const spans = Object.entries(match.indices?.groups ?? {});
  const typed: Groups = Object.fromEntries(spans.map(([name, span]) => [name, span && text.slice(...span)]));
  return endsOf(rule, folded, start, start + match[0].length).flatMap((end) => {
    const words = text.slice(start, end);
    const facts = rule.read({ words, typed, groups: match.groups ?? {}, after: folded.slice(end) });
    return facts ? [{ start, end, words, rule, position, facts }] : [];
  });
};

/** A remark or a guess can take any words, so the reading that leaves the fewest to them is best. */
const costOf = (parts: readonly Part[]): number =>
  parts.reduce(
    (sum, { facts, words }) => sum + 1 + (facts.note || facts.guessed ? 4 * (facts.note ?? words).length : 0),
    0,
  );

/** Whether any of the parts says any of these things. */
export const says = (parts: readonly Part[], ...names: readonly (keyof Facts)[]): boolean =>
  parts.some(({ facts }) => names.some((name) => facts[name] !== undefined));

export const hasVerb = (parts: readonly Part[]): boolean => says(parts, "verb");

export const parserFor = (text: string, language: Language): Parser => {
  const folded = fold(text, { simplify: language === "zh" });
  const rules = FAMILIES.flatMap((family) => family.rules).filter((rule) => (rule.language ?? language) === language);
  const pastGap = (index: number): number => index + (startsAt(GAP, folded, index)?.[0].length ?? 0);
  const partsAt = (start: number, position: Position): readonly Part[] =>
    rules.flatMap((rule) => (rule.at.includes(position) ? readAt(rule, position, text, folded, start) : []));

  const closings = new Map<number, readonly Part[] | undefined>([[text.length, []]]);
  const closingFrom = (index: number): readonly Part[] | undefined => {
    const start = pastGap(index);
    if (closings.has(start) || closings.size > MOST_PLACES) return closings.get(start);
    closings.set(start, undefined);
    const ways = partsAt(start, "closing").flatMap((part) => {
      const rest = closingFrom(part.end);
      return rest ? [[part, ...rest]] : [];
    });
    const [best] = ways.sort((a, b) => costOf(a) - costOf(b));
    closings.set(start, best);
    return best;
  };

  const openings = (): readonly Opening[] => {
    const found = new Map<string, Opening>([["", { parts: [], end: 0 }]]);
    // In order of their ends, so that the best way to reach each place is known before it is built on.
    for (let index = 0; index < found.size && found.size <= MOST_OPENINGS; index++) {
      const { parts = [], end = 0 } = [...found.values()].sort((a, b) => a.end - b.end)[index] ?? {};
      const start = pastGap(end);
      // English has its title straight after the verb, and the others may have a date between them.
      const isPastVerb =
        (hasVerb(parts) && (language === "en" || !startsAt(PAUSE_AFTER_VERB, folded, end))) ||
        parts.at(-1)?.position === "head";
      for (const part of [...(isPastVerb ? [] : partsAt(start, "opening")), ...partsAt(start, "head")]) {
        const longer = [...parts, part];
        const key = `${part.end} ${hasVerb(longer)} ${part.position}`;
        const rival = found.get(key);
        if (!rival || costOf(longer) < costOf(rival.parts)) found.set(key, { parts: longer, end: part.end });
      }
    }

    return [...found.values()];
  };

  const isCut = (index: number): boolean =>
    pastGap(index) === index &&
    !splitsWord(folded, index) &&
    !/[\udc00-\udfff]/.test(folded.charAt(index)) &&
    !(language === "zh" && startsAt(INSIDE_LIST, folded, index)) &&
    (language !== "en" || /[ ,([—!]/.test(folded.charAt(index - 1)) || folded.charCodeAt(index) > 0x2600);
  const cutsAfter = (start: number): readonly number[] => {
    const cuts: number[] = [];
    for (let index = start + 1; index < text.length && cuts.length < MOST_CUTS; index++) {
      if (isCut(index)) cuts.push(index);
    }
    return cuts;
  };

  return { partsAt, openings, closingFrom, cutsAfter };
};
