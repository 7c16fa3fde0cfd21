import { getHistory } from "../../../services/tools/diary/get-history.js";
import { type CliCommand, joined } from "../command.js";
import { RANGE_FLAGS } from "../flags.js";
import { present, printNotes } from "../views/answer.js";
import { printPlays, statusColumn } from "../views/plays.js";

export const history: CliCommand = {
  name: "history",
  operands: "[period...]",
  flags: [...RANGE_FLAGS, "type", "title", "search", "limit", "page"],
  examples: ["", "last week", '--from "March 1" --to yesterday --type movie', "--title Severance --limit 10 --page 2"],
  run: async (session, words, flags) => {
    const { out, say } = session;
    const answer = await session.call(getHistory, { ...flags, period: joined(words) });
    return present(session, answer, ({ plays, total, hasMore }, notes) => {
      if (total === 0) out.paragraph(say("history.empty"));
      printPlays(session, plays, statusColumn(session), {
        heading: say("plays.id"),
        text: ({ playId }) => playId?.toString(),
        tone: "dim",
        alignRight: true,
      });
      const all = session.words.plays(total);
      const count = plays.length < total ? say("history.some", { shown: plays.length, all }) : all;
      printNotes(session, [
        ...(total > 0 ? [count] : []),
        ...(hasMore ? [say("history.nextPage", { page: Number(flags.page ?? 1) + 1 })] : []),
        ...notes,
      ]);
    });
  },
};
