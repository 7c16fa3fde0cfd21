import type { ImportData } from "../../../services/diary/import-reply.js";
import { importHistory } from "../../../services/tools/diary/import-history.js";
import type { CliCommand } from "../command.js";
import { type Answer, type Session, UNHURRIED } from "../session.js";
import { printTable } from "../terminal/table.js";
import { present, printHeadline, printNotes } from "../views/answer.js";
import { printFacts, printHeading } from "../views/facts.js";
import { printPlays } from "../views/plays.js";
import { printWaiting } from "../views/waiting.js";

const LINES_NAMED = 5;

const printSkips = (session: Session, { skippedByReason, problems }: ImportData): void => {
  if (skippedByReason.length === 0) return;
  const { out, say, words } = session;
  const linesOf = (reason: string, rows: number): string | undefined => {
    const named = problems.filter((problem) => problem.reason === reason).slice(0, LINES_NAMED);
    const lines = named.map(({ file, line }) => (file ? `${file}:${line}` : line)).join(", ");
    return lines ? say("import.lines", { lines: rows > named.length ? `${lines}, …` : lines }) : undefined;
  };
  printHeading(session, say("import.skipped"));
  printTable(out, skippedByReason, [
    { text: ({ rows }) => words.number(rows), alignRight: true },
    { text: ({ message }) => message },
    { text: ({ reason, rows }) => linesOf(reason, rows), tone: "dim", shrinks: true },
  ]);
};

const printFile = (session: Session, data: ImportData): void => {
  const { say, words } = session;
  const { format, encoding, columns, files, rows, firstDate, lastDate, samples = [] } = data;
  const listed = (names: readonly string[] = []): string | undefined => names.join(", ") || undefined;
  printFacts(session, [
    [say("import.format"), format],
    [say("import.encoding"), encoding],
    [say("import.read"), listed(files?.read)],
    [say("import.used"), listed(columns?.used)],
    [say("import.ignored"), listed(columns?.ignored)],
    [say("import.rows"), words.number(rows)],
    [say("import.dates"), firstDate && lastDate && words.dateRange(firstDate, lastDate)],
  ]);
  if (samples.length > 0) {
    printHeading(session, say("import.samples"));
    printPlays(session, samples);
  }
  printSkips(session, data);
};

interface Showing {
  /** False once a preview has done so. */
  readonly describesFile?: boolean;
  readonly hints?: readonly string[];
}

const show = (session: Session, answer: Answer<ImportData>, { describesFile = true, hints = [] }: Showing): number =>
  present(session, answer, (data, [headline, ...notes]) => {
    const { receipt, preview } = data;
    printHeadline(session, headline, preview ? "note" : "ok");
    if (describesFile) printFile(session, data);
    printWaiting(session, data);
    printNotes(session, [...notes, ...hints, ...(receipt ? [session.say("undoWith", { receipt })] : [])]);
  });

export const importCommand: CliCommand = {
  name: "import",
  operands: "<file>",
  flags: ["confirm", "dateOrder", "profile", "columns", "encoding", "sheet", "watchlist", "timezone"],
  examples: [
    "NetflixViewingHistory.csv",
    "letterboxd.zip --confirm",
    "films.csv --date-order dmy",
    'films.xlsx --columns "date=Seen,ignore=Shelf"',
  ],
  run: async (session, [path], flags) => {
    const { prompt, say } = session;
    const answer = await session.call(importHistory, { ...flags, path }, UNHURRIED);
    const awaitsYes =
      answer.data?.preview && answer.data.plays + answer.data.ratings + answer.data.listed > 0 && !answer.error;
    const code = show(session, answer, { hints: awaitsYes && !prompt ? [say("import.addConfirm")] : [] });
    if (!awaitsYes || !(await prompt?.confirm(say("import.confirm")))) return code;
    const imported = await session.call(importHistory, { ...flags, path, confirm: true }, UNHURRIED);
    return show(session, imported, { describesFile: false });
  },
};
