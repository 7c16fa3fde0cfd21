import { getTitles } from "../../../services/tools/diary/get-titles.js";
import { type CliCommand, joined } from "../command.js";
import { RANGE_FLAGS } from "../flags.js";
import { UNHURRIED } from "../session.js";
import { printTable } from "../terminal/table.js";
import { present, printNotes } from "../views/answer.js";
import { codeOf, nameOf } from "../views/plays.js";

export const titles: CliCommand = {
  name: "titles",
  operands: "[title...]",
  flags: ["type", "status", "genre", "minRating", "sort", "period", ...RANGE_FLAGS, "limit", "page"],
  examples: ["", "Heat", "--status unfinished", "--period 2024 --type movie --sort rating"],
  run: async (session, name, flags) => {
    const { out, say, words } = session;
    const answer = await session.call(getTitles, { ...flags, title: joined(name) }, UNHURRIED);
    return present(session, answer, ({ titles: listed, total }, notes) => {
      if (total === 0) out.paragraph(say("titles.empty"));
      printTable(out, listed, [
        { heading: say("plays.title"), text: nameOf, tone: "strong", shrinks: true },
        { heading: say("titles.rating"), text: ({ rating }) => rating?.toString(), tone: "accent", alignRight: true },
        { heading: say("titles.plays"), text: ({ plays }) => words.number(plays), alignRight: true },
        {
          heading: say("next.time"),
          text: ({ minutes }) => (minutes > 0 ? words.duration(minutes) : undefined),
          tone: "dim",
          alignRight: true,
        },
        {
          heading: say("next.lastSeen"),
          text: ({ lastWatched }) => (lastWatched === "unknown" ? say("plays.undated") : lastWatched),
        },
        { heading: say("titles.status"), text: ({ status }) => status && say(`titles.statuses.${status}`) },
        { heading: say("titles.furthest"), text: ({ furthest }) => furthest, tone: "accent" },
        { heading: say("titles.missing"), text: ({ missing }) => missing, tone: "warn", shrinks: true },
      ]);
      const parts = listed.flatMap(({ partRatings = [], ...title }) =>
        partRatings.map((part) => `${nameOf(title)} ${codeOf(part) ?? `S${part.season ?? "?"}`}: ${part.rating}/10`),
      );
      printNotes(session, [...parts, ...notes]);
    });
  },
};
