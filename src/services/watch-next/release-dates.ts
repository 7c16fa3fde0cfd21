import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { addDays, localDay } from "../../domain/dates/calendar-day.js";
import type { Mark } from "../../domain/diary/mark.js";
import type { StorageError } from "../../domain/errors.js";
import type { Title } from "../../domain/titles/title.js";
import { Caller } from "../ports/caller.js";
import { DiaryStore } from "../ports/diary-store.js";
import { type Catalogue, consult } from "../titles/catalogue.js";
import { CONCURRENT_LISTS, canLookUp } from "./episode-lists.js";

export interface ListedFilm {
  readonly film: Title;
  /** Its date was due to be read again, which could not be done. */
  readonly isOutdated: boolean;
}

const LONGEST_DELAY_DAYS = 365;

/** A film that was not out when it was listed may have been dated, brought forward or put off since. */
const mayHaveMoved = ({ title: { released }, markedAt }: Mark, now: number): boolean =>
  released === undefined ||
  (released >= localDay(markedAt, "UTC") && released >= addDays(localDay(now, "UTC"), -LONGEST_DELAY_DAYS));

/** The films of these watchlist entries, with their release dates as the catalogue has them now. */
export const withCurrentDates = (
  catalogue: Catalogue,
  listed: readonly Mark[],
): Effect.Effect<readonly ListedFilm[], StorageError, DiaryStore> =>
  Effect.forEach(
    listed,
    (mark) =>
      Effect.gen(function* () {
        const [film, now] = [mark.title, yield* Clock.currentTimeMillis];
        if (!canLookUp(catalogue.source, film) || !mayHaveMoved(mark, now)) return { film, isOutdated: false };
        if (now >= (yield* Caller).deadline) return { film, isOutdated: true };
        const found = yield* consult(catalogue, (source) => source.find("movie", film.ids));
        if (!found) return { film, isOutdated: catalogue.failure !== undefined };
        yield* (yield* DiaryStore).write(({ titles }) => titles.refresh(found.title));
        return { film: found.title, isOutdated: false };
      }),
    { concurrency: CONCURRENT_LISTS },
  );
