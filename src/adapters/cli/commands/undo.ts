import { undoLog } from "../../../services/tools/diary/undo-log.js";
import type { CliCommand } from "../command.js";
import { UNHURRIED } from "../session.js";
import { present, printHeadline, printNotes } from "../views/answer.js";
import { printPlays } from "../views/plays.js";

const MOST_SHOWN = 25;

export const undo: CliCommand = {
  name: "undo",
  operands: "[receipt]",
  flags: [],
  examples: ["", "import-7"],
  run: async (session, [receipt]) =>
    present(session, await session.call(undoLog, { receipt }, UNHURRIED), (data, [headline, ...notes]) => {
      const unlisted = data.removed.movies + data.removed.episodes - MOST_SHOWN;
      printHeadline(session, headline, data.alreadyUndone ? "note" : "ok");
      printPlays(session, data.plays.slice(0, MOST_SHOWN));
      printNotes(session, [...(unlisted > 0 ? [session.say("andMore", { more: unlisted })] : []), ...notes]);
    }),
};
