import type { ErrorCode, Failure } from "../../domain/errors.js";
import type { TitleOption } from "../../domain/titles/title.js";
import type { ErrorReport, Translator } from "../../services/ports/texts.js";
import { createTranslator } from "./translator.js";

/** What the library throws: a typed error with its documented code and its message in words. */
export class ReeltimeError extends Error implements ErrorReport {
  override readonly name: "ReeltimeError" = "ReeltimeError";
  readonly _tag: Failure["_tag"];
  readonly code: ErrorCode;
  readonly details: ErrorReport["details"];
  readonly suggestions: readonly string[];
  /** The titles to choose from, when the code is `NEEDS_DISAMBIGUATION`. */
  readonly options?: readonly TitleOption[];
  /** What was done before the failure, such as the clear films of a list. */
  readonly data?: unknown;

  constructor(failure: Failure, texts: Translator, data?: unknown) {
    const report = texts.report(failure);
    super(report.message);
    this._tag = failure._tag;
    this.code = report.code;
    this.details = report.details;
    this.suggestions = report.suggestions ?? [];
    this.options = failure._tag === "AmbiguousTitle" ? failure.options : undefined;
    this.data = data;
  }
}

/** A `ReeltimeError` as a union that its `_tag` narrows, with the data of the tool that failed. */
export type ToolError<Data = unknown> = {
  readonly [F in Failure as F["_tag"]]: ReeltimeError & {
    readonly _tag: F["_tag"];
    readonly data?: Data;
  } & Pick<F, keyof F & "options">;
}[Failure["_tag"]];

export const englishError = (failure: Failure): ReeltimeError => new ReeltimeError(failure, createTranslator("en"));
