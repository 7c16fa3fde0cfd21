import { ValidationError } from "../../../domain/errors.js";
import { getWatchlist } from "../../../services/tools/library/get-watchlist.js";
import { updateWatchlist } from "../../../services/tools/library/update-watchlist.js";
import { type CliCommand, type Flags, joined } from "../command.js";
import { type FlagName, TITLE_FLAGS, typedAs } from "../flags.js";
import type { Session } from "../session.js";
import { printTable } from "../terminal/table.js";
import { present, presentChange, printNotes } from "../views/answer.js";
import { codeOf, nameOf } from "../views/plays.js";

const LIST_FLAGS: readonly FlagName[] = ["genre", "maxMinutes", "limit", "page"];

const list = async (session: Session, flags: Flags): Promise<number> => {
  const { out, say, words } = session;
  return present(session, await session.call(getWatchlist, flags), ({ items, total }, notes) => {
    if (total === 0) out.paragraph(say("titles.empty"));
    printTable(out, items, [
      { heading: say("plays.title"), text: nameOf, tone: "strong", shrinks: true },
      { text: (item) => codeOf(item) ?? (item.season === undefined ? undefined : `S${item.season}`), tone: "accent" },
      { heading: say("titles.kind"), text: ({ type }) => say(`titles.${type}`) },
      {
        heading: say("next.time"),
        text: ({ runtime }) => (runtime ? words.duration(runtime) : undefined),
        alignRight: true,
      },
      { text: ({ genres, problem }) => problem ?? genres?.join(", "), tone: "dim", shrinks: true },
    ]);
    printNotes(session, notes);
  });
};

export const watchlist: CliCommand = {
  name: "watchlist",
  operands: "[add|remove] [title...]",
  flags: ["type", ...LIST_FLAGS, ...TITLE_FLAGS],
  examples: ["", "--type movie --max-minutes 100", "add The Bear", "remove Dune --year 1984"],
  run: async (session, [action, ...name], flags) => {
    const title = joined(name);
    if (action !== undefined && (title === undefined || (action !== "add" && action !== "remove"))) {
      throw session.refuse(new ValidationError({ reason: "watchlist_usage" }));
    }
    const stray = (action ? LIST_FLAGS : TITLE_FLAGS).find((flag) => flags[flag] !== undefined);
    if (stray) {
      const params = { name: typedAs(stray), command: `reeltime watchlist ${action ?? ""}`.trim() };
      throw session.refuse(new ValidationError({ reason: "unknown_option", params }));
    }
    if (action === undefined) return list(session, flags);
    return presentChange(session, await session.call(updateWatchlist, { ...flags, action, titles: [title] }));
  },
};
