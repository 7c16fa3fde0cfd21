import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { RangeWords } from "../../domain/dates/range.js";
import type { Failure } from "../../domain/errors.js";
import { type HistorySummary, summarizeRange } from "../diary/history.js";
import { Files, type WrittenFile } from "../ports/files.js";
import { Texts } from "../ports/texts.js";
import type { AnyWork } from "../services.js";

/** The summary of a range, and the page that shows it. */
export const reportPage = (
  words: RangeWords & { readonly timezone?: string },
): AnyWork<{ readonly html: string; readonly history: HistorySummary }> =>
  Effect.gen(function* () {
    const [history, texts] = [yield* summarizeRange(words), yield* Texts];
    // Loaded late, so that it is no part of the server's start.
    const { renderReport } = yield* Effect.promise(() => import("./page.js"));
    const { view, completeness, notes } = history;
    const [why] = completeness.complete ? [] : notes;
    const today = localDay(view.now, view.zone);
    return { history, html: renderReport({ ...history, today, incomplete: why && texts.say(why).trim() }, texts) };
  });

export const writePage = (path: string, html: string): Effect.Effect<WrittenFile, Failure, Files> =>
  Effect.flatMap(Files, ({ writeNew }) => writeNew(path, [html]));
