import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { ConfigError, type Failure, InternalError, ValidationError } from "../../domain/errors.js";
import type { TitleOption } from "../../domain/titles/title.js";
import { type Outcome, type PerCall, withPerCall } from "../../services/call/call.js";
import type { Caller, CallerApi } from "../../services/ports/caller.js";
import { Configuration } from "../../services/ports/configuration.js";
import type { DiaryStore } from "../../services/ports/diary-store.js";
import { Texts, type Translator } from "../../services/ports/texts.js";
import type { Trakt } from "../../services/ports/trakt.js";
import type { Services } from "../../services/services.js";
import { stackFrames } from "../../services/thrown.js";
import { TOOLS } from "../../services/tools/registry.js";
import type { AnyTool } from "../../services/tools/tool.js";
import { decodeArguments } from "./arguments.js";
import { ENVELOPES } from "./envelope.js";
import { nearestName, shortened } from "./nearest-name.js";
import { type Offer, whyHidden } from "./offer.js";
import { ReeltimeError } from "./reeltime-error.js";
import { sayAll } from "./translator.js";

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number, activity: string) => void;
  /** Asks the person which title they mean. Resolve to nothing to leave the question in the reply. */
  readonly choose?: (question: string, options: readonly TitleOption[]) => Promise<TitleOption | undefined>;
  /** How long an import or a sync may work before it returns what remains. Default: 40 seconds. */
  readonly budgetMs?: number;
}

/** From `choose`: the person will be asked after the call, which stops here and rejects. */
export const ASK_LATER: unique symbol = Symbol("ask later");

export interface EdgeOptions extends Omit<CallOptions, "choose"> {
  readonly choose?: (
    question: string,
    options: readonly TitleOption[],
  ) => Promise<TitleOption | typeof ASK_LATER | undefined>;
  /** Trims the data to what a model can take in. */
  readonly forModel?: boolean;
  /** False where the caller is not on this machine. */
  readonly offerPaths?: boolean;
}

export interface Reply {
  /** The documented envelope. */
  readonly body: unknown;
  readonly data?: unknown;
  readonly message?: string;
  readonly error?: ReeltimeError;
}

// Clients commonly give up on a call after a minute.
const DEFAULT_BUDGET_MS = 40_000;

const ALL_TOOLS: readonly AnyTool[] = TOOLS;

export const offeredTools = (offer: Offer): readonly AnyTool[] => ALL_TOOLS.filter((tool) => !whyHidden(tool, offer));

const callerFor = (options: EdgeOptions, texts: Translator, now: number): CallerApi => ({
  progress: (done, total, activity) => Effect.sync(() => options.onProgress?.(done, total, texts.say(activity))),
  choose: (name, choices) =>
    Effect.tryPromise(async () =>
      options.choose?.(texts.say({ key: "notes.which_title", params: { name } }), choices),
    ).pipe(
      Effect.orElseSucceed(() => undefined),
      Effect.flatMap((answer) => (answer === ASK_LATER ? Effect.interrupt : Effect.succeed(answer))),
    ),
  deadline: now + (options.budgetMs ?? DEFAULT_BUDGET_MS),
});

/** Logs where a defect happened but not its message, which could quote a secret. */
export const reportDefect = (defect: unknown): Effect.Effect<never, InternalError> => {
  const name = defect instanceof Error ? defect.name : typeof defect;
  return Effect.logError([`Unexpected ${name}`, ...stackFrames(defect)].join("\n")).pipe(
    Effect.zipRight(Effect.fail(new InternalError({ reason: "internal_error" }))),
  );
};

/** Words an outcome and wraps it in its tool's envelope, or the diary's if it comes from no tool. */
export const toReply = (tool: AnyTool | undefined, outcome: Outcome<unknown>, texts: Translator): Reply => {
  const envelope = ENVELOPES[tool?.toolset ?? "diary"];
  const { data, failure, notes = [] } = outcome;
  const message = sayAll(texts, notes) || undefined;
  if (!failure) return { body: envelope.success(data, message), data, message };
  const error = new ReeltimeError(failure, texts, data);
  return { body: envelope.failure(error, message), data, message, error };
};

/** The reply for a failure that an edge itself finds, in the envelope of the tool that was called. */
export const failureReply = (name: string, failure: Failure, texts: Translator): Reply =>
  toReply(
    ALL_TOOLS.find((tool) => tool.name === name),
    { data: undefined, failure },
    texts,
  );

/** Runs any work as a call is run: for its caller, with services of its own and with defects turned into a typed error. */
export const asCall = <A, R>(
  work: Effect.Effect<A, Failure, R>,
  options: EdgeOptions,
): Effect.Effect<A, Failure, Exclude<R, PerCall | Caller> | Texts | DiaryStore | Trakt> =>
  Effect.gen(function* () {
    const caller = callerFor(options, yield* Texts, yield* Clock.currentTimeMillis);
    return yield* withPerCall(work, caller).pipe(
      Effect.catchAllCause((cause) =>
        Cause.isDie(cause) ? reportDefect(Cause.squash(cause)) : Effect.failCause(cause),
      ),
    );
  });

/** The one way in for MCP, REST, the command line and the library. Every failure comes back as a reply. */
export const callTool = (
  name: string,
  sent: unknown,
  options: EdgeOptions = {},
): Effect.Effect<Reply, never, Services> =>
  Effect.gen(function* () {
    const [settings, texts] = [yield* Configuration, yield* Texts];
    const tool = ALL_TOOLS.find((candidate) => candidate.name === name);
    const offer = { toolsets: settings.toolsets, readOnly: settings.readOnly, offerPaths: options.offerPaths };
    const work = Effect.gen(function* () {
      if (!tool) {
        const names = offeredTools(offer).map((offered) => offered.name);
        const params = { name: shortened(name), choices: names.join(", ") };
        return yield* new ValidationError({ reason: "unknown_tool", params, offers: nearestName(name, names) });
      }
      const reason = whyHidden(tool, offer);
      if (reason) return yield* new ConfigError({ reason, params: { tool: tool.name, toolset: tool.toolset } });
      const problem = settings.problems.find(({ stops }) => stops.includes(tool.toolset));
      if (problem) return yield* problem.error;
      const outcome = yield* tool.run(yield* decodeArguments(tool, sent));
      return options.forModel && tool.fit ? { ...outcome, data: tool.fit(outcome.data) } : outcome;
    });
    const outcome = yield* asCall(work, options).pipe(
      Effect.catchAll((failure) => Effect.succeed({ data: undefined, failure })),
    );
    return toReply(tool, outcome, texts);
  });
