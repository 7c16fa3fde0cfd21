import type { Failure } from "../errors.js";
import { clashIn } from "./details.js";
import { hasVerb, type Opening, type Parser, type Part, parserFor } from "./parts.js";
import { hasQuotation } from "./quotes.js";
import type { Language, Owner } from "./rule.js";
import { soundsLikeSpeech } from "./rules/remarks.js";
import { bare, hasCapital, hasCjk, withoutFullStop } from "./words.js";

/** One way to cut the words about a watch into a title and the parts around it. */
export interface Split {
  readonly title: string;
  readonly start: number;
  readonly parts: readonly Part[];
  /** Whose the parts that touch the title probably are. */
  readonly owner: Owner;
  /** Those parts, if only a catalogue can say. */
  readonly unsure?: string;
  /** Why a shorter title was not possible, such as a second date after it. */
  readonly clash?: Failure;
  /** The parts that the title itself could be read as. Then the sentence probably has no title. */
  readonly titleParts?: readonly Part[];
}

/** No title ends in these, so what follows them is its own: "Edge of Tomorrow". */
const DANGLING =
  /(?:^|(?<!,) |, (?!The$))(?:[Tt]he|just|finally|we|It's|[Oo]f|an?|and|or|on|at|in|to|for|from|with|last|this|past|before|after|&)$|^A$|.[をの]$/;
export const isDangling = (title: string): boolean => DANGLING.test(title);

const PRONOUN =
  /^(?:it|that|this|them|one|(?:that|this) one|それ|これ|あれ|它|是|[我他她你][们們]?|这个|這個|那个|那個)$/;

const ownerOf = ({ rule, words, start, facts }: Part, title: string, pause?: string): Owner => {
  if (hasQuotation(title) && title.length === 1) return "teller";
  // A sentence opens with a capital whoever's word it is.
  const cased = start === 0 && !facts.when ? words.charAt(0).toLowerCase() + words.slice(1) : words;
  if (rule.owner) return rule.owner(cased, title, pause);
  return rule.language === "en" && hasCapital(cased.replace(/\b(?:I|TV)\b/g, "")) ? "title" : "teller";
};

const openingOwner = ({ parts, end }: Opening, title: string, text: string, language: Language): Owner => {
  const last = parts.at(-1);
  if (last === undefined) return "teller";
  const head = parts.filter(({ position }) => position === "head").map((part) => ownerOf(part, title));
  if (head.length > 0 && head.some((owner) => owner !== "teller")) return head.includes("title") ? "title" : "either";
  if (parts.some(({ facts }) => facts.unsure)) return "either";
  const verb = parts.find(({ facts }) => facts.verb);
  if (verb)
    return verb.rule.owner || !/ \p{Lu}/u.test(verb.words) || !/\p{Ll}/u.test(verb.words.charAt(0))
      ? "teller"
      : "title";
  if (language !== "ja" && parts.some(({ facts }) => facts.note)) return "title";
  if (last.position === "head" || /^ ?[,:，、：]/.test(text.slice(end))) return "teller";
  if (language !== "en") return ownerOf(last, title);
  // With no verb, "Friday Night Lights S1E1" opens as "last night Heat" does.
  return last.facts.when && !/ \p{Lu}/u.test(last.words) && last.words.includes(" ") ? "teller" : "title";
};

/** A full stop before more words is the title's own, as in "Monsters, Inc. yesterday". */
const titleIn = (typed: string, next: Part | undefined): string =>
  next && /^[a-zを]/.test(next.words) && !next.facts.note && /\. $|。$/.test(typed)
    ? bare(typed)
    : bare(withoutFullStop(bare(typed)));

/** A longer title is not checked for being only a date or episodes. */
const LONGEST_PARTS = 48;
/** The shortest titles are the likeliest, and the longest is the whole name. */
const MOST_SPLITS = 8;
const RANKS: readonly Owner[] = ["teller", "either", "title"];

/** Nothing marks where a Chinese or Japanese title ends, so the order of the parts must. */
const closingOwner = (
  closing: readonly Part[],
  opening: Opening,
  title: string,
  { text, language }: { readonly text: string; readonly language: Language },
): Owner => {
  const [next] = closing;
  if (next === undefined) return "teller";
  const { numbers, role, episodeName, rating, note, verb, kind, when, where, with: company } = next.facts;
  const touches = !/[ ,，、。:：(（!！]/.test(text.charAt(next.start - 1)) && !hasQuotation(title);
  if (language === "en" ? isDangling(title) : touches && /[の的]$/.test(title) && !numbers) return "title";
  // In ローマの休日を, what comes before を is the title, or else its episodes.
  const isBeforeParticle = closing
    .slice(1)
    .find(({ facts, words }) => facts.verb || words.startsWith("を"))
    ?.words.startsWith("を");
  if (
    language === "ja" &&
    isBeforeParticle &&
    !(numbers || role || episodeName || rating || note || verb || kind) &&
    !/^[のは]|を/.test(next.words)
  )
    return "title";
  const opener = language === "zh" && touches ? opening.parts.find(({ facts }) => facts.verb)?.words : undefined;
  if (opener && (when || where || company)) return "either";
  // With its title before the verb, 标记看过 活着 would leave the real title to a remark.
  const after = closing[closing.findIndex(({ facts }) => facts.verb) + 1]?.facts.note;
  if (language === "zh" && hasVerb(closing) && after && hasCjk(after) && !soundsLikeSpeech(after, language))
    return "either";
  // 看了 has said its 了, so another is the title's: 看了鬼子来了.
  if (
    opener &&
    /^(?:的|了)$/.test(next.words) &&
    closing.length === 1 + Number(Boolean(closing[1]?.facts.note ?? closing[1]?.facts.rating)) &&
    (opener.includes("了") || next.words === "的")
  )
    return "title";
  return ownerOf(next, title, text.slice(0, next.start).trimEnd().at(-1));
};

const splitsAfter = (opening: Opening, text: string, language: Language, parser: Parser): readonly Split[] => {
  const start = text.length - text.slice(opening.end).replace(/^(?:[ ,，、:：;]|[-–—] )+/, "").length;
  // 看了， closes its clause, so its title came before it.
  if (language === "zh" && opening.parts.at(-1)?.facts.verb && /^[,，。!！]/.test(text.slice(opening.end))) return [];
  const cuts = parser.cutsAfter(start).filter((cut) => parser.closingFrom(cut));
  const clash = clashIn([...opening.parts, ...(parser.closingFrom(cuts[0] ?? text.length) ?? [])]);
  return [...cuts.slice(0, -1).slice(0, MOST_SPLITS), text.length].flatMap((cut): readonly Split[] => {
    const closing = parser.closingFrom(cut);
    const parts = [...opening.parts, ...(closing ?? [])];
    if (closing === undefined || clashIn(parts)) return [];
    const [next] = closing;
    const typed = titleIn(text.slice(start, cut), next);
    // "the Dark finale" has the teller's article.
    const title = closing.some(({ facts }) => facts.role || facts.episodeName)
      ? typed.replace(/^the (?=[^a-z])/, "")
      : typed;
    const before = openingOwner(opening, title, text, language);
    const after = closingOwner(closing, opening, title, { text, language });
    const owner = RANKS[Math.max(RANKS.indexOf(before), RANKS.indexOf(after))] ?? "title";
    const unsure =
      after === "either"
        ? next?.words
        : before === "either"
          ? (opening.parts.find(({ facts }) => facts.unsure) ?? opening.parts.at(-1))?.words
          : undefined;
    return [{ title, start, parts, owner, unsure, clash, titleParts: partsOf(title, language) }];
  });
};

const partsOf = (title: string, language: Language): readonly Part[] | undefined => {
  if (title === "" || PRONOUN.test(title)) return [];
  if (title.length > LONGEST_PARTS) return undefined;
  const parts = parserFor(title, language).closingFrom(0);
  return parts?.some(({ facts }) => facts.note || facts.guessed) || parts?.length === 0 ? undefined : parts;
};

/** "watched Yesterday" and "Friday the 13th" name titles, and "watched yesterday" names none. */
export const lacksTitle = ({ title, titleParts }: Split): boolean => {
  if (titleParts === undefined) return false;
  if (
    titleParts.length === 0 ||
    titleParts.some(({ facts }) => facts.numbers && !/^(?:The )?(?:Next|First)/.test(title))
  )
    return true;
  return !/^\p{Lu}|^[\d./-]+$/u.test(title);
};

/** A title made only of a date's words is whole: "Friday the 13th" is not "Friday", seen on the 13th. */
const isCutFromDate = ({ parts, titleParts }: Split): boolean => {
  const [next, ...rest] = parts.filter(({ position }) => position === "closing");
  if (!next?.facts.when || !titleParts?.length || !titleParts.every(({ facts }) => facts.when)) return false;
  return /^(?:\p{Lu}|the \d)/u.test(next.words) || rest.some(({ facts }) => facts.numbers);
};

/** The ways to cut the words about one watch, likeliest first. */
export const splitsOf = (text: string, language: Language): readonly Split[] => {
  const parser = parserFor(text, language);
  const all = parser.openings().flatMap((opening) => splitsAfter(opening, text, language, parser));
  // In "狂飙，昨天看了三集" the title comes first, though something follows the verb.
  const hasTitleBefore = ({ start, parts }: Split): boolean =>
    all.some(
      (other) =>
        other.start + other.title.length < start &&
        hasVerb(other.parts) === hasVerb(parts) &&
        other.owner !== "title" &&
        !/^(?:I|We)$/.test(other.title) &&
        !lacksTitle(other),
    );
  const rank = (split: Split): readonly number[] => [
    Number(split.owner === "title" || isCutFromDate(split)),
    Number(!hasVerb(split.parts)),
    Number(lacksTitle(split) && hasTitleBefore(split)),
    -split.start,
    split.title.length,
  ];
  const ranked = all
    .map((split) => ({ split, rank: rank(split) }))
    .sort((a, b) => a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find((step) => step !== 0) ?? 0)
    .map(({ split }) => split);
  return ranked[0] && hasVerb(ranked[0].parts) ? ranked.filter(({ parts }) => hasVerb(parts)) : ranked;
};
