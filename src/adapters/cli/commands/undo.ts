import { undoLog } from "../../../services/tools/diary/undo-log.js";
import type { CliCommand } from "../command.js";
import { UNHURRIED } from "../session.js";
import { present, printHeadline, printNotes } from "../views/answer.js";
import { printPlays } from "../views/plays.js";

const MOST_SHOWN = 25;

export const undo: CliCommand = {
  name: "undo",
  operands: "[receipt]",
  flags: ["latest"],
  examples: ["", "import-7", "--latest"],
  run: async (session, [receipt], flags) =>
    present(session, await session.call(undoLog, { ...flags, receipt }, UNHURRIED), (data, [headline, ...notes]) => {
      const { say } = session;
      const unlisted = data.removed.movies + data.removed.episodes - MOST_SHOWN;
      printHeadline(session, headline, data.alreadyUndone ? "note" : "ok");
      printPlays(session, (data.plays.length > 0 ? data.plays : data.restored).slice(0, MOST_SHOWN));
      printNotes(session, [
        ...(unlisted > 0 ? [say("andMore", { more: unlisted })] : []),
        ...notes,
        ...(data.undoReceipt ? [say("redoWith", { receipt: data.undoReceipt })] : []),
      ]);
    }),
};
