import * as Either from "effect/Either";
import { type Failure, ValidationError } from "../errors.js";
import { LIMITS, withinLength } from "../limits.js";
import { tidy } from "../text.js";
import { validateNonEmpty } from "../titles/query.js";
import { titleMissing, unreadWords } from "./failures.js";
import { languageOf } from "./grammar.js";
import { tellingsOf } from "./joints.js";
import { pairedRatings } from "./paired-ratings.js";
import { type Masked, maskQuotations } from "./quotes.js";
import type { Reading, Readings } from "./reading.js";
import { sureList, unreadDay, withSharedDetails } from "./several.js";
import { readWatch } from "./watch.js";
import { bare, withoutFullStop } from "./words.js";

/** A show and its episode as a file is named: Peaky.Blinders.S03E02. */
const FILE_NAME = /(?<![^ ])(?:[a-z\d']{1,30}[._]){1,10}s\d{1,2}e\d{1,3}/gi;

/** The failure with the quotations, and not their stand-ins, among the words that it shows. */
const withQuotations = (failure: Failure, { restore }: Masked): Failure => {
  const { reason, wording, params } = failure;
  return params?.words === undefined
    ? failure
    : new ValidationError({ reason, wording, params: { words: restore(String(params.words)) } });
};

const mapReadings = ([first, ...later]: Readings, change: (reading: Reading) => Reading): Readings => [
  change(first),
  ...later.map(change),
];

/**
 * The watches that a sentence tells of, such as "watched Heat with Sam on Monday, then Lost S1E1-3", each with its
 * readings. Later readings mostly give more of the sentence to the title, for a catalogue to confirm.
 */
export const readWatches = (text: string): Either.Either<readonly [Readings, ...Readings[]], Failure> =>
  Either.gen(function* () {
    const sentence = tidy(yield* validateNonEmpty("text", yield* withinLength("text", text, LIMITS.sentenceLength)));
    const masked = maskQuotations(sentence.replace(FILE_NAME, (name) => name.replace(/[._]/g, " ")));
    // Capitals throughout tell nothing of where the title ends.
    const said = /^(?=.*\b(?:WATCHED|FINISHED|BINGED|SAW \w{4}))\P{Ll}*$/u.test(masked.text)
      ? masked.text.toLowerCase()
      : masked.text;
    const language = languageOf(masked.text);
    const paired = pairedRatings(withoutFullStop(said), language);
    const whole = { text: paired?.text ?? withoutFullStop(said), language, masked };
    const read = yield* Either.mapLeft(Either.all(tellingsOf(whole).map(readWatch)), (failure) =>
      withQuotations(failure, masked),
    );
    const watches = read.flatMap((watch) => sureList(watch, whole, !!paired && read.length === 1) ?? [watch.readings]);
    if (paired && watches.length !== paired.ratings.length)
      return yield* Either.left(unreadWords(masked.restore(bare(said.slice(paired.text.length))), "loaded remark"));
    const undated = unreadDay(watches);
    if (undated) return yield* Either.left(withQuotations(undated, masked));
    const [first, ...others] = withSharedDetails(watches).map((readings, index) =>
      mapReadings(readings, (reading) => ({
        ...reading,
        rating: paired?.ratings[index] ?? reading.rating,
        doubt: reading.doubt && withQuotations(reading.doubt, masked),
      })),
    );
    return first ? [first, ...others] : yield* Either.left(titleMissing(sentence));
  });
