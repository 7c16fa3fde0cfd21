import * as Cause from "effect/Cause";
import type * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Exit from "effect/Exit";
import type * as Layer from "effect/Layer";
import * as ManagedRuntime from "effect/ManagedRuntime";
import type { Failure } from "../../domain/errors.js";
import type { CheckedSettings } from "../../services/ports/configuration.js";
import type { Translator } from "../../services/ports/texts.js";
import type { Services } from "../../services/services.js";
import type { AnyTool } from "../../services/tools/tool.js";
import { asCall, type CallOptions, callTool, type EdgeOptions, offeredTools, type Reply } from "./call.js";
import { ReeltimeError } from "./reeltime-error.js";

/** A running Reeltime, as the edges see it. */
export interface App {
  readonly settings: CheckedSettings;
  readonly texts: Translator;
  /** The tools that the settings allow. */
  readonly tools: readonly AnyTool[];
  /** Rejects only when the call is cancelled. */
  readonly call: (name: string, args: unknown, options?: EdgeOptions) => Promise<Reply>;
  /** Runs work that is not a tool. Rejects with a `ReeltimeError`. */
  readonly run: <A>(work: Effect.Effect<A, Failure, Services>, options?: CallOptions) => Promise<A>;
  readonly close: () => Promise<void>;
}

export const createApp = (settings: CheckedSettings, texts: Translator, services: Layer.Layer<Services>): App => {
  const runtime = ManagedRuntime.make(services);

  const settle = async <A>(work: Effect.Effect<A, Failure, Services>, signal?: AbortSignal): Promise<A> => {
    signal?.throwIfAborted();
    const exit = await runtime.runPromiseExit(work, { signal });
    if (Exit.isSuccess(exit)) return exit.value;
    throw Either.match(Cause.failureOrCause(exit.cause), {
      onLeft: (failure) => new ReeltimeError(failure, texts),
      onRight: (cause) => (signal?.aborted ? signal.reason : Cause.squash(cause)),
    });
  };

  return {
    settings,
    texts,
    tools: offeredTools(settings),
    call: (name, args, options = {}) => settle(callTool(name, args, options), options.signal),
    run: (work, options = {}) => settle(asCall(work, options), options.signal),
    close: () => runtime.dispose(),
  };
};
