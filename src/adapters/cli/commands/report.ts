import * as Effect from "effect/Effect";
import type { Failure } from "../../../domain/errors.js";
import { phrase } from "../../../domain/phrase.js";
import type { Files, WrittenFile } from "../../../services/ports/files.js";
import { reportPage, writePage } from "../../../services/report/report-page.js";
import { type CliCommand, joined, textOf } from "../command.js";
import { RANGE_FLAGS } from "../flags.js";
import { onceSettingsHold } from "../settings-guard.js";
import { present, printHeadline, printNotes } from "../views/answer.js";

const writeUnderFreeName = (html: string, number = 1): Effect.Effect<WrittenFile, Failure, Files> =>
  Effect.catchIf(
    writePage(number === 1 ? "reeltime-report.html" : `reeltime-report-${number}.html`, html),
    ({ reason }) => reason === "file_exists",
    () => writeUnderFreeName(html, number + 1),
  );

export const report: CliCommand = {
  name: "report",
  operands: "[period...]",
  flags: ["out", ...RANGE_FLAGS],
  examples: ["", "2024 -o 2024.html", "last month"],
  run: async (session, period, flags) => {
    const out = textOf(flags.out);
    const work = Effect.gen(function* () {
      const { html, history } = yield* reportPage({
        period: joined(period),
        startDate: textOf(flags.startDate),
        endDate: textOf(flags.endDate),
        timezone: textOf(flags.timezone),
      });
      const { path, bytes } = yield* out === undefined ? writeUnderFreeName(html) : writePage(out, html);
      const plays = history.summary.total_watched;
      return {
        data: { path, bytes, plays, ...history.completeness },
        notes: [phrase("notes.report_written", { path, plays }), ...history.notes],
        failure: history.failure,
      };
    });
    const answer = session.answer(await session.run(onceSettingsHold(work)));
    return present(session, answer, ({ complete }, [headline, ...notes]) => {
      printHeadline(session, headline, complete ? "ok" : "warning");
      printNotes(session, notes);
    });
  },
};
