import * as Either from "effect/Either";
import { isDatePhrase } from "../dates/grammar.js";
import { sweeps } from "../episodes/selection.js";
import type { Failure } from "../errors.js";
import { PAST_DAY } from "./date-words.js";
import { dateOrRating, rewatchUnnumbered, unreadWords } from "./failures.js";
import { type Part, says } from "./parts.js";
import type { Masked } from "./quotes.js";
import type { Reading } from "./reading.js";
import type { Facts } from "./rule.js";
import { LOADED_REMARKS, OTHERS_SCORE, type Stake } from "./rules/loaded-remarks.js";
import { selectionOf } from "./selection.js";
import { fold } from "./words.js";

/** All that a sentence says of a watch but its title. */
export type Details = Omit<Reading, "title" | "doubt">;

const EPISODE_WORD = /\b(?:episodes?|eps?|seasons?|finale|s\d+e\d+)\b|[\d一两三四五六七八九十几][集季話]|シーズン/;
const NUMBERED_EPISODE = /\b(?:s\d+ ?e|ep ?)\d/;
/** Before a watch these say when it was. After one they are mostly about the film. */
const OCCASION =
  /christmas|halloween|thanksgiving|easter|new year|birthday|as a kid|in (?:school|college)|生日|过年|[春秋诞]节|国庆|[寒暑]假|[小学中]时候?|クリスマス|正月|お盆|[夏冬春]休み/;
const COMPARES =
  /\b(?:than|since|best|worst|recently|(?:last|first) (?:time|saw|seen|watched))\b|上一?[次回]|第一次|前回|初めて|比|最|より|一番|以来|[雨暇休]/;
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

/** Whether the part is a remark with words that may change the watch, such as a day or "except the finale". */
const isLoaded = ({ facts: { note }, rule, position }: Part, parts: readonly Part[]): boolean => {
  if (note === undefined) return false;
  const words = fold(note, { simplify: rule.language === "zh" }).replace(/^(?:and|but) /, "");
  // Beside a date, "best since last year" is harmless, and "or Monday" is not.
  const day = PAST_DAY.exec(words);
  if (day && !(says(parts, "when") && COMPARES.test(words))) return true;
  if (position !== "closing" && OCCASION.test(words) && !says(parts, "when")) return true;
  if (NUMBERED_EPISODE.test(words) && !says(parts, "numbers", "role", "finished")) return true;
  const atStake: Readonly<Record<Stake, boolean>> = {
    watch: position === "closing",
    episodes: says(parts, "numbers", "role", "finished"),
    rating: !says(parts, "rating") && !OTHERS_SCORE.test(words),
  };
  return LOADED_REMARKS.some(
    ({ stake, language, pattern }) => language === rule.language && atStake[stake] && pattern.test(words),
  );
};

/** Whether the parts can all be about one watch. If not, some of them are the title's: "Freaky Friday yesterday". */
export const clashIn = (parts: readonly Part[]): Failure | undefined => {
  const date = dateOf(parts);
  if (Either.isLeft(date)) return date.left;
  const [, secondRating] = new Set(told(parts, "rating"));
  if (secondRating !== undefined) return unreadWords(parts.findLast(({ facts }) => facts.rating)?.words ?? "");
  const remark = parts.find((part) => isLoaded(part, parts));
  return remark && unreadWords(remark.words, "loaded remark");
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
