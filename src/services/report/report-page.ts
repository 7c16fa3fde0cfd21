import * as Effect from "effect/Effect";
import { localDay } from "../../domain/dates/calendar-day.js";
import type { RangeWords } from "../../domain/dates/range.js";
import { titleKey } from "../../domain/diary/watch.js";
import type { Failure } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { readDiary } from "../call/call.js";
import { type HistorySummary, summarizeRange } from "../diary/history.js";
import { viewPlay } from "../diary/play-view.js";
import { Files, type WrittenFile } from "../ports/files.js";
import { Texts } from "../ports/texts.js";
import type { AnyWork } from "../services.js";
import type { Report } from "./page.js";

type Words = RangeWords & { readonly timezone?: string };

const NOTES_SHOWN = 6;
const NOTES_READ = 1_000;

export const readReport = (words: Words): AnyWork<HistorySummary & Report> =>
  Effect.gen(function* () {
    const [history, texts] = [yield* summarizeRange(words), yield* Texts];
    const { view, completeness, notes } = history;
    const [why] = completeness.complete ? [] : notes;
    return { ...history, today: localDay(view.now, view.zone), incomplete: why && texts.say(why).trim() };
  });

/** The summary of a range, and the page that shows it. */
export const reportPage = (words: Words): AnyWork<{ readonly html: string; readonly history: HistorySummary }> =>
  Effect.gen(function* () {
    const history = yield* readReport(words);
    // Loaded late, so that it is no part of the server's start.
    const { renderReport } = yield* Effect.promise(() => import("./page.js"));
    const { filter, view } = history;
    const more = yield* readDiary(({ plays }) => {
      const ids = plays.annotated(filter, ({ note }) => note !== undefined);
      const latest = plays.select({ ids }, { order: "last_watched", limit: NOTES_READ });
      // Every episode of one log carries the same note.
      const byNote = groupBy(latest, ({ title, note }) => `${titleKey(title)} ${note}`);
      const noted = [...byNote.values()].slice(0, NOTES_SHOWN).flatMap((same) => same.slice(0, 1));
      return {
        noted: noted.map((play) => viewPlay(play, view.zone)),
        creditsTvmaze: plays.totals(filter).some(({ title }) => title.ids.tvmaze !== undefined),
      };
    });
    return { history, html: renderReport({ ...history, ...more }, yield* Texts) };
  });

export const writePage = (path: string, html: string): Effect.Effect<WrittenFile, Failure, Files> =>
  Effect.flatMap(Files, ({ writeNew }) => writeNew(path, [html]));
