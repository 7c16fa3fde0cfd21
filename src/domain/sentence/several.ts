import * as Either from "effect/Either";
import { listedTitles } from "./lists.js";
import { namingsOf } from "./naming.js";
import { hasVerb } from "./parts.js";
import { hasQuotation } from "./quotes.js";
import type { Reading, Readings } from "./reading.js";
import type { Facts, Language } from "./rule.js";
import { soundsLikeSpeech } from "./rules/remarks.js";
import { lacksTitle, type Split, splitsOf } from "./splits.js";
import { type ReadWatch, readWatch, type Telling } from "./watch.js";
import { bare, fold, isTitleCase } from "./words.js";

/** Each joint costs a reading of the words on both sides, so only this many are tried. */
const MOST_JOINTS = 20;
const LONGEST_WATCH = 300;

/** What may stand between two watches. The group `sure` holds the words that hardly stand anywhere else. */
const JOINTS: Readonly<Record<Language, RegExp>> = {
  en: /[,.;]? (?<sure>(?:and )?(?:then|(?<=\. )Then|[Aa]fter that|[Aa]fterwards),?|followed by|plus|and also|as well as) |(?<!between(?: \S+){1,4})[,;]? (?:and|&|\+) (?!finished (?:it|the whole|on) )|[,.;!] /g,
  zh: /[,;。 ]?(?<sure>然后|接着|之后|随后|还有|以及)|[,;。!、]| (?=[^a-z\d])|(?<=[^,;。!、 ])(?=[又再还也]看了|再看)|(?<=[集季])和/g,
  ja: /[、。 ]?(?<sure>それから|その後に?|そのあとに?|続けて|続いて)、?|(?<next>の(?:後|あと|次)に、?)|[、。!]|(?<=[見観]て(?!も)(?:から)?|[見観]た(?:後|あと)に?)(?![、。いるたなまおかきみし後あ])|(?<=話)と(?![第\d])/g,
};

const says = ({ parts }: Split, ...names: readonly (keyof Facts)[]): boolean =>
  parts.some(({ facts }) => names.some((name) => facts[name] !== undefined));

/** Episodes and a date with no show are more of the last one: "S1E1 on Monday and S1E2 on Tuesday". */
const isMoreEpisodes = (split: Split): boolean => {
  const all = [...split.parts, ...(split.titleParts ?? [])];
  return lacksTitle(split) && all.some(({ facts }) => facts.when) && all.some(({ facts }) => facts.numbers);
};

/** A Chinese or Japanese remark often holds the verb again, so its title needs more to show it: a date, を, "also". */
const hasOwnVerb = (split: Split, language: Language): boolean => {
  const { parts, title } = split;
  if (language === "en") return parts.some(({ facts, position }) => facts.verb && position === "opening");
  const isMarked = parts.some(({ words }) => /^(?:[をも又再还還也]|[晚早]上|[上中下]午)/.test(words));
  return hasVerb(parts) && (isMarked || hasQuotation(title) || says(split, "when", "numbers", "role"));
};

const isWatchOfItsOwn = (left: ReadWatch, right: ReadWatch, joint: RegExpExecArray, language: Language): boolean => {
  const [{ title, doubt }] = right.readings;
  const isNamed = hasQuotation(right.split.title) || (language === "en" && isTitleCase(title));
  if (
    lacksTitle(left.split) ||
    lacksTitle(right.split) ||
    (right.split.titleParts && !hasVerb(right.split.parts)) ||
    (!isNamed && soundsLikeSpeech(title, language) && !says(right.split, "numbers", "verb"))
  )
    return false;
  if (
    doubt &&
    (hasVerb(right.split.parts)
      ? doubt.reason !== "sentence_has_unread_words"
      : !isNamed && !joint.groups?.sure && !says(right.split, "when"))
  )
    return false;
  if (/^\p{Lu}/u.test(right.split.parts.find(({ facts }) => facts.verb)?.words ?? "") && !/[.!]/.test(joint[0]))
    return false;
  // "episodes 2, 3 and 4" goes on with its numbers.
  if (/^\d{1,3}$/.test(title) && says(left.split, "numbers") && !says(right.split, "numbers")) return false;
  if (left.readings[0].doubt?.reason === "sentence_lacks_title") return false;
  const isTold = hasVerb(left.split.parts) || says(left.split, "numbers", "rating");
  if (joint.groups?.sure || joint.groups?.next)
    return isTold || (language === "ja" && !says(left.split, "note") && joint.groups.next !== undefined);
  if (!isTold)
    return (
      says(left.split, "when") &&
      says(right.split, "when") &&
      !soundsLikeSpeech(left.split.title, language) &&
      !says(left.split, "note")
    );
  if (hasOwnVerb(right.split, language) || (joint[0] === "" && hasVerb(right.split.parts))) return true;
  const isClosed =
    left.split.parts.some(
      ({ facts, position }) => position !== "opening" && (facts.when || facts.numbers || facts.role || facts.rating),
    ) ||
    (language !== "en" && says(left.split, "when") && says(right.split, "when"));
  if (!isClosed)
    return (
      language === "en" &&
      says(left.split, "when") &&
      right.split.parts[0]?.position === "opening" &&
      says(right.split, "when")
    );
  return says(right.split, "when", "numbers", "role", "rating") || (isNamed && /and|&|\+/.test(joint[0]));
};

/** The words about each watch that a sentence tells of. */
export const tellingsOf = (sentence: Telling): readonly Telling[] => {
  const { text, language } = sentence;
  const searched = language === "en" ? text : fold(text, { simplify: language === "zh" });
  const joints = [...searched.matchAll(JOINTS[language])].slice(0, MOST_JOINTS);
  const between = (start: number, end?: number): Telling => ({ ...sentence, text: bare(text.slice(start, end)) });
  const tellings: Telling[] = [];
  let [start, show] = [0, ""];
  for (const [index, joint] of joints.entries()) {
    if (joint.index - start > LONGEST_WATCH) break;
    const after = joint.index + joint[0].length;
    const withShow = (telling: Telling): Telling => ({ ...telling, text: show + telling.text });
    const left = Either.getOrUndefined(readWatch(withShow(between(start, joint.index))));
    if (!left) continue;
    // A date or a company may stand between the joint and the verb, with a comma of its own.
    const peeks = [1, 2].map((ahead) =>
      between(after, Math.min(joints[index + ahead]?.index ?? text.length, after + LONGEST_WATCH)),
    );
    const [near] = peeks.map((peek) => splitsOf(peek.text, language)[0]);
    const isMore =
      near !== undefined && isMoreEpisodes(near) && says(left.split, "when") && says(left.split, "numbers");
    const right = Either.getOrUndefined(
      readWatch(
        peeks[
          near && lacksTitle(near) && near.titleParts?.every(({ facts }) => facts.when) && language !== "en" ? 1 : 0
        ] ?? sentence,
      ),
    );
    if (!isMore && !(right && isWatchOfItsOwn(left, right, joint, language))) continue;
    tellings.push(withShow(between(start, joint.index)));
    [start, show] = [after, isMore ? `${left.split.title} ` : ""];
  }
  const all = [...tellings, { ...sentence, text: show + between(start).text }];
  return all.map((telling) => ({ ...telling, isListed: all.length > 1 }));
};

/** "Heat and Alien" as two watches, for when the sentence says that it is a list or no catalogue knows the whole. */
export const listedWatches = (
  { doubt: _, year, ...reading }: Reading,
  titles: readonly string[],
): readonly Readings[] =>
  titles.map((typed, index) => {
    const [named = { title: typed }] = namingsOf(typed);
    // A year after the list is the last title's.
    return [{ ...reading, title: named.title, year: named.year ?? (index === titles.length - 1 ? year : undefined) }];
  });

/** A list is sure when its titles are quoted, or the sentence calls it one. */
export const sureList = ({ split }: ReadWatch): readonly string[] | undefined => {
  const [titles] = listedTitles(split.title);
  return says(split, "several") || titles?.every((title) => title.length === 1 && hasQuotation(title))
    ? titles
    : undefined;
};

/** After "Heat yesterday morning", "Alien in the evening" is yesterday's too. */
const TIME_ONLY =
  /^(?:(?:in the|at|(?:later )?that) (?:morning|afternoon|evening|night|noon|midnight|\d.*)|[早晚]上|[上中下]午|傍晚|夜里|半夜|朝|昼|夕方|夜|深夜|午[前後])(?:\d.*)?$/i;

const namesDay = ({ when }: Reading): boolean => when !== undefined && !TIME_ONLY.test(when);

/** A watch with no date shares that of the one before it, or else after it, and with it the company and the place. */
export const withSharedDetails = (watches: readonly Readings[]): readonly Readings[] =>
  watches.map((readings, index) => {
    const others = [...watches.slice(0, index).reverse(), ...watches.slice(index + 1)].map(([first]) => first);
    const source = others.find(namesDay) ?? others[0];
    if (namesDay(readings[0]) || source === undefined || (readings[0].when && !namesDay(source))) return readings;
    const shared = (reading: Reading): Reading => ({
      ...reading,
      when: source.when,
      until: source.until,
      with: reading.with ?? source.with,
      where: reading.where ?? source.where,
    });
    return [shared(readings[0]), ...readings.slice(1).map(shared)];
  });
