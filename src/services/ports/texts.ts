import * as Context from "effect/Context";
import type { ErrorCode, Failure } from "../../domain/errors.js";
import type { Params } from "../../domain/phrase.js";
import type { Language } from "./configuration.js";

/** An error as callers see it. */
export interface ErrorReport {
  readonly code: ErrorCode;
  readonly message: string;
  readonly details: { readonly reason: string; readonly retryable: boolean; readonly [fact: string]: unknown };
  readonly suggestions?: readonly string[];
}

export interface Translator {
  readonly language: Language;
  readonly has: (key: string) => boolean;
  /** Any key will do here, as an edge makes some from the names of tools and arguments. */
  readonly say: (phrase: { readonly key: string; readonly params?: Params }) => string;
  readonly report: (failure: Failure) => ErrorReport;
}

export class Texts extends Context.Tag("reeltime/Texts")<Texts, Translator>() {}
