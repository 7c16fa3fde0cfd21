import { compiledFor } from "../compile.js";
import type { TakenFor } from "./failures.js";
import { type Part, says } from "./parts.js";
import type { Language } from "./rule.js";
import { SIGNS } from "./rules/not-watches.js";
import { ANY_VERB } from "./rules/verbs.js";
import { SEASON_ONLY } from "./selection.js";
import { fold } from "./words.js";

/** For the signs, a capital counts only inside a sentence, where it marks a title or a name, or in "What We Do". */
const asSpoken = (text: string, language: Language): string => {
  if (language !== "en") return fold(text, { simplify: language === "zh" });
  const cased = /\p{Ll}/u.test(text) ? text : text.toLowerCase();
  return cased
    .replace(/(?<=^|[.!?] )(?!(?:Wh\w+|How)(?: [A-Z]\w*){2})[A-Z](?![A-Z])|\bI\b(?! [A-Z])/g, (capital) =>
      capital.toLowerCase(),
    )
    .replaceAll("’", "'");
};

/** With no verb, "Lost S1E1, will watch more" is a watch by its numbers, and its remark is no plan. */
const remarkStart = (text: string, parts: readonly Part[]): number | undefined => {
  const start = parts.find(({ facts, position }) => facts.note && position === "closing")?.start;
  return says(parts, "numbers", "rating") && /[,.，。、] ?$/.test(text.slice(0, start ?? 0)) ? start : undefined;
};

const WHAT_HAPPENED = ["verb", "numbers", "role", "episodeName", "rating", "rewatch", "finished", "several"] as const;
const CIRCUMSTANCES = ["when", "where", "with", "year", "kind"] as const;

/** A title with only a musing or an opinion beside it, as in "Rocky, hmm", tells of no watch. */
export const isOnlyMention = (parts: readonly Part[]): boolean =>
  parts.some(({ position, facts }) => position === "closing" || (position === "opening" && !facts.guessed)) &&
  !says(parts, ...WHAT_HAPPENED, ...CIRCUMSTANCES);

/** What the words tell of, if not a watch. `parts` are those of the likeliest split. */
export const takenFor = (text: string, language: Language, parts: readonly Part[]): TakenFor | undefined => {
  const verb = parts.find(({ facts }) => facts.verb);
  const spoken = asSpoken(text, language);
  const from = parts.find(({ facts }) => facts.atLast)?.end ?? 0;
  const lead = spoken.slice(from, verb?.end ?? remarkStart(text, parts));
  const scopes = { anywhere: spoken, lead, untold: verb ? "" : lead, verbless: verb ? "" : spoken };
  const sign = SIGNS.find(
    (each) => each.language === language && compiledFor(each.pattern, spoken).test(scopes[each.scope]),
  );
  if (sign) return sign.takenFor;
  if (verb?.facts.atLast && !says(parts, "when")) return "negation";
  // A title or a remark may end in a question mark, and a date may not.
  const last = parts.at(-1);
  const isRequest = /\b(?:can|could|would|will) you/.test(spoken);
  if (last?.position === "closing" && !last.facts.note && !isRequest && /[?？]/.test(text.slice(last.end)))
    return "question";
  // "Lost season 2 is great" may be said at any point of the season.
  const namesEpisode = parts.some(({ facts }) => facts.role ?? (facts.numbers && !SEASON_ONLY.test(facts.numbers)));
  const isOnlyOpinion =
    says(parts, "note") &&
    !namesEpisode &&
    !says(parts, "verb", "rating", "when") &&
    !(language === "ja" && says(parts, "where"));
  return isOnlyOpinion && !ANY_VERB[language].test(spoken) ? "other" : undefined;
};
