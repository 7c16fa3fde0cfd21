import { hasVerb, type Opening, type Part, says } from "./parts.js";
import { isQuotation } from "./quotes.js";
import type { Language, Owner } from "./rule.js";
import { SOMEONE } from "./rules/company.js";
import { soundsLikeSpeech } from "./rules/remarks.js";
import { fold, hasCapital, hasCjk } from "./words.js";

// Whether the words on each side of a title are the teller's or the title's own.

/** A title with the parts on each side of it. */
export interface Cut {
  readonly text: string;
  readonly language: Language;
  readonly opening: Opening;
  readonly title: string;
  readonly closing: readonly Part[];
}

const CHINESE_PERSON = new RegExp(`${SOMEONE.zh}|[小老阿].|一[起块]`);

const DANGLING =
  /(?:^|(?<!,) |, (?!The$))(?:[Tt]he|is|just|finally|we|It's|[Oo]f|an?|and|or|on|at|in|to|for|from|with|last|this|past|before|after|until|till|&)$|^A$|.[をの]$/;

/** No title ends so, and what follows is its own: "Edge of Tomorrow". */
export const isDangling = (title: string): boolean => DANGLING.test(title);

/** The least sure of the owners. */
export const leastSure = (owners: readonly Owner[]): Owner =>
  (["title", "either"] as const).find((owner) => owners.includes(owner)) ?? "teller";

const ownerOf = ({ rule, words, start, facts }: Part, title: string, pause?: string): Owner => {
  if (isQuotation(title)) return "teller";
  // A sentence opens with a capital whoever's word it is.
  const cased = start === 0 && !facts.when ? words.charAt(0).toLowerCase() + words.slice(1) : words;
  if (rule.owner) return rule.owner(cased, title, pause);
  return rule.language === "en" && hasCapital(cased.replace(/\b(?:I|TV)\b/g, "")) ? "title" : "teller";
};

/** Whatever comes before a verb is the teller's, though the verb may have taken a title's word: "finished Up". */
const verbOwner = ({ rule, words }: Part): Owner =>
  !rule.owner && /^\p{Ll}.* \p{Lu}/u.test(words) ? "title" : "teller";

export const openingOwner = ({ text, language, opening: { parts, end }, title }: Cut): Owner => {
  const last = parts.at(-1);
  const head = leastSure(parts.filter(({ position }) => position === "head").map((part) => ownerOf(part, title)));
  if (last === undefined || head !== "teller") return head;
  if (says(parts, "unsure")) return "either";
  const verb = parts.find(({ facts }) => facts.verb);
  if (verb) return verbOwner(verb);
  // A remark before the title needs a full stop or 把 to show that it has ended.
  const isSetOff =
    last.words === "把" || (/[。!！.]/.test(last.words.slice(-1)) && soundsLikeSpeech(last.words, language));
  if (says(parts, "note") && language !== "ja") return isSetOff ? "teller" : "title";
  if (last.position === "head" || /^(?: ?[,:，、：]| [-–] )/.test(text.slice(end))) return "teller";
  if (language !== "en") return ownerOf(last, title);
  // With no verb, "Friday Night Lights S1E1" opens as "last night Heat" does.
  const isPlainDate = /\d[-/.]\d/.test(last.words) || (/ /.test(last.words) && !/ \p{Lu}/u.test(last.words));
  if (last.facts.when && !hasCapital(last.words) && /^\p{Lu}/u.test(title) && /day$|night$/.test(last.words))
    return "teller";
  return last.facts.when && isPlainDate && !/^\d-\d-\d$/.test(last.words) ? "teller" : "title";
};

/** What comes before を is the title, or else its episodes: the 休日 of ローマの休日を is no day off. */
const japaneseOwner = ({ closing: [next, ...rest] }: Cut): Owner | undefined => {
  const isBeforeParticle = rest
    .find(({ facts, words }) => facts.verb || words.startsWith("を"))
    ?.words.startsWith("を");
  if (
    !next ||
    !isBeforeParticle ||
    (says([next], "when") && says(rest, "numbers", "role")) ||
    /^[のは]|を/.test(next.words)
  )
    return undefined;
  return says([next], "numbers", "role", "episodeName", "rating", "note", "verb", "kind") ? undefined : "title";
};

const chineseOwner = ({ opening, closing }: Cut, touches: boolean): Owner | undefined => {
  const [next, ...rest] = closing;
  // With its title before the verb, 标记看过 活着 would leave the real title to a remark.
  const remark =
    hasVerb(closing) && !says(closing, "numbers")
      ? closing[closing.findIndex(({ facts }) => facts.verb) + 1]?.facts.note
      : undefined;
  if (remark && hasCjk(remark) && !soundsLikeSpeech(remark, "zh")) return "either";
  // Before the verb, 了 may be the title's: 鬼子来了我看了.
  if (touches && next?.words === "了" && hasVerb(rest)) return "either";
  // Only a known kind of person shows that 和 or 与 is not the title's own: 千与千寻昨晚看了.
  if (touches && next?.facts.with && !CHINESE_PERSON.test(fold(next.words, { simplify: true }))) return "either";
  const verb = opening.parts.find(({ facts }) => facts.verb);
  if (!verb || !next || !touches) return undefined;
  // These come before the verb, as a rule.
  if (says([next], "when", "where", "with")) return "either";
  // 看了 has said its 了, so another is the title's: 看了鬼子来了.
  const isSpare = next.words === "的" || (next.words === "了" && verb.words.includes("了"));
  return isSpare && rest.every(({ facts }) => facts.note || facts.rating) ? "title" : undefined;
};

export const closingOwner = (cut: Cut): Owner => {
  const { text, language, title, closing } = cut;
  const [next] = closing;
  if (next === undefined) return "teller";
  const touches = !/[ ,，、。:：(（!！]/.test(text.charAt(next.start - 1)) && !isQuotation(title);
  if (
    language === "en"
      ? isDangling(title) && !(title.endsWith(" Of") && next.facts.numbers)
      : touches && /[の的]$/.test(title) && !next.facts.numbers
  )
    return "title";
  // Nothing marks where a Chinese or Japanese title ends, so the order of the parts must.
  const byOrder = language === "ja" ? japaneseOwner(cut) : language === "zh" ? chineseOwner(cut, touches) : undefined;
  return byOrder ?? ownerOf(next, title, text.slice(0, next.start).trimEnd().at(-1));
};
