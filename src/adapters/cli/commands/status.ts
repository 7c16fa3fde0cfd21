import { ValidationError } from "../../../domain/errors.js";
import { STATUSES } from "../../../domain/watch-next/status.js";
import { updateShow } from "../../../services/tools/library/update-show.js";
import { type CliCommand, joined } from "../command.js";
import { TITLE_FLAGS } from "../flags.js";
import { presentChange } from "../views/answer.js";

export const status: CliCommand = {
  name: "status",
  operands: "<show...>",
  flags: TITLE_FLAGS,
  examples: ["Lost dropped", "The Bear paused", "Breaking Bad rewatching", "Doctor Who watching --year 2005"],
  run: async (session, words, flags) => {
    const wanted = STATUSES.find((name) => name === words.at(-1)?.toLowerCase());
    const showName = joined(words.slice(0, -1));
    if (!wanted || showName === undefined) {
      const params = { statuses: STATUSES.join(", ") };
      throw session.refuse(new ValidationError({ reason: "status_comes_last", params }));
    }
    return presentChange(session, await session.call(updateShow, { ...flags, showName, status: wanted }));
  },
};
