import { isDatePhrase } from "../dates/grammar.js";
import type { Failure } from "../errors.js";
import { badDate, badDateEnding, PAST_DAY } from "./date-words.js";
import { titleMissing, unreadWords } from "./failures.js";
import { listedTitles } from "./lists.js";
import { hasVerb, says } from "./parts.js";
import { hasQuotation } from "./quotes.js";
import type { Language } from "./rule.js";
import { CINEMA } from "./rules/places.js";
import { soundsLikeSpeech } from "./rules/remarks.js";
import {
  ERRAND,
  LOOSE_ENDS,
  OPENERS,
  PLAIN_VERB,
  REPEATS,
  RUNS_ON,
  STRAY,
  TAGGED_ON,
  UNNAMED,
} from "./rules/stray-words.js";
import { lacksTitle, type Split } from "./splits.js";
import { fold, hasCapital, hasCjk, isTitleCase, plainWords } from "./words.js";

/** A split, with its title less any year. */
export interface Candidate extends Split {
  readonly language: Language;
  readonly when?: string;
  /** It shares the verb of another watch in the sentence. */
  readonly isListed?: boolean;
}

type Check = (candidate: Candidate) => Failure | undefined;

/** "got to" alone names none, and may as well lead to the airport. */
const hasEpisodes = ({ parts }: Candidate): boolean =>
  parts.some(
    ({ facts }) =>
      facts.numbers !== undefined || (facts.role !== undefined && !(facts.verb && facts.role === "through")),
  );

/** In English only the words in lower case can be the teller's, so the others are blanked out, letter for letter. */
const spokenWords = ({ title, language }: Candidate): string =>
  language === "en"
    ? title.replace(/\S*\p{Lu}\S*/gu, (word) => (word === "I" ? "i" : "X".repeat(word.length)))
    : fold(title, { simplify: language === "zh" });

/** A sentence with a date of its own may have a title that is one: "the day after tomorrow yesterday". */
const isNamedForDate = ({ title, when }: Candidate): boolean => when !== undefined && isDatePhrase(title);

const noTitle: Check = (candidate) => {
  const { title, language } = candidate;
  if (hasEpisodes(candidate)) return undefined;
  if (lacksTitle(candidate)) return badDate(title) ?? titleMissing(title);
  // 那个…的 is "the one that…".
  const isPointedAt = /(?:^| )那[个個部] (?:.* )?的/.test(candidate.parts.map(({ words }) => words).join(" "));
  return isPointedAt || UNNAMED[language].test(spokenWords(candidate)) ? titleMissing(title) : undefined;
};

/** The title has taken in a remark that could not be left as one. */
const loadedRemark: Check = ({ clash, title }) =>
  clash?.wording === "sentence_remark_unclear" && title.includes(String(clash.params?.words)) ? clash : undefined;

const repeats: Check = ({ title }) => {
  const words = REPEATS.exec(title)?.[0];
  return words === undefined ? undefined : unreadWords(words, "repeats");
};

const misspeltDate: Check = ({ title, language, when }) => (language === "en" ? badDateEnding(title, when) : undefined);

/** The commas of a list of titles are no pause. */
const hasPause = (title: string): boolean =>
  /[.!;] /.test(title) || (title.includes(", ") && (listedTitles(title).length === 0 || soundsLikeSpeech(title, "en")));

const strayInEnglish = (candidate: Candidate): string | undefined => {
  const { title } = candidate;
  const stray = isTitleCase(title) && !/\d\/| w\//.test(title) ? null : STRAY.en.exec(spokenWords(candidate));
  if (stray) return title.slice(stray.index);
  // "The dark knight" is one title, and "Breaking Bad for hours" is not.
  const [plain] = plainWords(title);
  const isMixed = plain !== undefined && (hasCapital(title.replace(/^\S+/, "")) || hasPause(title));
  return isMixed
    ? title.slice(title.search(new RegExp(`(?<=^|[ (])${plain}`)))
    : (LOOSE_ENDS.exec(title) ?? TAGGED_ON.exec(title))?.[0];
};

const strayInCjk = (candidate: Candidate): string | undefined => {
  const { title, language, parts } = candidate;
  const stray = STRAY[language].exec(spokenWords(candidate));
  if (stray) return title.slice(stray.index);
  // With no verb or 把 before it, nothing shows where a Chinese title starts.
  const isOpen =
    language === "zh" &&
    !parts.some(({ position, facts, words }) => position === "opening" && (facts.verb || words === "把"));
  if (isOpen && !hasEpisodes(candidate) && soundsLikeSpeech(title, language)) return title;
  // In 昨天挑了活着看 an unknown verb may stand between the last known word and the title.
  const before = parts.findLast(({ position }) => position === "opening");
  if (
    isOpen &&
    !hasEpisodes(candidate) &&
    before?.end === candidate.start &&
    hasVerb(parts) &&
    !/[,，。]$|看/.test(before.words)
  )
    return title;
  const isClosed =
    !title.includes("を") && parts.some(({ words, facts }) => words.startsWith("を") || facts.numbers || facts.role);
  return language === "ja" && !isClosed ? RUNS_ON.exec(title)?.[0] : undefined;
};

const strayWords: Check = (candidate) => {
  const { title, language, when, clash } = candidate;
  const day = PAST_DAY.exec(spokenWords(candidate));
  // "last week tonight S1E1" and 今天看了昨日青空 open their titles with a day.
  const mayOpenWithDay = language === "en" ? hasEpisodes(candidate) || day?.[0] === title : when !== undefined;
  if (day?.index === 0 && mayOpenWithDay && !/每|毎/.test(title)) return undefined;
  const words = day?.[0] ?? (language === "en" ? strayInEnglish(candidate) : strayInCjk(candidate));
  return words === undefined ? undefined : (clash ?? unreadWords(words));
};

const unsureSplit: Check = ({ unsure }) => (unsure === undefined ? undefined : unreadWords(unsure, "maybe title"));

/** One capital does not show where "Pulp fiction" or "Heat outdoors" ends, though an article or episodes do. */
const unsureEnd: Check = (candidate) => {
  const { title, language } = candidate;
  const [plain] = plainWords(title);
  const isOpen = language === "en" && !hasEpisodes(candidate) && /^(?!(?:The|An?|L[aeo]s?|El|I|Y) )\p{Lu}/u.test(title);
  return isOpen && plain ? unreadWords(title.slice(title.indexOf(` ${plain}`) + 1), "maybe title") : undefined;
};

/** "Scarface 1983" and "Wonder Woman 1984" end alike. */
const maybeYear: Check = ({ title }) => {
  const year = /(?<=\p{L}.* )(?<! (?:of|in) )(?:19\d\d|20[0-2]\d)$/u.exec(title)?.[0];
  return year === undefined ? undefined : unreadWords(year, "maybe year");
};

/** The first word of a sentence has a capital whoever's it is: "Left Jaws at the interval". */
const maybeOpener: Check = ({ title, start }) => {
  const words = start === 0 ? OPENERS.exec(title)?.[0] : undefined;
  return words === undefined ? undefined : unreadWords(words, "maybe title");
};

/** A sentence may have ended inside the title: "Aftersun. Absolutely". */
const maybeTwoSentences: Check = ({ title, language }) => {
  const words = language === "en" ? /(?<=[a-z]{4}\. ).+/.exec(title)?.[0] : undefined;
  return words === undefined ? undefined : unreadWords(words, "maybe title");
};

/** Someone who quotes a title before the verb hardly names another, unquoted, after it. */
const quotedElsewhere: Check = ({ title, parts }) =>
  parts.some(({ position, facts }) => position === "opening" && hasQuotation(facts.note ?? ""))
    ? unreadWords(title, "maybe title")
    : undefined;

const maybeList: Check = (candidate) =>
  hasEpisodes(candidate) || listedTitles(candidate.title).length === 0
    ? undefined
    : unreadWords(candidate.title, "maybe several");

/** With no verb, or one as loose as "caught", something else must show that anything was watched. */
const maybeNoWatch: Check = (candidate) => {
  const { title, language, parts, isListed } = candidate;
  if (hasEpisodes(candidate) || says(parts, "rating")) return undefined;
  // With no verb, the real title may be in the remark: "Rainy Sunday, so Paddington it was".
  if (!hasVerb(parts) && parts.some(({ facts }) => / (?!I\b)\p{Lu}\p{Ll}/u.test(facts.note ?? "")))
    return unreadWords(title, "maybe title");
  const isLoose = parts.some(({ facts, words }) => facts.verb && !PLAIN_VERB.test(words));
  const isChatter =
    parts.length > 0 || soundsLikeSpeech(title, language) || title.split(hasCjk(title) ? "" : " ").length > 4;
  const isUnshown = hasVerb(parts)
    ? isLoose && !hasCapital(title) && !says(parts, "where")
    : isChatter && !isListed && !(language === "en" && isTitleCase(title));
  return isUnshown ? unreadWords(title, "maybe title") : undefined;
};

/** "saw Maria at the supermarket" tells of a meeting. */
const maybeMeeting: Check = (candidate) => {
  const { title, parts } = candidate;
  const isSighting = parts.some(({ facts, words }) => facts.verb && /^(?:saw|seen|caught|看到)$/i.test(words));
  const place = parts.find(({ facts }) => facts.where);
  const isOut = place !== undefined && (place.facts.guessed || ERRAND.test(place.words)) && !CINEMA.test(place.words);
  const isNamedVenue = hasCapital(place?.words ?? "") || says(parts, "rating");
  return isSighting && isOut && !isNamedVenue && !hasEpisodes(candidate)
    ? unreadWords(title, "maybe title")
    : undefined;
};

/** The most telling cause comes first. */
const CHECKS: readonly Check[] = [
  noTitle,
  loadedRemark,
  repeats,
  misspeltDate,
  strayWords,
  unsureSplit,
  unsureEnd,
  maybeYear,
  maybeOpener,
  maybeTwoSentences,
  quotedElsewhere,
  maybeList,
  maybeNoWatch,
  maybeMeeting,
];

/** What is wrong with a sentence if this is its title, unless a catalogue knows the title. */
export const doubtAbout: Check = (candidate) => {
  if (hasQuotation(candidate.title)) return unreadWords(candidate.title, "maybe title");
  const checks = isNamedForDate(candidate) ? [unsureSplit] : CHECKS;
  return checks.reduce<Failure | undefined>((doubt, check) => doubt ?? check(candidate), undefined);
};
