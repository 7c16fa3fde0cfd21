import { FAMILIES } from "./grammar.js";
import type { Examples } from "./rule.js";

export interface FamilyExamples extends Required<Examples> {
  readonly family: string;
}

/** Every rule's sample phrases, by family. */
export const dateExamples = (): readonly FamilyExamples[] =>
  FAMILIES.map(({ name, rules }) => {
    const gather = (use: keyof Examples): readonly string[] => rules.flatMap(({ examples }) => examples[use] ?? []);
    return {
      family: name,
      past: gather("past"),
      future: gather("future"),
      period: gather("period"),
      logging: gather("logging"),
    };
  });
