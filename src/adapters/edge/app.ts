import * as Cause from "effect/Cause";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import { ConfigError, type Failure } from "../../domain/errors.js";
import type { CheckedSettings } from "../../services/ports/configuration.js";
import { Texts, type Translator } from "../../services/ports/texts.js";
import type { AnyWork, Services } from "../../services/services.js";
import type { AnyTool } from "../../services/tools/tool.js";
import { asCall, type CallOptions, callTool, type EdgeOptions, offeredTools, type Reply } from "./call.js";
import { ReeltimeError } from "./reeltime-error.js";

/** A running Reeltime, as the edges see it. */
export interface App {
  readonly settings: CheckedSettings;
  readonly texts: Translator;
  /** The tools that the settings allow. */
  readonly tools: readonly AnyTool[];
  /** Rejects only when the call is cancelled or stops to ask later, or the app is closed. */
  readonly call: (name: string, args: unknown, options?: EdgeOptions) => Promise<Reply>;
  /** Runs work that is not a tool. Rejects with a `ReeltimeError`. */
  readonly run: <A>(work: AnyWork<A>, options?: CallOptions) => Promise<A>;
  /** Runs any Effect on the app's services. Rejects with the Effect's own error. */
  readonly runPromise: <A>(work: Effect.Effect<A, unknown, Services>, signal?: AbortSignal) => Promise<A>;
  readonly close: () => Promise<void>;
}

const LAST_CALLS_MS = 3_000;

const worded = (failure: Failure): Effect.Effect<never, ReeltimeError, Texts> =>
  Effect.flatMap(Texts, (texts) => Effect.fail(new ReeltimeError(failure, texts)));

export const createApp = (settings: CheckedSettings, texts: Translator, services: Layer.Layer<Services>): App => {
  const runtime = ManagedRuntime.make(services);
  const running = new Map<AbortController, Promise<unknown>>();
  const closedError = (): ReeltimeError => new ReeltimeError(new ConfigError({ reason: "closed" }), texts);
  let closing: Promise<void> | undefined;

  const runPromise: App["runPromise"] = async (work, callersSignal) => {
    callersSignal?.throwIfAborted();
    if (closing) throw closedError();
    const call = new AbortController();
    const signal = callersSignal ? AbortSignal.any([callersSignal, call.signal]) : call.signal;
    const ending = runtime.runPromiseExit(work, { signal });
    running.set(call, ending);
    const exit = await ending.finally(() => running.delete(call));
    if (Exit.isSuccess(exit)) return exit.value;
    throw signal.aborted && !Cause.isFailure(exit.cause) ? signal.reason : Cause.squash(exit.cause);
  };

  /** Calls under way end first, so that none finds the diary closed beneath it. */
  const close = async (): Promise<void> => {
    const cutOff = setTimeout(() => {
      for (const call of running.keys()) call.abort(closedError());
    }, LAST_CALLS_MS);
    await Promise.allSettled(running.values());
    clearTimeout(cutOff);
    await runtime.dispose();
  };

  return {
    settings,
    texts,
    tools: offeredTools(settings),
    call: (name, args, options = {}) => runPromise(callTool(name, args, options), options.signal),
    run: (work, options = {}) => runPromise(Effect.catchAll(asCall(work, options), worded), options.signal),
    runPromise,
    close: () => (closing ??= close()),
  };
};
