import * as Schema from "effect/Schema";
import type { Failure } from "../../domain/errors.js";
import type { KeyIn, Params } from "../../domain/phrase.js";
import type { Outcome } from "../../services/call/call.js";
import { createWording, type Wording } from "../../services/report/wording.js";
import type { AnyWork } from "../../services/services.js";
import type { Tool } from "../../services/tools/tool.js";
import type { App } from "../edge/app.js";
import { type CallOptions, type Reply, toReply } from "../edge/call.js";
import { ReeltimeError } from "../edge/reeltime-error.js";
import type { CliHost } from "./host.js";
import { createProgressBar } from "./terminal/progress.js";
import { createPrompt, type Prompt } from "./terminal/prompt.js";
import { createScreen, type Screen } from "./terminal/screen.js";

/** A reply whose data has its type. */
export interface Answer<Data> extends Reply {
  readonly data?: Data;
}

type Patience = Pick<CallOptions, "budgetMs">;

/** Nobody times out at a terminal, so long work runs to its end. */
export const UNHURRIED: Patience = { budgetMs: Number.POSITIVE_INFINITY };

/** One run of one command. */
export interface Session {
  readonly host: CliHost;
  readonly app: App;
  readonly json: boolean;
  readonly out: Screen;
  readonly err: Screen;
  /** Missing when there is nobody to ask. */
  readonly prompt?: Prompt;
  /** The text at `cli.<name>`. */
  readonly say: (name: KeyIn<"cli">, params?: Params) => string;
  /** Numbers, dates and lengths of time in the user's language. */
  readonly words: Wording;
  readonly call: <Input, Data>(
    tool: Tool<string, Input, Data>,
    args: Readonly<Record<string, unknown>>,
    patience?: Patience,
  ) => Promise<Answer<Data>>;
  /** Runs work that is not a tool. Rejects with a `ReeltimeError`. */
  readonly run: <A>(work: AnyWork<A>) => Promise<A>;
  /** The reply that a diary tool would give for this outcome. */
  readonly answer: <Data>(outcome: Outcome<Data>) => Answer<Data>;
  /** The error to throw for a failure that the command line itself finds. */
  readonly refuse: (failure: Failure) => ReeltimeError;
}

export const openSession = (host: CliHost, app: App, json: boolean): Session => {
  const { texts } = app;
  const [out, err] = [createScreen(host.stdout, host.env), createScreen(host.stderr, host.env)];
  const bar = createProgressBar(err);
  const prompt = !json && host.stdin.isTTY && host.stderr.isTTY ? createPrompt(host, err, texts) : undefined;
  const options: CallOptions = {
    signal: host.signal,
    onProgress: bar.show,
    choose: async (question, choices) => {
      bar.clear();
      return prompt?.choose(question, choices);
    },
  };

  return {
    host,
    app,
    json,
    out,
    err,
    prompt,
    say: (name, params) => texts.say({ key: `cli.${name}`, params }),
    words: createWording(texts),
    call: async ({ name, output }, args, patience) => {
      const reply = await app.call(name, args, { ...options, ...patience }).finally(bar.clear);
      const data = output && reply.data !== undefined ? Schema.decodeUnknownSync(output)(reply.data) : undefined;
      return { ...reply, data };
    },
    run: (work) => app.run(work, { ...options, ...UNHURRIED }).finally(bar.clear),
    answer: (outcome) => ({ ...toReply(undefined, outcome, texts), data: outcome.data }),
    refuse: (failure) => new ReeltimeError(failure, texts),
  };
};
