import * as Effect from "effect/Effect";
import type { RangeWords } from "../../domain/dates/range.js";
import { itemKey } from "../../domain/diary/watch.js";
import type { Failure } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import { type Summarized, summarize } from "../../domain/summary/summarize.js";
import type { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import type { Trakt } from "../ports/trakt.js";
import { type OpenHistory, openHistory } from "./open-history.js";

export interface HistorySummary extends OpenHistory, Summarized {
  readonly username?: string;
}

export const summarizeRange = (
  words: RangeWords & { readonly timezone?: string },
): Effect.Effect<HistorySummary, Failure, Configuration | DiaryStore | Trakt> =>
  Effect.gen(function* () {
    const history = yield* openHistory(words);
    const { filter, range, view, knowsAllTime } = history;
    return yield* (yield* DiaryStore).read(({ plays, account }) => {
      const seenBefore = new Set<string>();
      if (range.from !== undefined) {
        for (const play of plays.watches({ visible: true, to: range.from - 1 })) seenBefore.add(itemKey(play));
      }
      return {
        ...history,
        ...summarize(plays.watches(filter), view, seenBefore),
        notes: [...history.notes, ...(knowsAllTime ? [] : [phrase("notes.rewatches_in_range_only")])],
        username: account?.profile.username,
      };
    });
  });
