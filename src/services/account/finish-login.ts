import * as Effect from "effect/Effect";
import type { Tokens } from "../../domain/sync/account.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import type { Tmdb } from "../ports/tmdb.js";
import { Trakt, type TraktFailure } from "../ports/trakt.js";
import { refreshCopy } from "../sync/copy.js";
import { deliver } from "../sync/deliver.js";
import { attempt, openLink } from "../sync/link.js";
import { identifyBacklog } from "../titles/backlog.js";
import { openCatalogue } from "../titles/catalogue.js";

export type LoginServices = Configuration | DiaryStore | Trakt | Tmdb;

// Enough of the newest history to know which "Doctor Who" this person watches, without making the login wait.
const FIRST_PAGES = 2;

/** Stores the login, then sends what was logged before it. Only the first part can fail the login. */
export const finishLogin = (tokens: Tokens): Effect.Effect<void, TraktFailure, LoginServices> =>
  Effect.gen(function* () {
    const profile = yield* (yield* Trakt).login.profileOf(tokens);
    yield* (yield* DiaryStore).write(({ accounts }) => accounts.logIn(profile, tokens));
    const link = yield* openLink;
    yield* attempt(link, (open) => refreshCopy(open, { maxPages: FIRST_PAGES }));
    if ((yield* Configuration).readOnly) return;
    yield* Effect.ignore(identifyBacklog(yield* openCatalogue, { retryWaiting: true }));
    yield* deliver(link);
  });
