import * as Either from "effect/Either";
import { isDatePhrase } from "../dates/grammar.js";
import { sweeps } from "../episodes/selection.js";
import type { Failure } from "../errors.js";
import { PAST_DAY } from "./date-words.js";
import { dateOrRating, rewatchUnnumbered, unreadWords } from "./failures.js";
import type { Part } from "./parts.js";
import type { Masked } from "./quotes.js";
import type { Reading } from "./reading.js";
import type { Facts } from "./rule.js";
import { selectionOf } from "./selection.js";
import { fold } from "./words.js";

/** All that a sentence says of a watch but its title. */
export type Details = Omit<Reading, "title" | "doubt">;

const EPISODE_WORD = /\b(?:episodes?|eps?|seasons?|finale|s\d+e\d+)\b|[\d一两三四五六七八九十几][集季話]|シーズン/;
/** A remark that takes back some of the episodes. */
const EXCEPTION =
  /\b(?:skip\w*|except|minus|apart from|(?:to go|left)$|not (?:the |ep|s\d))|除了|跳[过着]|还[剩差]|以外|飛ばし|残り|あと\d/;
/** With nothing else to show that it is a rating, 10/10 is as good a date. */
const ALSO_A_DATE = /^(?:10\/10|5\/5)$/;

const told = <Name extends keyof Facts>(parts: readonly Part[], name: Name): readonly NonNullable<Facts[Name]>[] =>
  parts.flatMap(({ facts }) => (facts[name] === undefined || facts[name] === null ? [] : [facts[name]]));

/** Two date phrases count only if they make one: "yesterday I saw Dune at 9pm". */
const dateOf = (parts: readonly Part[]): Either.Either<string | undefined, Failure> => {
  const phrases = [...new Set(told(parts, "when"))];
  const [first, second] = phrases;
  if (second === undefined) return Either.right(first);
  const joined = [phrases.join(" "), phrases.toReversed().join(" ")].find(isDatePhrase);
  return joined === undefined ? Either.left(unreadWords(second, "second date")) : Either.right(joined);
};

/** Remarks that follow one another keep the punctuation between them. */
const noteOf = (parts: readonly Part[], text: string): string | undefined =>
  parts
    .map(({ facts: { note }, start }, index) => {
      if (note === undefined) return "";
      const before = parts[index - 1];
      if (before?.facts.note !== undefined) return text.slice(before.end, start) + note;
      return `${told(parts.slice(0, index), "note").length > 0 ? ", " : ""}${note.replace(/^(?:and|but) /i, "")}`;
    })
    .join("") || undefined;

/** Whether the parts can all be about one watch. If not, some of them are the title's: "Freaky Friday yesterday". */
export const clashIn = (parts: readonly Part[]): Failure | undefined => {
  const date = dateOf(parts);
  if (Either.isLeft(date)) return date.left;
  const [, secondRating] = new Set(told(parts, "rating"));
  if (secondRating !== undefined) return unreadWords(parts.findLast(({ facts }) => facts.rating)?.words ?? "");
  const isSweeping = parts.some(({ facts }) => facts.numbers || facts.role || facts.finished);
  const exception = told(parts, "note").find((note) => isSweeping && EXCEPTION.test(fold(note, { simplify: true })));
  if (exception !== undefined) return unreadWords(exception);
  const buried = told(parts, "note").find((note) => PAST_DAY.test(fold(note, { simplify: true })));
  return buried !== undefined && date.right === undefined ? unreadWords(buried) : undefined;
};

export const detailsOf = (parts: readonly Part[], text: string, { restore }: Masked): Either.Either<Details, Failure> =>
  Either.gen(function* () {
    const [fault] = told(parts, "fault");
    if (fault) return yield* Either.left(fault);
    const when = yield* dateOf(parts);
    const episodes = yield* selectionOf(parts, restore);
    const note = noteOf(parts, text);
    const finished = told(parts, "finished").length > 0 || (!episodes && told(parts, "role").includes("all"));
    const rewatch = told(parts, "rewatch").length > 0;
    // "The next two" are unseen, so they cannot be the two that were watched again.
    if (episodes?.kind === "next" && parts.some(({ facts }) => facts.rewatch && facts.verb)) {
      return yield* Either.left(rewatchUnnumbered(restore(text)));
    }
    const last = parts.at(-1);
    if (last && !when && !note && ALSO_A_DATE.test(last.words) && /[\p{L}\d] $/u.test(text.slice(0, last.start))) {
      return yield* Either.left(dateOrRating(last.words));
    }

    const isShow = episodes !== undefined || (!finished && EPISODE_WORD.test(fold(note ?? "")));
    const company = told(parts, "with").flat().map(restore);
    return {
      year: told(parts, "year")[0],
      kind: told(parts, "kind")[0] ?? (isShow ? "show" : undefined),
      episodes,
      when,
      until: told(parts, "until")[0],
      finished,
      rewatch: rewatch && (episodes ? sweeps(episodes) : finished) ? true : undefined,
      rating: told(parts, "rating")[0],
      with: company.length > 0 ? company : undefined,
      where: restore(told(parts, "where").join(", ")) || undefined,
      note: note && restore(note),
    };
  });
