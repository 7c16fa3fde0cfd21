import { restoreDiary } from "../../../services/doctor/restore.js";
import type { CliCommand } from "../command.js";
import { printTable } from "../terminal/table.js";
import { present, printHeadline, printNotes } from "../views/answer.js";

export const restore: CliCommand = {
  name: "restore",
  operands: "[backup]",
  flags: ["confirm"],
  examples: ["", "--confirm", "4-2025-01-15T120000Z-import.db --confirm"],
  run: async (session, [name], flags) => {
    const { out, say, words } = session;
    const answer = session.answer(await session.run(restoreDiary(name, flags.confirm === true)));
    return present(session, answer, ({ backups, restored }, [headline, ...notes]) => {
      if (!answer.error) printHeadline(session, headline, restored ? "ok" : "note");
      printTable(out, backups, [
        { text: (backup) => backup.name, tone: "accent" },
        { text: ({ occasion }) => say(`restore.occasions.${occasion}`), tone: "dim", shrinks: true },
        {
          text: ({ plays }) => (plays === undefined ? say("restore.damaged") : words.plays(plays)),
          tone: ({ sound }) => (sound ? "plain" : "bad"),
          alignRight: true,
        },
      ]);
      printNotes(session, notes);
    });
  },
};
