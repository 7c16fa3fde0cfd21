import type { PullData } from "../../../services/diary/pull-history.js";
import { pullHistory } from "../../../services/tools/diary/pull-history.js";
import type { CliCommand } from "../command.js";
import { type Session, UNHURRIED } from "../session.js";
import { printTable } from "../terminal/table.js";
import { previewThenImport } from "./import.js";

const ITEMS_NAMED = 10;
/** Every later pull has some of these, and nobody need look into them. */
const ROUTINE = ["duplicate", "pulled_before"];

const printSkips = ({ out, words }: Session, { skippedByReason, problems }: PullData): void => {
  for (const { reason, rows, message } of skippedByReason) {
    const named = problems.filter((problem) => problem.reason === reason && !ROUTINE.includes(reason));
    out.paragraph(message, "plain", `  ${words.number(rows)}  `);
    printTable(out, named.slice(-ITEMS_NAMED), [
      { text: ({ date = "" }) => `   ${date}`, tone: "dim" },
      { text: ({ item }) => item, tone: "dim", shrinks: true },
    ]);
  }
};

export const pull: CliCommand = {
  name: "pull",
  operands: "[jellyfin|plex]",
  flags: ["confirm", "startDate"],
  examples: ["", "jellyfin --confirm", "plex --from 2024-01-01"],
  run: (session, [source], flags) =>
    previewThenImport(session, (yes) => session.call(pullHistory, { ...flags, source, ...yes }, UNHURRIED), printSkips),
};
