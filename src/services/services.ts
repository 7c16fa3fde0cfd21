import type { Failure } from "../domain/errors.js";
import type { Logins } from "./account/logins.js";
import type { Work } from "./call/call.js";
import type { Configuration } from "./ports/configuration.js";
import type { DiaryStore } from "./ports/diary-store.js";
import type { Files } from "./ports/files.js";
import type { Texts } from "./ports/texts.js";
import type { Tmdb } from "./ports/tmdb.js";
import type { Trakt } from "./ports/trakt.js";

/** Everything that a tool may ask for. */
export type Services = Configuration | Texts | DiaryStore | Trakt | Tmdb | Files | Logins;

/** A workflow that may use them all. */
export type AnyWork<A> = Work<A, Failure, Services>;
