/**
 * A prompt's texts are `prompts.<name>.title`, `.description` and `.text`.
 * Every argument is optional, and has `.args.<argument>.description` and a `.text` that is added when it is given.
 */
export interface PromptDefinition {
  readonly name: string;
  readonly args: readonly string[];
  /** The tools that its text tells the model to call. */
  readonly tools: readonly string[];
}

export const PROMPTS: readonly PromptDefinition[] = [
  { name: "pick_tonight", args: ["minutes", "mood"], tools: ["up_next", "get_watchlist", "discover"] },
  { name: "year_in_review", args: ["year"], tools: ["summarize_history"] },
];
