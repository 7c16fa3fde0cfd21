import { createInterface, type Interface } from "node:readline";
import type { TitleOption } from "../../../domain/titles/title.js";
import type { Translator } from "../../../services/ports/texts.js";
import { optionLabels } from "../../edge/option-labels.js";
import type { CliHost } from "../host.js";
import type { Screen } from "./screen.js";
import { printTable } from "./table.js";

/** Questions for a person at a terminal. */
export interface Prompt {
  /** Only a yes is a yes. */
  readonly confirm: (question: string) => Promise<boolean>;
  /** Gives nothing for an empty line. The same question is put only once. */
  readonly choose: (question: string, options: readonly TitleOption[]) => Promise<TitleOption | undefined>;
  readonly close: () => void;
}

export const createPrompt = ({ stdin, signal }: CliHost, screen: Screen, texts: Translator): Prompt => {
  let reader: Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  let lastQuestion: Promise<unknown> = Promise.resolve();
  const answers = new Map<string, Promise<TitleOption | undefined>>();

  const readLine = async (prompt: string): Promise<string> => {
    signal.throwIfAborted();
    // The terminal keeps its own line editing, so Ctrl-C stays an ordinary signal.
    reader ??= createInterface({ input: stdin, terminal: false, signal });
    lines ??= reader[Symbol.asyncIterator]();
    screen.write(`${screen.paint("strong", prompt)} `);
    const line = await lines.next();
    signal.throwIfAborted();
    if (line.done) screen.write("\n");
    // An input method may type full-width digits and letters.
    return line.done ? "" : line.value.normalize("NFKC").trim();
  };

  const pick: Prompt["choose"] = async (question, options) => {
    screen.paragraph(question.trim(), "strong", `${screen.paint("warn", "?")} `);
    printTable(
      screen,
      [...optionLabels(options, texts).entries()],
      [
        { text: ([index]) => String(index + 1), tone: "accent", alignRight: true },
        { text: ([, label]) => label, shrinks: true },
      ],
    );
    for (;;) {
      const answer = await readLine(texts.say({ key: "cli.prompt.number", params: { last: options.length } }));
      const chosen = /^\d+$/.test(answer) ? options[Number(answer) - 1] : undefined;
      if (chosen || answer === "") {
        screen.write("\n");
        return chosen;
      }
    }
  };

  return {
    confirm: async (question) => {
      screen.write("\n");
      const answer = await readLine(`${question} [y/N]`);
      screen.write("\n");
      return /^(y|yes|是|はい)$/i.test(answer);
    },
    choose: (question, options) => {
      const key = JSON.stringify(options);
      // Titles are looked up side by side, and their questions take turns.
      const answer = answers.get(key) ?? lastQuestion.then(() => pick(question, options));
      answers.set(key, answer);
      lastQuestion = answer;
      return answer;
    },
    close: () => reader?.close(),
  };
};
