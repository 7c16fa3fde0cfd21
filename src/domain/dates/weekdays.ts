import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";
import { LIMITS, withinLength } from "../limits.js";
import type { DateFailure } from "./failure.js";
import { respelt } from "./near-miss.js";
import { tidyPhrase } from "./tidy.js";
import { CHINESE_WEEK, CHINESE_WEEKDAYS, JAPANESE_WEEKDAYS } from "./words/cjk.js";
import { WEEKDAYS } from "./words/english.js";
import { lexicon } from "./words/lexicon.js";

const GROUPS = lexicon<readonly number[]>([
  ["weekdays|weekday|weeknights|工作日|平日", [1, 2, 3, 4, 5]],
  ["weekends|weekend|周末|週末|土日", [6, 7]],
  ["daily|every day|everyday|每天|毎日", [1, 2, 3, 4, 5, 6, 7]],
]);

const BETWEEN_ITEMS = /, and |, | and |[、・/和と]/;
const BETWEEN_ENDS = / ?[-~〜] ?| to | through |至|到|から/;
const CHINESE_PREFIX = new RegExp(`^${CHINESE_WEEK}`);

const weekdayNamed = (name: string): number | undefined =>
  /^[1-7]$/.test(name)
    ? Number(name)
    : (WEEKDAYS.meaningOf(name.replace(/(?<=day)s$|\.$/, "")) ??
      CHINESE_WEEKDAYS.meaningOf(name.replace(CHINESE_PREFIX, "")) ??
      JAPANESE_WEEKDAYS.meaningOf(name.replace(/曜日?(?:まで)?$/, "")));

/** One name, or a run that may wrap round the weekend, as "fri-mon" does. */
const runOf = (text: string): readonly number[] | undefined => {
  const ends = text.split(BETWEEN_ENDS).map(weekdayNamed);
  const [first, last] = [ends[0], ends.at(-1)];
  if (ends.length > 2 || first === undefined || last === undefined) return undefined;
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => ((first - 1 + step) % 7) + 1);
};

const readPiece = (text: string): Either.Either<readonly number[], DateFailure> =>
  Either.fromNullable(GROUPS.meaningOf(text) ?? runOf(text), () => {
    const suggestion = respelt(text);
    const offers = suggestion !== undefined && runOf(suggestion) ? [suggestion] : [];
    return new InvalidInput({ reason: "weekday_unknown", params: { text }, offers });
  });

/** The weekdays named, sorted and without repeats. 1 is Monday and 7 is Sunday. */
export const readWeekdays = (items: readonly string[]): Either.Either<readonly number[], DateFailure> =>
  Either.gen(function* () {
    if (items.length === 0) return yield* Either.left(new InvalidInput({ reason: "weekdays_empty" }));
    const weekdays = new Set<number>();
    for (const item of items) {
      yield* withinLength("weekdays", item, LIMITS.datePhraseLength);
      for (const piece of tidyPhrase(item).split(BETWEEN_ITEMS)) {
        for (const weekday of yield* readPiece(piece)) weekdays.add(weekday);
      }
    }
    return [...weekdays].sort((a, b) => a - b);
  });
