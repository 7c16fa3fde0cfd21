import { addAbortSignal } from "node:stream";
import { text } from "node:stream/consumers";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { ValidationError } from "../../../domain/errors.js";
import { failureReply } from "../../edge/call.js";
import type { CliCommand } from "../command.js";
import { UNHURRIED } from "../session.js";
import { present } from "../views/answer.js";

export const call: CliCommand = {
  name: "call",
  operands: "<tool> [json]",
  flags: [],
  examples: [
    `search_show '{"query": "Dune"}'`,
    `TIME_CALCULATOR '{"operation": "add", "days": [1, 7, 30]}'`,
    "bulk_log - < films.json",
  ],
  run: async (session, [tool = "", json = "{}"]) => {
    const { app, host } = session;
    const { signal, stdin } = host;
    const args = Schema.decodeOption(Schema.parseJson())(
      json === "-" ? await text(addAbortSignal(signal, stdin)) : json,
    );
    const reply = Option.isSome(args)
      ? await app.call(tool, args.value, { signal, ...UNHURRIED })
      : failureReply(tool, new ValidationError({ reason: "arguments_not_json" }), app.texts);
    return present(session, reply);
  },
};
