import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type DayRange, type RangeWords, readRange } from "../../domain/dates/range.js";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { Failure } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import type { Account } from "../../domain/sync/account.js";
import { userViewpoint } from "../account/viewpoint.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore, type PlayFilter } from "../ports/diary-store.js";
import type { Trakt } from "../ports/trakt.js";
import { type CopyStatus, refreshCopy } from "../sync/copy.js";
import { attempt, checkStamps, type Link, openLink } from "../sync/link.js";
import { lastingFailure, whyUnheard } from "../sync/setbacks.js";

/** Whether an answer drawn from the diary has everything that Trakt has. */
export interface Completeness {
  readonly complete: boolean;
  readonly incompleteReason?: string;
  /** When the copy of Trakt's history was last known to be whole. Given only if it may not be now. */
  readonly asOf?: string;
}

export const Completeness: Schema.Schema<Completeness> = Schema.Struct({
  complete: Schema.Boolean,
  incompleteReason: Schema.optional(Schema.String),
  asOf: Schema.optional(Schema.String),
});

export interface OpenHistory {
  readonly link: Link | undefined;
  readonly view: Viewpoint;
  readonly range: DayRange;
  /** The user's plays in the range. */
  readonly filter: PlayFilter;
  /** False when only the range was read, so that plays outside it may be missing. */
  readonly knowsAllTime: boolean;
  readonly completeness: Completeness;
  readonly notes: readonly Phrase[];
  /** Trakt refused for a reason that waiting will not mend. The caller gives it, with the answer beside it. */
  readonly failure?: Failure;
}

const gapOf = (
  status: CopyStatus | undefined,
  link: Link | undefined,
  account: Account | undefined,
): string | undefined => {
  if (status === "loading") return "history_still_loading";
  return status === "disputed" ? "history_counts_disagree" : whyUnheard(link, account);
};

const gapNote = (reason: string, asOf: string | undefined): Phrase => {
  if (reason === "history_still_loading") return phrase("notes.history_loading");
  if (reason === "history_counts_disagree") return phrase("notes.history_disputed");
  if (reason === "not_logged_in") return phrase("notes.history_without_login");
  return asOf ? phrase("notes.history_from_copy", { asOf }) : phrase("notes.history_never_read");
};

/** Asks Trakt what has changed, brings the copy up to date for the range, and says how far it can be trusted. */
export const openHistory = (
  words: RangeWords & { readonly timezone?: string },
): Effect.Effect<OpenHistory, Failure, Configuration | DiaryStore | Trakt> =>
  Effect.gen(function* () {
    yield* readRange(words, yield* userViewpoint(words.timezone));
    const link = yield* openLink;
    yield* attempt(link, checkStamps);
    // Read again, since asking what changed may have brought a new account zone.
    const view = yield* userViewpoint(words.timezone);
    const range = yield* readRange(words, view);
    const { from, to } = range;
    const status = yield* attempt(link, (open) => refreshCopy(open, { from, to }));

    const account = yield* (yield* DiaryStore).read((tables) => tables.account);
    const { checkedAt, withheld = 0 } = account?.copy ?? {};
    const reason = gapOf(status, link, account);
    const asOf = reason && checkedAt !== undefined ? new Date(checkedAt).toISOString() : undefined;
    const couldLogIn = !account && (yield* Configuration).trakt !== undefined;
    return {
      link,
      view,
      range,
      filter: { visible: true, from, to, dated: (from ?? to) === undefined ? undefined : true },
      knowsAllTime: status !== "range",
      completeness: { complete: reason === undefined, incompleteReason: reason, asOf },
      notes: [
        ...(reason && link?.failure?._tag !== "StorageError" ? [gapNote(reason, asOf)] : []),
        ...(couldLogIn ? [phrase("notes.history_without_login")] : []),
        ...(withheld > 0 ? [phrase("notes.history_withheld", { plays: withheld })] : []),
      ],
      failure: lastingFailure(link),
    };
  });
