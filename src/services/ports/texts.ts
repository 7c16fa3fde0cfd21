import * as Context from "effect/Context";
import type { ErrorCode, Failure } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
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
  readonly say: (phrase: Phrase) => string;
  readonly report: (failure: Failure) => ErrorReport;
}

export class Texts extends Context.Tag("reeltime/Texts")<Texts, Translator>() {}
