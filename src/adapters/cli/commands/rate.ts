import { ValidationError } from "../../../domain/errors.js";
import { rate as rateTool } from "../../../services/tools/library/rate.js";
import { type CliCommand, joined } from "../command.js";
import { TITLE_FLAGS } from "../flags.js";
import { presentChange } from "../views/answer.js";

export const rate: CliCommand = {
  name: "rate",
  operands: "<title...>",
  flags: ["season", "episode", "type", ...TITLE_FLAGS],
  examples: ["Heat 9", "Blade Runner 2049 8/10", "Severance 10 --season 1 --episode 9", "Heat 0"],
  run: async (session, words, flags) => {
    const rating = /^(10|\d)(?:\/10)?$/.exec(words.at(-1)?.normalize("NFKC") ?? "")?.[1];
    const title = joined(words.slice(0, -1));
    if (rating === undefined || title === undefined) {
      throw session.refuse(new ValidationError({ reason: "rating_comes_last" }));
    }
    return presentChange(session, await session.call(rateTool, { ...flags, title, rating }));
  },
};
