import { getChanges } from "../../../services/tools/diary/get-changes.js";
import type { CliCommand } from "../command.js";
import { printTable } from "../terminal/table.js";
import { present, printNotes } from "../views/answer.js";

export const changes: CliCommand = {
  name: "changes",
  flags: ["limit", "page"],
  examples: ["", "--limit 5 --page 2"],
  run: async (session, _, flags) => {
    const { out, say } = session;
    const answer = await session.call(getChanges, flags);
    return present(session, answer, ({ changes: listed, hasMore }) => {
      const page = Number(flags.page ?? 1);
      if (listed.length === 0) return out.paragraph(say(page > 1 ? "changes.pastEnd" : "changes.empty", { page }));
      printTable(out, listed, [
        { heading: say("changes.receipt"), text: ({ receipt }) => receipt, tone: "accent" },
        { heading: say("changes.time"), text: ({ localTime }) => localTime },
        {
          heading: say("changes.change"),
          text: ({ description }) => description,
          tone: ({ undone }) => (undone ? "dim" : "plain"),
          shrinks: true,
        },
        { text: ({ undone }) => (undone ? say("changes.undone") : undefined), tone: "warn" },
      ]);
      printNotes(session, [
        ...(hasMore ? [say("history.nextPage", { page: page + 1 })] : []),
        say("changes.howToUndo"),
      ]);
    });
  },
};
