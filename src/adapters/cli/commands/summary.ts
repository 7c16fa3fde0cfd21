import { periodName } from "../../../services/report/period.js";
import { summarizeHistory } from "../../../services/tools/diary/summarize-history.js";
import { type CliCommand, joined } from "../command.js";
import { RANGE_FLAGS } from "../flags.js";
import { UNHURRIED } from "../session.js";
import { present, printNotes } from "../views/answer.js";
import { printSummary } from "../views/summary.js";

export const summary: CliCommand = {
  name: "summary",
  operands: "[period...]",
  flags: RANGE_FLAGS,
  examples: ["", "this year", '"January 2025" --json'],
  run: async (session, period, flags) => {
    const { out, words } = session;
    const answer = await session.call(summarizeHistory, { ...flags, period: joined(period) }, UNHURRIED);
    return present(session, answer, (data, notes) => {
      const range = periodName({ firstDay: data.startDate, lastDay: data.endDate }, words);
      out.paragraph(`${range} · ${words.plays(data.total_watched)}`, "strong");
      out.gap();
      printSummary(session, data);
      // With no runtime at all, no hours are shown and there is nothing to qualify.
      const unmeasured = data.total_minutes > 0 ? data.plays_without_runtime : 0;
      printNotes(session, [
        ...(unmeasured > 0 ? [words.say("noRuntime", { plays: words.plays(unmeasured) })] : []),
        ...notes,
      ]);
    });
  },
};
