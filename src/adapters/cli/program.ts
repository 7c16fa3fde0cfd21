import { Command, type HelpConfiguration, Option } from "commander";
import type { KeyIn } from "../../domain/phrase.js";
import { VERSION } from "../../services/version.js";
import type { CliCommand, Flags } from "./command.js";
import { COMMAND_GROUPS } from "./commands/all.js";
import { type FlagName, flagUsage } from "./flags.js";
import type { Session } from "./session.js";
import { widthOf, wrapped } from "./terminal/text.js";

/** A command with what was typed for it. */
export interface Invocation {
  readonly command: CliCommand;
  readonly operands: readonly string[];
  readonly flags: Flags;
}

const EXAMPLES = ['log "watched Breaking Bad S1E1-3 last night"', "summary this year", "demo", "help log"];
const PIPED_HELP_WIDTH = 100;
const HEADINGS: Readonly<Record<string, KeyIn<"cli">>> = { "Usage:": "help.usage", "Options:": "help.options" };

const helpStyle = ({ out, say }: Session): HelpConfiguration => ({
  displayWidth: widthOf,
  boxWrap: (text, width) => wrapped(text, width).join("\n"),
  subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/ ?\[options\] ?/, "")}`.trim(),
  styleTitle: (title) => out.paint("strong", HEADINGS[title] ? say(HEADINGS[title]) : title),
  styleOptionTerm: (term) => out.paint("accent", term),
  styleSubcommandTerm: (term) => out.paint("accent", term),
});

const examplesText = ({ out, say }: Session, examples: readonly string[]): string =>
  [`\n${out.paint("strong", say("help.examples"))}`, ...examples.map((line) => `  reeltime ${line}`.trimEnd())].join(
    "\n",
  );

/** Gives a listed command its flags, its own help and its action. */
const completeCommand = (
  session: Session,
  parser: Command,
  command: CliCommand,
  chosen: (it: Invocation) => void,
): void => {
  const { app } = session;
  const say = (name: string): string => app.texts.say({ key: `cli.${name}` });
  const { name, examples } = command;
  const optionFor = (flag: FlagName): Option => {
    const own = `commands.${name}.flags.${flag}`;
    return new Option(flagUsage(flag), say(app.texts.has(`cli.${own}`) ? own : `flags.${flag}`));
  };
  const options = command.flags.map((flag) => [flag, optionFor(flag)] as const);
  parser.description(say(`commands.${name}.description`)).action(() => {
    const given = options.flatMap(([flag, option]) => {
      const value: unknown = parser.getOptionValue(option.attributeName());
      return typeof value === "string" || value === true ? [[flag, value] as const] : [];
    });
    chosen({ command, operands: parser.args, flags: Object.fromEntries(given) });
  });
  for (const [, option] of options) parser.addOption(option);
  parser.addOption(optionFor("json"));
  const lines = examples.map((example) => `${name} ${example}`);
  if (lines.length > 0) parser.addHelpText("after", examplesText(session, lines));
};

/** The parser. It prints help and the version itself, and throws a `CommanderError` where it would have exited. */
export const createProgram = (
  session: Session,
  argv: readonly string[],
  chosen: (invocation: Invocation) => void,
): Command => {
  const { out, say } = session;
  const program = new Command("reeltime")
    .description(say("help.about"))
    .version(VERSION, "-v, --version", say("help.version"))
    .helpOption("-h, --help", say("help.help"))
    .addOption(new Option(flagUsage("json")).hideHelp())
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp(helpStyle(session))
    .configureOutput({
      writeOut: out.write,
      // Mistakes are reported in the user's language instead.
      writeErr: () => {},
      getOutHelpWidth: () => (Number.isFinite(out.width) ? out.width : PIPED_HELP_WIDTH),
      // The screen has decided already.
      getOutHasColors: () => true,
    });
  for (const [group, commands] of Object.entries(COMMAND_GROUPS)) {
    program.commandsGroup(session.app.texts.say({ key: `cli.groups.${group}` }));
    for (const command of commands) {
      const { name, operands = "" } = command;
      const summary = session.app.texts.say({ key: `cli.commands.${name}.summary` });
      const parser = program.command(`${name} ${operands}`.trim()).summary(summary);
      // Wording every command's flags would slow each start.
      if (argv.includes(name)) completeCommand(session, parser, command, chosen);
    }
  }
  return program
    .helpCommand("help [command]", say("help.helpCommand"))
    .addHelpText("after", examplesText(session, EXAMPLES));
};
