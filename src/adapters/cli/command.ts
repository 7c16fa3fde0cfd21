import type { FlagName } from "./flags.js";
import type { Session } from "./session.js";

/** The options that were given. Values stay text: the tools read and check them. */
export type Flags = Readonly<Partial<Record<FlagName, string | true>>>;

/** A command, declared once. Its texts are `cli.commands.<name>.summary` and `.description`. */
export interface CliCommand {
  readonly name: string;
  /** Such as `<file>` or `[period...]`. */
  readonly operands?: string;
  readonly flags: readonly FlagName[];
  /** What follows `reeltime <name>` in each example. */
  readonly examples: readonly string[];
  /** Gives the exit code, or rejects with a `ReeltimeError`. */
  readonly run: (session: Session, operands: readonly string[], flags: Flags) => Promise<number>;
}

/** Words that were typed with or without quotes, as one text. */
export const joined = (words: readonly string[]): string | undefined =>
  words.length > 0 ? words.join(" ") : undefined;

export const textOf = (flag: string | true | undefined): string | undefined => (flag === true ? undefined : flag);

/** A list that was typed with commas. */
export const listOf = (flag: string | true | undefined): readonly string[] | undefined =>
  textOf(flag)
    ?.split(/[,，、]/)
    .flatMap((item) => item.trim() || []);
