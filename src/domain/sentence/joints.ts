import * as Either from "effect/Either";
import { hasVerb, says } from "./parts.js";
import { hasQuotation } from "./quotes.js";
import type { Language } from "./rule.js";
import { soundsLikeSpeech } from "./rules/remarks.js";
import { SEASON_ONLY } from "./selection.js";
import { lacksTitle, partsOf, type Split, splitsOf } from "./splits.js";
import { type ReadWatch, readWatch, type Telling } from "./watch.js";
import { bare, fold, hasCapital, isTitleCase } from "./words.js";

// Where one watch of a sentence ends and the next begins.

/** Each joint costs a reading of the words on both sides, so only this many are tried. */
const MOST_JOINTS = 20;
const LONGEST_WATCH = 300;
const MORE_NUMBERS = /^(?:\d{1,3}(?:$| of |[話话集])|第)/;
/** What is left of "episodes 7 to 9" or "the first two" when it is taken for a title. */
const EPISODE_SCRAP =
  /^(?:\d{1,2} ?[-–到至~].*|(?:(?:the|just|only) )*(?:episodes?|eps?|season \w+|two|three|four|five|six|rest)|[前后後下]面|剩下?的?|その次|次|[ぁ-ん]{1,2}|[今現]在?|目前|现在)$/i;
const EPISODES_OF = /\b(?:episodes?|eps?|season|s\d+e\d+)\b.* of$/;
const UNREAD = "sentence_has_unread_words";

/** What may stand between two watches. `sure` words hardly stand anywhere else, and `next` ones need no verb before them. */
const JOINTS: Readonly<Record<Language, RegExp>> = {
  en: /[,.;]? (?<sure>(?:and )?(?:then|(?<=\. )Then|[Aa]fter that|[Aa]fterwards),?|followed by|plus|and also|as well as) |(?<!between(?: \S+){1,4})(?!(?<=\b(?:eps?|episodes?|seasons?) \d{1,3}) and \d\d?\b(?! (?!\w+day)[A-Z]))[,;]? (?:and|&|\+) (?!finished (?:it|the whole|on) )|(?:[,;!]|(?<!\b(?:Mrs?|Ms|Dr|St|Jr|Dept|Vol|vs|[A-Z]))\.) | \/ /g,
  zh: /[,;。 ]?(?<sure>然后|接着|之后|随后|还有)|[,;。!]|(?<![第\d][\d一二三四五六七八九十]{0,3}(?=、[\d一二三四五六七八九十、]+[集季两三]))、| (?=[^a-z\d])|(?<=[^,;。!、 ])(?=[又再还也]看了|再看)|(?<=[集季])[和跟](?!第)/g,
  ja: /[、。 ]?(?<sure>それから|その後に?|そのあとに?|続けて|続いて)、?|(?<next>と、あと、?|の(?:後|あと|次)(?:に、?|、|(?=[^ぁ-ん]+も)))|[、。!]|(?<=[見観]て(?!も)(?:から)?|[見観]た(?:後|あと)に?)(?![、。いるたなまおかきみして後あ])|(?<=話)(?:と(?![第\d])|で(?=[今昨]))、?/g,
};

/** A place between two stretches of words that each read as a watch. */
interface Joint {
  readonly left: ReadWatch;
  readonly right: ReadWatch;
  readonly match: RegExpExecArray;
  readonly language: Language;
}

const looksLikeTitle = ({ right, language }: Joint): boolean =>
  hasQuotation(right.split.title) || (language === "en" && isTitleCase(right.split.title));

/** Whether the words after the joint name a title, and are not a remark, a date or more of the numbers before it. */
const namesAnother = (joint: Joint): boolean => {
  const { left, right, match, language } = joint;
  const [{ title, doubt }] = right.readings;
  const { parts, titleParts } = right.split;
  const verb = parts.find(({ facts }) => facts.verb);
  if (lacksTitle(right.split) || doubt?.reason === "sentence_lacks_title" || (titleParts && !verb)) return false;
  // In "Heat, watched Sunday" the day is no second film.
  if (titleParts?.every(({ facts }) => facts.when) && !match.groups?.sure && !says(parts, "when")) return false;
  // "episodes 2, 3 and 4" goes on with its numbers, and "Things Heard & Seen" with its title.
  const last = left.split.parts.at(-1)?.facts;
  if (last?.numbers && MORE_NUMBERS.test(title) && !(/^\d+$/.test(title) && says(parts, "numbers"))) return false;
  if (says(left.split.parts, "numbers", "role") && EPISODE_SCRAP.test(title)) return false;
  if (says(left.split.parts, "numbers") && /^\d\d?$/.test(title) && !says(parts, "numbers")) return false;
  // "with Jess and Omar" goes on with its people.
  if (last?.with && !match.groups?.sure && parts.length === 0 && !title.includes(" ") && !hasQuotation(title))
    return false;
  // The episodes are the first title's, with some unread words before them.
  if (
    doubt &&
    says(parts, "numbers", "role") &&
    (!says(left.split.parts, "numbers", "role", "when") || SEASON_ONLY.test(last?.numbers ?? "")) &&
    !match.groups?.sure
  )
    return false;
  if (/^I(?:['’]\w+)? [a-z]+$/.test(title)) return false;
  if (verb)
    return !(hasCapital(verb.words.charAt(0)) && !/[.!]/.test(match[0])) && (doubt?.reason ?? UNREAD) === UNREAD;
  // A new sentence gives any word a capital: "Instant 5 stars".
  if (/[.!] /.test(match[0]) && /^\p{L}+$/u.test(title) && !match.groups?.sure)
    return says(parts, "numbers", "role", "when");
  if (looksLikeTitle(joint) || says(parts, "numbers")) return true;
  // Someone who gave the first title its capitals would not say "then drinks" of a second.
  if (soundsLikeSpeech(title, language) || (language === "en" && hasCapital(left.split.title) && !/^\d/.test(title)))
    return false;
  if (match.groups?.sure) return language !== "zh" || match[0].includes("还有");
  return !doubt || says(parts, "when");
};

/** A Chinese or Japanese remark often holds the verb again, so its title needs more to show it: a date, を, "also". */
const hasOwnVerb = ({ right: { split }, match, language }: Joint): boolean => {
  const { parts, title } = split;
  if (language === "en") return hasVerb(parts.filter(({ position }) => position === "opening"));
  const isMarked =
    match[0] === "" || parts.some(({ words }) => /^(?:[をも又再还還也]|[晚早]上|[上中下]午)/.test(words));
  return hasVerb(parts) && (isMarked || hasQuotation(title) || says(parts, "when", "numbers", "role"));
};

/** Episodes before a title do not show where it ends: "season 2 of Rick and Morty", "episode 3 of Law & Order season 1". */
const goesOnAfterEpisodes = ({ left, right, language }: Joint): boolean => {
  if (language !== "en" || left.split.parts.at(-1)?.position !== "head" || hasQuotation(left.split.title)) return false;
  const own = right.split.parts.filter((part) => says([part], "numbers", "role"));
  const hasSeason = left.split.parts.some(({ facts }) => /season|series|s\d/i.test(facts.numbers ?? ""));
  return own.every(
    ({ position, facts }) => position === "closing" && !hasSeason && SEASON_ONLY.test(facts.numbers ?? ""),
  );
};

const partsWatches = (joint: Joint): boolean => {
  const { left, match, language } = joint;
  const [before, after] = [left.split.parts, joint.right.split.parts];
  if (lacksTitle(left.split) || left.readings[0].doubt?.reason === "sentence_lacks_title") return false;
  if (EPISODE_SCRAP.test(left.split.title) || !namesAnother(joint)) return false;
  const areBothDated = says(before, "when") && says(after, "when");
  if (!says(before, "verb", "numbers", "rating", "several")) {
    // The first of "月曜に羅生門、火曜に七人の侍を見た" has no verb, and nor has "昨日は雨".
    const isParallel = areBothDated && !match.groups?.sure && !soundsLikeSpeech(left.split.title, language);
    return !says(before, "note") && (isParallel || match.groups?.next !== undefined);
  }
  if (match.groups?.sure || match.groups?.next || hasOwnVerb(joint)) return true;
  if (says(after, "kind") && says(before, "numbers")) return true;
  // No title holds "and the first episode of".
  if (language === "en" && after.some(({ position, words }) => position === "head" && EPISODES_OF.test(words)))
    return true;
  // A Japanese watch has its date before its title, so 見た。ジブリ週末 ends in a remark.
  if (
    language === "ja" &&
    hasVerb(before) &&
    !says(after, "numbers", "role", "rating") &&
    after[0]?.position === "closing"
  )
    return false;
  if (!areBothDated && goesOnAfterEpisodes(joint)) return false;
  // A bare "and" or comma may be a title's own, unless a date, episodes or a rating have closed that title.
  if (
    says(
      before.filter(({ position }) => position !== "opening"),
      "when",
      "numbers",
      "role",
      "rating",
    )
  ) {
    return says(after, "when", "numbers", "role", "rating") || (looksLikeTitle(joint) && /and|&|\+/.test(match[0]));
  }
  return areBothDated && (language !== "en" || after[0]?.position === "opening");
};

/** What a stretch of words with no title says, such as "S1E2 on Tuesday". */
const untitledParts = (split: Split | undefined) =>
  split && lacksTitle(split) ? [...split.parts, ...(split.titleParts ?? [])] : [];

const SEASON: Readonly<Record<Language, (season: number) => string>> = {
  en: (season) => `season ${season},`,
  zh: (season) => `第${season}季`,
  ja: (season) => `シーズン${season}`,
};

/** "The next two" would be counted from the diary as it was before the sentence. */
const hasDatedEpisodes = ({ split: { parts }, readings: [{ episodes }] }: ReadWatch): boolean =>
  says(parts, "when") && says(parts, "numbers", "role") && episodes?.kind !== "next";

/**
 * Episodes and a date with no show are more of the last one: "Lost S2E1 on Monday and E2 on Tuesday". This gives the
 * words to put before them, which are the show and, unless they name one, its season.
 */
const showBefore = (words: string, left: ReadWatch, sentence: Telling): string | undefined => {
  if (!hasDatedEpisodes(left)) return undefined;
  const { title } = left.split;
  const noun = /^\d{1,2}(?:[-–]\d+| and \d+)? [a-z]/i.test(words) ? "episodes " : "";
  const more = Either.getOrUndefined(readWatch({ ...sentence, text: `${title} ${noun}${words}` }));
  if (more?.split.title !== title || !hasDatedEpisodes(more)) return undefined;
  const [[{ episodes }], [{ episodes: added }]] = [left.readings, more.readings];
  const group = episodes?.kind === "groups" ? episodes.groups.at(-1) : undefined;
  const lacksSeason = added?.kind === "counted" || (added?.kind === "last" && added.season === undefined);
  const season = group?.kind === "numbers" && lacksSeason ? `${SEASON[sentence.language](group.season)} ` : "";
  return `${title} ${season}${noun}`;
};

/** The words about each watch that a sentence tells of. */
export const tellingsOf = (sentence: Telling): readonly Telling[] => {
  const { text, language } = sentence;
  const searched = language === "en" ? text : fold(text, { simplify: language === "zh" });
  const matches = [...searched.matchAll(JOINTS[language])].slice(0, MOST_JOINTS);
  const read = (words: string): ReadWatch | undefined => Either.getOrUndefined(readWatch({ ...sentence, text: words }));
  const stretches: string[] = [];
  let [start, show] = [0, ""];
  for (const [index, match] of matches.entries()) {
    if (match.index - start > LONGEST_WATCH) break;
    const [words, after] = [show + bare(text.slice(start, match.index)), match.index + match[0].length];
    const left = read(words);
    if (!left) continue;
    const upTo = (ahead: number): string =>
      bare(text.slice(after, matches[index + ahead]?.index)).slice(0, LONGEST_WATCH);
    const next = upTo(1);
    const untitled = untitledParts(splitsOf(next, language)[0]);
    const shared = showBefore(/^\d+$/.test(next) ? upTo(2) : next, left, sentence);
    const details = partsOf(next, language) ?? [];
    if (!shared && says(details, "rating", "numbers", "role") && !/^\p{Lu}\p{Ll}/u.test(next)) continue;
    // In Chinese and Japanese a date may open the next watch with a comma of its own.
    const right = read(upTo(language !== "en" && says(untitled, "when") && !hasVerb(untitled) ? 2 : 1));
    if (!shared && !(right && partsWatches({ left, right, match, language }))) continue;
    stretches.push(words);
    [start, show] = [after, shared ?? ""];
  }
  const isListed = stretches.length > 0;
  return [...stretches, show + bare(text.slice(start))].map((words) => ({ ...sentence, text: words, isListed }));
};
