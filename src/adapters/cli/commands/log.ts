import type { LogData } from "../../../services/diary/log-reply.js";
import { conflict } from "../../../services/tools/arguments.js";
import { logText } from "../../../services/tools/diary/log-text.js";
import { type CliCommand, joined, listOf } from "../command.js";
import { ANNOTATION_FLAGS, typedAs } from "../flags.js";
import type { Answer, Session } from "../session.js";
import { present, printHeadline, printNotes, printOptions } from "../views/answer.js";
import { printPlays, statusColumn } from "../views/plays.js";

interface Showing {
  /** False once a preview has done so. */
  readonly listsPlays?: boolean;
  readonly hints?: readonly string[];
}

const show = (session: Session, answer: Answer<LogData>, { listsPlays = true, hints = [] }: Showing = {}): number =>
  present(session, answer, ({ logged, preview, receipt, hasMore, question }, [headline, ...notes]) => {
    const { say } = session;
    const isDone = logged.length > 0 && !preview;
    printHeadline(session, headline, isDone ? "ok" : "note");
    if (listsPlays) printPlays(session, logged, statusColumn(session));
    if (question) {
      const lead = question.playId === undefined ? "" : `reeltime sync ${typedAs("playId")} ${question.playId} `;
      session.out.gap();
      session.out.paragraph(question.message, "strong", `${session.out.paint("warn", "?")} `);
      printOptions(session, session.out, question.options, lead);
    }
    printNotes(session, [
      ...(listsPlays && hasMore ? [say("plays.cut")] : []),
      ...notes,
      ...hints,
      ...(receipt ? [say("undoWith", { receipt })] : []),
    ]);
  });

export const log: CliCommand = {
  name: "log",
  operands: "<sentence...>",
  flags: [
    "preview",
    "yes",
    "allowDuplicates",
    "type",
    "year",
    "traktId",
    "tmdbId",
    "id",
    "timezone",
    "rating",
    ...ANNOTATION_FLAGS,
  ],
  examples: [
    '"watched Breaking Bad S1E1-3 last night"',
    "saw Dune yesterday --year 2021",
    '"finished Severance season 1 last weekend" --preview',
    '"finished Sherlock" --yes',
  ],
  run: async (session, words, { yes, ...flags }) => {
    const { prompt, say } = session;
    if (yes && flags.preview) throw session.refuse(conflict("yes", "preview"));
    const args = { ...flags, text: joined(words), with: listOf(flags.with), tags: listOf(flags.tags) };
    const answer = await session.call(logText, yes ? { ...args, preview: false } : args);

    // A whole show comes back as a preview that nobody asked for.
    const awaitsYes = !flags.preview && answer.data?.preview && answer.data.logged.length > 0 && !answer.error;
    if (!awaitsYes) return show(session, answer);
    const code = show(session, answer, { hints: prompt ? [] : [say("log.addYes")] });
    if (!(await prompt?.confirm(say("log.confirm")))) return code;
    return show(session, await session.call(logText, { ...args, preview: false }), { listsPlays: false });
  },
};
