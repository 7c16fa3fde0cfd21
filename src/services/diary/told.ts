import * as Effect from "effect/Effect";
import { listedTitles } from "../../domain/sentence/lists.js";
import type { Reading, Readings } from "../../domain/sentence/reading.js";
import { readWatches } from "../../domain/sentence/sentence.js";
import { listedWatches } from "../../domain/sentence/several.js";
import { spellingKey } from "../../domain/titles/name-key.js";
import { queryOf } from "../../domain/titles/readings.js";
import { readDiary, type Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import type { Catalogue } from "../ports/catalogues.js";
import { rationed } from "../titles/ration.js";
import { matchContext, searchFor } from "../titles/search.js";

// What the diary and the catalogue can tell about a sentence whose words leave its titles in doubt.

const isUnsure = ({ doubt }: Reading): boolean => /^sentence_(?:titles?|year)_unsure$/.test(doubt?.wording ?? "");

/** A title that the diary already holds needs no quotes the second time. */
const knownToDiary = (readings: Readings): Work<Reading | undefined> =>
  readDiary(({ titles }) =>
    readings
      .toSorted((a, b) => b.title.length - a.title.length)
      .find((reading) =>
        titles.watched(queryOf(reading)).some(({ name }) => spellingKey(name) === spellingKey(reading.title)),
      ),
  );

/** The titles in "Heat and Alien", if the catalogue knows each of them and not the whole. */
const knownList = Effect.fnUntraced(function* (catalogue: Catalogue, whole: Reading) {
  const context = yield* matchContext;
  const known = new Map<string, boolean>();
  const knows = Effect.fnUntraced(function* (reading: Reading) {
    if (!known.has(reading.title)) {
      // The second search is for "&" in place of "and".
      const match = yield* searchFor(rationed(catalogue, 2, []), queryOf(reading), context);
      known.set(reading.title, match.kind !== "none");
    }
    return known.get(reading.title) === true;
  });
  if (yield* knows(whole)) return undefined;
  // Fewest titles first, or "Heat and Pride and Prejudice" would be three films.
  for (const titles of listedTitles(whole.title).toReversed()) {
    const watches = listedWatches(whole, titles);
    if (yield* Effect.every(watches, ([reading]) => knows(reading))) return watches;
  }
  return undefined;
});

/** The watches behind one set of readings: itself, or one for each title of a list. */
const settleWatch: (readings: Readings) => Work<readonly Readings[]> = Effect.fn("settleWatch")(function* (readings) {
  const [first] = readings;
  if (!isUnsure(first)) return [readings];
  const known = yield* knownToDiary(readings);
  if (known) return [[{ ...known, doubt: undefined }, ...readings.filter((reading) => reading !== known)]];
  // In lower case the likeliest reading of "heat, alien and jaws" leaves two titles to a remark.
  const list = readings.find(({ doubt }) => doubt?.wording === "sentence_titles_unsure");
  if (!list || (list !== first && first.note === undefined)) return [readings];
  return (yield* tryCatalogue(list.kind, (catalogue) => knownList(catalogue, list))) ?? [readings];
});

/** The watches that a sentence tells of, each with its readings. */
export const watchesIn = (text: string): Work<readonly Readings[]> =>
  Effect.gen(function* () {
    return (yield* Effect.forEach(yield* readWatches(text), settleWatch)).flat();
  });
