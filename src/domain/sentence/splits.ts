import type { Failure } from "../errors.js";
import { clashIn } from "./details.js";
import { closingOwner, leastSure, openingOwner } from "./owners.js";
import { hasVerb, type Opening, type Parser, type Part, parserFor, says } from "./parts.js";
import type { Language, Owner } from "./rule.js";
import { bare, isTitleCase, withoutClosingMarks, withoutFullStop } from "./words.js";

/** One way to cut the words about a watch into a title and the parts around it. */
export interface Split {
  readonly title: string;
  readonly start: number;
  readonly parts: readonly Part[];
  /** Whose the parts that touch the title probably are. */
  readonly owner: Owner;
  /** Their words, if only a catalogue can say. */
  readonly unsure?: string;
  /** Why a shorter title was not possible, such as a second date after it. */
  readonly clash?: Failure;
  /** The parts that the title itself could be read as. Then the sentence probably has no title. */
  readonly titleParts?: readonly Part[];
}

/** A longer title is not checked for being only a date or episodes. */
const LONGEST_PARTS = 48;
/** The shortest titles are the likeliest. The longest, which is the whole name, is kept as well. */
const MOST_SPLITS = 8;
const PRONOUN =
  /^(?:[Ii]|[Ww]e|it|that|this|them|(?:both|all)(?: of them)?|the lot|the (?:former|latter)|[前后後]者|両方|どっちも|one|(?:that|this) one|それ|これ|あれ|它|是|[帮幫给給]我|[-–—]+|[我他她你][们們]?|[这這那][个個])$/;

/** The parts that the words could be read as, with none left for a title or a remark. */
export const partsOf = (title: string, language: Language): readonly Part[] | undefined => {
  if (title === "" || PRONOUN.test(title)) return [];
  const parts = title.length > LONGEST_PARTS ? undefined : parserFor(title, language).closingFrom(0);
  return parts?.length && !says(parts, "note", "guessed") ? parts : undefined;
};

/** "watched Yesterday" and "Friday the 13th" name titles, and "watched yesterday" names none. */
export const lacksTitle = ({ title, titleParts }: Split): boolean => {
  if (titleParts === undefined) return false;
  const isEpisodes = says(titleParts, "numbers") && !/^(?:The )?(?:Next|First)/.test(title);
  const isScore = says(titleParts, "rating") && /\/(?:10|5)$/.test(title);
  return titleParts.length === 0 || isEpisodes || isScore || !/^\p{Lu}|^(?!\d{4}-\d\d-)[\d./-]+$/u.test(title);
};

const titleIn = (typed: string, closing: readonly Part[]): string => {
  const [next] = closing;
  // A full stop before more words is the title's own, as in "Monsters, Inc. yesterday".
  const keepsStop = next && /^[a-zを]/.test(next.words) && !next.facts.note && /\. $|。$/.test(typed);
  // A new sentence after it shows that the mark before was the teller's.
  const opensSentence = next?.facts.verb && /^\p{Lu}/u.test(next.words);
  const said = opensSentence ? withoutClosingMarks(typed) : typed;
  const title = keepsStop ? bare(said) : bare(withoutFullStop(bare(said)));
  // "the Dark finale" has the teller's article, and "Dark's second season" the teller's possessive.
  const owned = next && (next.facts.role || /season|series/.test(next.words)) ? title.replace(/['’]s$/, "") : title;
  return says(closing, "role", "episodeName") ? owned.replace(/^the (?=[^a-z])/, "") : owned;
};

const splitsAfter = (opening: Opening, text: string, language: Language, parser: Parser): readonly Split[] => {
  const rest = text.slice(opening.end);
  // 看了， closes its clause, so its title came before it.
  if (language === "zh" && opening.parts.at(-1)?.facts.verb && /^[,，。!！]/.test(rest)) return [];
  // を follows its title, so the words before it are no date or lead-in: 13日の金曜日を見た.
  if (opening.end > 0 && /^[!！?？]*を/.test(rest) && !says(opening.parts, "numbers", "role")) return [];
  const start = text.length - rest.replace(/^(?:[ ,，、。:：;]|[-–—/|] )+/, "").length;
  const ends = parser.cutsAfter(start).filter((end) => parser.closingFrom(end));
  const clash = clashIn([...opening.parts, ...(parser.closingFrom(ends[0] ?? text.length) ?? [])]);
  return [...ends.slice(0, MOST_SPLITS), text.length].flatMap((end): readonly Split[] => {
    const closing = parser.closingFrom(end) ?? [];
    const parts = [...opening.parts, ...closing];
    if (clashIn(parts)) return [];
    const title = titleIn(text.slice(start, end), closing);
    const cut = { text, language, opening, title, closing };
    const [before, after] = [openingOwner(cut), closingOwner(cut)];
    const opener = opening.parts.find(({ facts }) => facts.unsure) ?? opening.parts.at(-1);
    const unsure = after === "either" ? closing[0] : before === "either" ? opener : undefined;
    const owner = leastSure([before, after]);
    return [{ title, start, parts, owner, unsure: unsure?.words, clash, titleParts: partsOf(title, language) }];
  });
};

/** A title made only of a date's words is whole: "Friday the 13th" is not "Friday", seen on the 13th. */
const isCutFromDate = ({ parts, titleParts }: Split): boolean => {
  const [next, ...rest] = parts.filter(({ position }) => position === "closing");
  if (!next?.facts.when || !titleParts?.length || !titleParts.every(({ facts }) => facts.when)) return false;
  return /^(?:\p{Lu}|the \d)/u.test(next.words) || says(rest, "numbers");
};

/** In 狂飙，昨天看了三集 the title comes first, though something follows the verb. */
const hasTitleBefore = (split: Split, all: readonly Split[]): boolean =>
  all
    .filter(({ start, title, parts }) => start + title.length < split.start && hasVerb(parts) === hasVerb(split.parts))
    .some((other) => other.owner !== "title" && !/^(?:I|We)$/.test(other.title) && !lacksTitle(other));

/** In "Heat, watched Sunday" the capitals of the first words show that they are the title, and not the day. */
const isDayAfterName = ({ parts, titleParts = [] }: Split): boolean =>
  says(titleParts, "when") && parts.some(({ facts }) => facts.note !== undefined && isTitleCase(facts.note));

/** Lower is likelier, and an earlier figure outweighs all later ones. */
const rankOf = (split: Split, all: readonly Split[]): readonly number[] => [
  Number(split.owner === "title" || isCutFromDate(split)),
  Number(!hasVerb(split.parts)),
  Number((lacksTitle(split) || isDayAfterName(split)) && hasTitleBefore(split, all)),
  -split.start,
  split.title.length,
  Number(split.owner === "either"),
];

/** The ways to cut the words about one watch, likeliest first. */
export const splitsOf = (text: string, language: Language): readonly Split[] => {
  const parser = parserFor(text, language);
  const all = parser.openings().flatMap((opening) => splitsAfter(opening, text, language, parser));
  const ranked = all
    .map((split) => ({ split, rank: rankOf(split, all) }))
    .sort((a, b) => a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find((step) => step !== 0) ?? 0)
    .map(({ split }) => split);
  return ranked[0] && hasVerb(ranked[0].parts) ? ranked.filter(({ parts }) => hasVerb(parts)) : ranked;
};
