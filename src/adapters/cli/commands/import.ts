import type { ImportData } from "../../../services/diary/import-reply.js";
import { MEDIA_SOURCES } from "../../../services/ports/configuration.js";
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
  const { out, say, words } = session;
  const linesOf = (reason: string, rows: number): string | undefined => {
    const named = problems.filter((problem) => problem.reason === reason).slice(0, LINES_NAMED);
    const lines = named.map(({ file, line }) => (file ? `${file}:${line}` : line)).join(", ");
    return lines ? say("import.lines", { lines: rows > named.length ? `${lines}, …` : lines }) : undefined;
  };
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
  const isFile = !MEDIA_SOURCES.some((source) => source === format);
  printFacts(session, [
    [say("import.format"), isFile ? format : undefined],
    [say("import.encoding"), encoding],
    [say("import.read"), listed(files?.read)],
    [say("import.used"), listed(columns?.used)],
    [say("import.ignored"), listed(columns?.ignored)],
    [say("import.rows"), isFile ? words.number(rows) : undefined],
    [say("import.dates"), firstDate && lastDate && words.dateRange(firstDate, lastDate)],
  ]);
  if (samples.length > 0) {
    printHeading(session, say("import.samples"));
    printPlays(session, samples);
  }
};

/** Shows what `run` gives and, if that is a preview and the person agrees, runs it again with `confirm`. */
export const previewThenImport = async <Data extends ImportData>(
  session: Session,
  run: (yes?: { readonly confirm: true }) => Promise<Answer<Data>>,
  listSkips: (session: Session, data: Data) => void,
): Promise<number> => {
  const { prompt, say } = session;
  const show = (answer: Answer<Data>, describesRows: boolean, hints: readonly string[] = []): number =>
    present(session, answer, (data, [headline, ...notes]) => {
      const { receipt, preview } = data;
      printHeadline(session, headline, preview ? "note" : "ok");
      if (describesRows) printFile(session, data);
      if (describesRows && data.skipped > 0) {
        printHeading(session, say("import.skipped"));
        listSkips(session, data);
      }
      printWaiting(session, data);
      printNotes(session, [...notes, ...hints, ...(receipt ? [say("undoWith", { receipt })] : [])]);
    });

  const answer = await run();
  const awaitsYes =
    answer.data?.preview && answer.data.plays + answer.data.ratings + answer.data.listed > 0 && !answer.error;
  const code = show(answer, true, awaitsYes && !prompt ? [say("import.addConfirm")] : []);
  if (!awaitsYes || !(await prompt?.confirm(say("import.confirm")))) return code;
  return show(await run({ confirm: true }), false);
};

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
  run: (session, [path], flags) =>
    previewThenImport(session, (yes) => session.call(importHistory, { ...flags, path, ...yes }, UNHURRIED), printSkips),
};
