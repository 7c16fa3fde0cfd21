import * as Either from "effect/Either";
import type { Failure } from "../errors.js";
import { readTitleQuery } from "../titles/query.js";
import { badDate } from "./date-words.js";
import { detailsOf } from "./details.js";
import { doubtAbout } from "./doubt.js";
import { movieWithEpisodes, notAWatch, showMissing, type TakenFor, titleMissing, unreadWords } from "./failures.js";
import { namingsOf } from "./naming.js";
import { type Part, parserFor } from "./parts.js";
import { hasQuotation, type Masked } from "./quotes.js";
import type { Reading, Readings } from "./reading.js";
import type { Language } from "./rule.js";
import { UNMISTAKABLE } from "./rules/episode-numbers.js";
import { SIGNS } from "./rules/not-watches.js";
import { ANY_VERB } from "./rules/verbs.js";
import { isDangling, lacksTitle, type Split, splitsOf } from "./splits.js";
import { bare, fold, hasCapital, plainWords, withoutClosingMarks } from "./words.js";

/** The words about one watch, with their quotations masked. */
export interface Telling {
  readonly text: string;
  readonly language: Language;
  readonly masked: Masked;
  /** The words share the verb of another watch in the sentence. */
  readonly isListed?: boolean;
}

const MOST_READINGS = 5;
/** Standing alone, "4x4" and "10x10" are as likely films as episodes. */
const SIZE = /^\d{1,2} ?x ?[1-9]\d?$/;

/** A few titles hold these: "Open Season 2", "Star Wars Episode 4", "9 to 5". */
const TITLE_LIKE =
  /^(?:(?:season|series|episode) \w+|\d+x\d+|[se]\d|(?:the )?(?:next|first) .+|\d[^a-z]*|\d+ (?:to|and) \d+)$/i;

/** For the signs, a capital counts only inside a sentence, where it marks a title or a name. */
const asSpoken = (text: string, language: Language): string =>
  language === "en"
    ? text
        .replace(/(?<=^|[.!?] )[A-Z](?![A-Z])|\bI\b(?! [A-Z])/g, (capital) => capital.toLowerCase())
        .replaceAll("’", "'")
    : fold(text, { simplify: language === "zh" });

/** What the words tell of, if not a watch. */
const takenFor = ({ text, language }: Telling, split: Split | undefined): TakenFor | undefined => {
  const parts = split?.parts ?? [];
  const verb = parts.find(({ facts }) => facts.verb);
  const spoken = asSpoken(/\p{Ll}/u.test(text) ? text : text.toLowerCase(), language);
  // With no verb, "Lost S1E1, will watch more" is a watch by its numbers, and its remark is no plan.
  const isShown = parts.some(({ facts }) => facts.numbers || facts.rating);
  const remark = isShown ? parts.find(({ facts, position }) => facts.note && position === "closing") : undefined;
  const isNamed = !verb && remark && /^[,.，。、]/.test(text.slice(0, remark.start).trimEnd().slice(-1));
  const lead = spoken.slice(0, verb?.end ?? (isNamed ? remark.start : undefined));
  const scopes = { anywhere: spoken, lead, untold: verb ? "" : lead };
  const sign = SIGNS.find((each) => each.language === language && each.pattern.test(scopes[each.scope]));
  if (sign) return sign.takenFor;
  const last = parts.at(-1);
  if (last && !last.facts.note && last.position === "closing" && /[?？]/.test(text.slice(last.end))) return "question";
  const isOnlyOpinion =
    !ANY_VERB[language].test(spoken) &&
    !verb &&
    parts.some(({ facts }) => facts.note) &&
    !isShown &&
    !parts.some(({ facts }) => facts.when || facts.role);
  return isOnlyOpinion ? "other" : undefined;
};

/** The error for a title that holds episodes and, after them, words that no rule reads. */
const leftOver = (title: string, language: Language): Failure => {
  const from = Math.max(fold(title).search(UNMISTAKABLE), 0);
  const numbers = parserFor(title, language)
    .partsAt(from, "closing")
    .find(({ facts }) => facts.numbers);
  const words = withoutClosingMarks(bare(title.slice(numbers?.end))) || title;
  return badDate(words) ?? unreadWords(words);
};

const readSplit = (
  split: Split,
  { text, language, masked, isListed }: Telling,
): Either.Either<readonly Reading[], Failure> =>
  Either.gen(function* () {
    const sentence = masked.restore(text);
    const named = [...split.parts, ...(split.titleParts ?? [])].some(({ facts }) => facts.numbers || facts.role);
    if (lacksTitle(split) && !SIZE.test(split.title)) {
      const isEpisodes = split.titleParts?.some(({ facts }) => facts.numbers || facts.role || facts.fault);
      if (isEpisodes || (split.titleParts?.length === 0 && named)) return yield* Either.left(showMissing(sentence));
      if (split.titleParts?.length === 0) return yield* Either.left(titleMissing(sentence));
    }
    if (UNMISTAKABLE.test(fold(split.title))) return yield* Either.left(split.clash ?? leftOver(split.title, language));
    const details = yield* detailsOf(split.parts, text, masked);
    if (details.kind === "movie" && details.episodes) return yield* Either.left(movieWithEpisodes(sentence));
    const isLikelyShow = details.kind === undefined && split.parts.some(({ facts }) => facts.likelyShow);
    const kinds = isLikelyShow ? (["show", "movie"] as const) : [details.kind];
    const namings = kinds.flatMap((kind) => namingsOf(split.title).map((naming) => ({ ...naming, kind })));
    return yield* Either.all(
      namings.map(({ title, kind, year = details.year }) =>
        Either.map(readTitleQuery("title", masked.inside(title) ?? masked.restore(title), { year }), (query) => ({
          ...details,
          kind,
          title: query.name,
          year: query.year,
          doubt: SIZE.test(title)
            ? showMissing(title)
            : doubtAbout(split, withoutMarks(title, masked), { language, when: details.when, isListed }),
        })),
      ),
    );
  });

const withoutMarks = (title: string, masked: Masked): string => (masked.inside(title) ? title.charAt(0) : title);

/** Parts that no title holds when their case sets them apart, as in "Heat last night" and "Heat, 8/10". */
const isSetApart = ({ facts, words }: Part, title: string): boolean => {
  if (facts.verb || (facts.numbers && !TITLE_LIKE.test(words)) || (facts.rating && /[/★⭐分点星]/.test(words)))
    return true;
  const isTold =
    facts.when ||
    facts.with ||
    facts.rating ||
    facts.rewatch ||
    facts.role ||
    facts.numbers ||
    /^\D/.test(facts.note ?? "");
  return Boolean(isTold) && hasCapital(title) && !hasCapital(words) && plainWords(words).length > 0;
};

/** Whether a split that gives the title more or fewer words than the likeliest is worth a search. */
const isRival = (later: Split, first: Split): boolean => {
  const [end, firstEnd] = [later.start + later.title.length, first.start + first.title.length];
  if (isDangling(later.title) || (first.title.length === 1 && hasQuotation(first.title))) return false;
  if (later.start >= firstEnd || end <= first.start) return lacksTitle(first);
  return first.parts
    .filter((part) => part.start < end && part.end > later.start)
    .every(
      (part) =>
        first.unsure !== undefined ||
        (part.end > end
          ? (part.facts.when && !part.words.endsWith(" ago")) || part.facts.with
          : !isSetApart(part, first.title)),
    );
};

/** The verb may open a title: "Saw II", "I Saw the TV Glow". */
const sawSplits = ({ text }: Telling): { readonly first: readonly Split[]; readonly last: readonly Split[] } => {
  const isSequel = /^saw (?:[ivx]+|\d|3d)(?: |$)/i.test(text);
  if (!isSequel && !/^(?:I )?Saw\b/.test(text)) return { first: [], last: [] };
  const titled = splitsOf(`seen ${text}`, "en")
    .slice(0, 1)
    .map((split) => ({
      ...split,
      start: 0,
      parts: split.parts.map((part) => ({ ...part, start: part.start - 5, end: part.end - 5 })),
    }));
  return /^Saw(?: (?:[IVX]+|3D)(?: |$)|$)/.test(text) ? { first: titled, last: [] } : { first: [], last: titled };
};

/** The likeliest split, unless its episodes are bad and may be a title's words: "the movie Star Wars Episode 4", "Transylvania 6-5000". */
const givingWay = (likeliest: Split, splits: readonly Split[], telling: Telling): Split => {
  const isMovie = likeliest.parts.some(({ facts }) => facts.kind === "movie");
  const mayBeTitle = likeliest.parts.some(({ facts }) => facts.kind === "show" || (facts.numbers && facts.guessed));
  const rivals = splits.filter(({ start }) =>
    isMovie ? start === likeliest.start : mayBeTitle && start <= likeliest.start,
  );
  return rivals.find((split) => Either.isRight(readSplit(split, telling))) ?? likeliest;
};

export interface ReadWatch {
  readonly readings: Readings;
  /** The split behind the first reading. */
  readonly split: Split;
}

export const readWatch = (telling: Telling): Either.Either<ReadWatch, Failure> =>
  Either.gen(function* () {
    const sentence = telling.masked.restore(telling.text);
    const saw = sawSplits(telling);
    const splits = [...saw.first, ...splitsOf(telling.text, telling.language), ...saw.last];
    const [likeliest] = splits;
    const other = takenFor(telling, likeliest);
    if (other) return yield* Either.left(notAWatch(sentence, other));
    if (!likeliest) return yield* Either.left(titleMissing(sentence));

    const split = givingWay(likeliest, splits, telling);
    const fault = Either.getOrUndefined(Either.flip(readSplit(likeliest, telling)));
    const [read, ...named] = yield* readSplit(split, telling);
    const first = read && fault && fault.reason !== "sentence_movie_with_episodes" ? { ...read, doubt: fault } : read;
    if (!first) return yield* Either.left(titleMissing(sentence));
    const later = splits
      .filter(
        (each) => each !== split && (saw.last.includes(each) || saw.first.includes(split) || isRival(each, split)),
      )
      .sort((a, b) => Math.abs(a.title.length - split.title.length) - Math.abs(b.title.length - split.title.length))
      .slice(0, 2 * MOST_READINGS)
      .flatMap((each) => Either.getOrElse(readSplit(each, telling), () => []));
    const all = [first, ...named, ...later];
    const keys = all.map(({ title, year, kind }) => JSON.stringify([title, year, kind]));
    const distinct = all.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
    return { split, readings: [first, ...distinct.slice(1, MOST_READINGS)] };
  });
