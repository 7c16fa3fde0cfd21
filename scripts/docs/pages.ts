import { phrasesPage } from "./phrases.js";
import { sentencesPage } from "./sentences.js";
import { toolsPage } from "./tools.js";

/** The generated pages, by path. */
export const PAGES: Readonly<Record<string, () => string>> = {
  "docs/tools.md": toolsPage,
  "docs/phrases.md": phrasesPage,
  "docs/sentences.md": sentencesPage,
};
