import { compiledFor } from "../compile.js";
import type { Expression } from "./expression.js";
import { simplified } from "./simplified.js";

/** Sample phrases by where they can be used. They feed the tests and the phrases page. */
export interface Examples {
  readonly past?: readonly string[];
  readonly future?: readonly string[];
  readonly period?: readonly string[];
  /** Only as the time of a watch. */
  readonly logging?: readonly string[];
}

export type Groups = Readonly<Record<string, string | undefined>>;

export interface Rule {
  readonly pattern: RegExp;
  readonly examples: Examples;
  /** Takes the pattern's named groups. Undefined passes the text on to the next rule. */
  readonly read: (groups: Groups) => Expression | undefined;
}

export interface Family {
  readonly name: string;
  readonly rules: readonly Rule[];
}

/** A pattern for the whole of a tidied text. */
export const whole = (source: string): RegExp => new RegExp(`^(?:${simplified(source)})$`);

export const firstReading = (families: readonly Family[], text: string): Expression | undefined => {
  for (const { rules } of families) {
    for (const { pattern, read } of rules) {
      const match = compiledFor(pattern, text).exec(text);
      const expression = match ? read(match.groups ?? {}) : undefined;
      if (expression) return expression;
    }
  }
  return undefined;
};
