import type { Failure } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";

export type CheckName =
  "settings" | "zone" | "diary" | "permissions" | "trakt" | "login" | "pending" | "waiting" | "tmdb";

/** A `note` is a fact that needs no mending, such as a service that is not in use. A failure carries its own advice. */
export type Finding =
  | { readonly status: "ok" | "note" | "warning"; readonly text: Phrase; readonly remedy?: Phrase }
  | { readonly status: "failed"; readonly failure: Failure };

export type Check = Finding & { readonly name: CheckName };

export const failed = (failure: Failure): Finding => ({ status: "failed", failure });
