import type { TitleOption } from "../../../domain/titles/title.js";
import type { ErrorReport } from "../../../services/ports/texts.js";
import { optionLabels } from "../../edge/option-labels.js";
import { exitCodeOf } from "../exit-codes.js";
import { typedAs } from "../flags.js";
import type { Answer, Session } from "../session.js";
import type { Screen } from "../terminal/screen.js";
import { printTable } from "../terminal/table.js";
import { printableJson } from "../terminal/text.js";

export type Verdict = "ok" | "note" | "warning" | "failed";

const MARKS = { ok: ["good", "✓"], note: ["dim", "·"], warning: ["warn", "!"], failed: ["bad", "✗"] } as const;

export const mark = (screen: Screen, verdict: Verdict): string => {
  const [tone, sign] = MARKS[verdict];
  return `${screen.paint(tone, sign)} `;
};

export const printHeadline = ({ out }: Session, text: string | undefined, verdict: Verdict = "ok"): void => {
  if (text !== undefined) out.paragraph(text, "strong", mark(out, verdict));
  out.gap();
};

export const printNotes = ({ out }: Session, notes: readonly string[]): void => {
  out.gap();
  for (const note of notes) out.paragraph(note, "dim");
};

/** Each title beside the words that choose it. */
export const printOptions = (session: Session, screen: Screen, options: readonly TitleOption[], lead = ""): void => {
  const labels = optionLabels(options, session.app.texts);
  const flagFor = ({ traktId, tmdbId, id }: TitleOption): string => {
    const [argument, value] = Object.entries({ traktId, tmdbId }).find(([, given]) => given) ?? ["id", id];
    return `${typedAs(argument)} ${value}`;
  };
  printTable(
    screen,
    [...options.entries()],
    [
      { text: ([index]) => labels[index], shrinks: true },
      { text: ([, option]) => lead + flagFor(option), tone: "accent" },
    ],
  );
};

const printError = (session: Session, error: ErrorReport & { readonly options?: readonly TitleOption[] }): void => {
  const { err } = session;
  err.paragraph(error.message, "strong", error.options ? `${err.paint("warn", "?")} ` : mark(err, "failed"));
  if (error.options) printOptions(session, err, error.options);
  for (const suggestion of error.suggestions ?? []) err.paragraph(suggestion, "plain", `  ${err.paint("dim", "→")} `);
};

/** Prints a reply, as JSON or through `view`, and gives its exit code. A failure may have data beside it. */
export const present = <Data>(
  session: Session,
  { body, data, message = "", error }: Answer<Data>,
  view?: (data: Data, notes: readonly string[]) => void,
): number => {
  const { out } = session;
  if (session.json) {
    out.write(`${printableJson(body, out.isTerminal ? 2 : 0)}\n`);
    return exitCodeOf(error);
  }
  const notes = message.split("\n").flatMap((note) => note.trim() || []);
  if (data !== undefined) view?.(data, notes);
  if (error) printError(session, error);
  return exitCodeOf(error);
};

/** Prints the reply to a change: what was done, anything that `view` adds, and how to take it back. */
export const presentChange = <Data extends { readonly receipt?: string }>(
  session: Session,
  answer: Answer<Data>,
  view?: (data: Data) => void,
): number =>
  present(session, answer, (data, [headline, ...notes]) => {
    const { receipt } = data;
    printHeadline(session, headline, receipt ? "ok" : "note");
    view?.(data);
    printNotes(session, [...notes, ...(receipt ? [session.say("undoWith", { receipt })] : [])]);
  });
