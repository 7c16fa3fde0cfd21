import { FAMILIES } from "./grammar.js";

/** The sample sentences of each family of rules. */
export const sentenceExamples = (): readonly { readonly family: string; readonly sentences: readonly string[] }[] =>
  FAMILIES.map(({ name, rules }) => ({ family: name, sentences: rules.flatMap(({ examples }) => examples) }));
