import { upNext } from "../../../services/tools/library/up-next.js";
import { type CliCommand, joined } from "../command.js";
import { UNHURRIED } from "../session.js";
import { printTable } from "../terminal/table.js";
import { present, printNotes } from "../views/answer.js";
import { codeOf, nameOf } from "../views/plays.js";

export const next: CliCommand = {
  name: "next",
  operands: "[show...]",
  flags: ["limit", "year", "traktId", "tmdbId", "id"],
  examples: ["", "Severance", "Doctor Who --year 2005"],
  run: async (session, name, flags) => {
    const { out, say, words } = session;
    const answer = await session.call(upNext, { ...flags, showName: joined(name) }, UNHURRIED);
    return present(session, answer, ({ shows, lastSeen = [] }, notes) => {
      printTable(out, shows, [
        { heading: say("next.show"), text: nameOf, tone: "strong", shrinks: true },
        { heading: say("next.episode"), text: (show) => codeOf(show.next), tone: "accent" },
        { text: (show) => show.next.title, shrinks: true },
        { heading: say("next.left"), text: ({ episodesLeft }) => words.number(episodesLeft), alignRight: true },
        {
          heading: say("next.time"),
          text: ({ minutesLeft, estimatedRuntimes }) => (estimatedRuntimes ? "~" : "") + words.duration(minutesLeft),
          tone: "dim",
          alignRight: true,
        },
      ]);
      if (shows.length > 0 && lastSeen.length > 0) out.gap();
      printTable(out, lastSeen, [
        { heading: say("next.show"), text: nameOf, tone: "strong", shrinks: true },
        { heading: say("next.lastSeen"), text: (show) => codeOf(show) || show.episodeTitle, tone: "accent" },
      ]);
      // With no show to list, the first note is the answer.
      const [verdict, ...others] = notes;
      if (shows.length === 0 && verdict) out.paragraph(verdict);
      printNotes(session, shows.length === 0 ? others : notes);
    });
  },
};
