import { type Command, CommanderError } from "commander";
import { ValidationError } from "../../domain/errors.js";
import { nearestName, shortened } from "../edge/nearest-name.js";
import { createProgram, type Invocation } from "./program.js";
import type { Session } from "./session.js";

const unknownCommand = (name: string, program: Command): ValidationError => {
  const names = program.commands.map((known) => known.name());
  return new ValidationError({ reason: "unknown_command", params: { name }, offers: nearestName(name, names) });
};

const mistake = ({ code, message }: CommanderError, program: Command): ValidationError => {
  const command = program.commands.find((known) => known.name() === program.args[0]);
  // Commander names the offending word only in its English message. A value after `=` may be a secret.
  const name = shortened(/'([^'=]*)/.exec(message)?.[1] ?? "");
  const params = { name, command: command ? `reeltime ${command.name()}` : "reeltime" };
  if (code === "commander.unknownCommand") return unknownCommand(name, program);
  if (code === "commander.unknownOption") {
    const flags = (command ?? program).options.flatMap(({ long }) => long ?? []);
    return new ValidationError({ reason: "unknown_option", params, offers: nearestName(name, flags) });
  }
  if (code === "commander.missingArgument") return new ValidationError({ reason: "operand_missing", params });
  if (code === "commander.optionMissingArgument") return new ValidationError({ reason: "option_needs_value", params });
  return new ValidationError({ reason: "too_many_operands", params });
};

/** Gives nothing if help or the version was all that was asked for. Throws a `ReeltimeError` for a mistake. */
export const parseArguments = (session: Session, argv: readonly string[]): Invocation | undefined => {
  let invocation: Invocation | undefined;
  const program = createProgram(session, argv, (chosen) => {
    invocation = chosen;
  });
  try {
    program.parse(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    if (error.code !== "commander.help") throw session.refuse(mistake(error, program));
    // What is left is no command at all, or help on one that does not exist.
    const [, topic = "help"] = program.args;
    if (topic !== "help") throw session.refuse(unknownCommand(shortened(topic), program));
    program.outputHelp();
  }
  return invocation;
};
