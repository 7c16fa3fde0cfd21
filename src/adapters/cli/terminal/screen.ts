import type { CliHost, Output } from "../host.js";
import { printable, widthOf, wrapped } from "./text.js";

export type Tone = "plain" | "strong" | "dim" | "accent" | "good" | "warn" | "bad";

const CODES: Readonly<Record<Tone, number>> = { plain: 0, strong: 1, dim: 2, bad: 31, good: 32, warn: 33, accent: 36 };

/** One output stream. `paint` and `paragraph` make any text safe to print; `line` and `write` take it as it is. */
export interface Screen {
  readonly isTerminal: boolean;
  /** Infinite when piped, so that nothing is cut or wrapped. */
  readonly width: number;
  readonly paint: (tone: Tone, text: string) => string;
  readonly write: (text: string) => void;
  readonly line: (painted: string) => void;
  /** Wraps the text, and hangs it beside `lead`, which is already painted. */
  readonly paragraph: (text: string, tone?: Tone, lead?: string) => void;
  /** An empty line, if there turn out to be lines both before and after it. */
  readonly gap: () => void;
  /** Waits for everything to be written. Gives the system's code if it could not be. */
  readonly flush: () => Promise<string | undefined>;
}

const NARROWEST_TEXT = 20;

export const createScreen = (stream: Output, env: CliHost["env"]): Screen => {
  const isTerminal = stream.isTTY === true && env.TERM !== "dumb";
  const hasColour = isTerminal && !env.NO_COLOR;
  const width = (isTerminal && stream.columns) || Number.POSITIVE_INFINITY;
  let position: "top" | "after line" | "after gap" = "top";
  let written = Promise.resolve();
  let failure: string | undefined;

  // A write's callback hears of its failure. Without a listener the same error would end the process.
  stream.on("error", () => {});
  const write = (text: string): void => {
    written = new Promise((resolve) => {
      stream.write(text, (error) => {
        if (error) failure ??= "code" in error ? String(error.code) : error.name;
        resolve();
      });
    });
  };

  const paint: Screen["paint"] = (tone, text) =>
    hasColour && tone !== "plain" && text !== "" ? `\x1b[${CODES[tone]}m${printable(text)}\x1b[0m` : printable(text);

  const line = (painted: string): void => {
    write(`${position === "after gap" ? "\n" : ""}${painted}\n`);
    position = "after line";
  };

  return {
    isTerminal,
    width,
    paint,
    write,
    line,
    paragraph: (text, tone = "plain", lead = "") => {
      const indent = widthOf(lead);
      wrapped(printable(text), Math.max(NARROWEST_TEXT, width - indent)).forEach((part, index) => {
        line((index === 0 ? lead : " ".repeat(indent)) + paint(tone, part));
      });
    },
    gap: () => {
      if (position === "after line") position = "after gap";
    },
    flush: async () => {
      await written;
      // A reader that has seen enough, such as `head`, is no failure.
      return failure === "EPIPE" ? undefined : failure;
    },
  };
};
