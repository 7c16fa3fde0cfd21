import { ValidationError } from "../../../domain/errors.js";
import { MOST_PLAYS_LISTED } from "../../../services/diary/play-view.js";
import { editHistory } from "../../../services/tools/diary/edit-history.js";
import { type CliCommand, type Flags, listOf } from "../command.js";
import { ANNOTATION_FLAGS, type FlagName, TITLE_FLAGS, typedAs } from "../flags.js";
import { UNHURRIED } from "../session.js";
import { presentChange } from "../views/answer.js";
import { printPlays, statusColumn } from "../views/plays.js";

/** The options say what is to be done. */
const FLAGS_OF: Readonly<Record<string, readonly FlagName[]>> = {
  remove: ["remove"],
  move: ["watchedAt"],
  correct: ["title", "type", "season", "episode", ...TITLE_FLAGS],
  annotate: ANNOTATION_FLAGS,
};

const actionOf = (flags: Flags): string | ValidationError => {
  const [first, second] = Object.entries(FLAGS_OF).flatMap(([action, names]) => {
    const flag = names.find((name) => flags[name] !== undefined);
    return flag ? { action, flag } : [];
  });
  if (!first) return new ValidationError({ reason: "edit_needs_option" });
  if (!second) return first.action;
  const params = { name: typedAs(second.flag), other: typedAs(first.flag) };
  return new ValidationError({ reason: "conflicting_arguments", params });
};

/** An id such as `12`, or a run such as `12-15`. */
const idsIn = (word: string): readonly number[] | undefined => {
  const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(word.normalize("NFKC")) ?? [];
  const length = Number(last) - Number(first) + 1;
  return length >= 1 && length <= MOST_PLAYS_LISTED
    ? Array.from({ length }, (_, index) => Number(first) + index)
    : undefined;
};

export const edit: CliCommand = {
  name: "edit",
  operands: "<ids...>",
  flags: [...Object.values(FLAGS_OF).flat(), "timezone"],
  examples: ["12 --year 1984", "12-14 --date tuesday", '12 --with "my sister" --note "Loud"', "12 --remove"],
  run: async (session, ids, flags) => {
    const action = actionOf(flags);
    if (typeof action !== "string") throw session.refuse(action);
    const { remove: _, ...given } = flags;
    const playIds = ids
      .flatMap((id) => listOf(id) ?? [])
      .flatMap((word) => {
        const run = idsIn(word);
        if (run) return run;
        throw session.refuse(
          new ValidationError({ reason: "not_play_ids", params: { word, limit: MOST_PLAYS_LISTED } }),
        );
      });
    const args = { ...given, action, playIds, with: listOf(flags.with), tags: listOf(flags.tags) };
    return presentChange(session, await session.call(editHistory, args, UNHURRIED), (data) => {
      printPlays(session, data.removed);
      printPlays(session, data.corrected ?? data.annotated ?? data.moved, statusColumn(session));
    });
  },
};
