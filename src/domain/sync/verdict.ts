import * as Schema from "effect/Schema";
import type { Entry, Problem } from "../diary/play.js";
import { type Failure, TraktError } from "../errors.js";
import { type Params, type Phrase, phrase, type TextKey } from "../phrase.js";
import { naming } from "../titles/lists.js";
import type { Title } from "../titles/title.js";
import type { Account } from "./account.js";
import { ACCOUNT, accountOutage, catalogueOutage, type Outage, saved } from "./outage.js";

/** Whether an answer drawn from the diary has everything that its providers have. */
export const Completeness = Schema.Struct({
  complete: Schema.Boolean,
  incompleteReason: Schema.optional(Schema.String),
  /** When the copy of Trakt's history was last known to be whole. Given only if it may not be now. */
  asOf: Schema.optional(Schema.String),
});
export type Completeness = typeof Completeness.Type;

/** What a reply must own up to. The failure goes out with the reply's data beside it. */
export interface Verdict {
  readonly completeness: Completeness;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

/** How a call stood with its providers. */
export interface Reach {
  readonly hasTraktApp: boolean;
  readonly isLoggedIn: boolean;
  /** The account that logged in last. A diary that never had one lacks nothing. */
  readonly account?: Account;
  readonly outages: readonly Outage[];
}

/** `range`: only the range that was asked for is current. `disputed`: Trakt's pages and its count disagree. */
export type HistoryState = "whole" | "range" | "loading" | "disputed" | "unread";

/**
 * - `outdated`: due to be read again, which could not be done.
 * - `unread`: there is no list to go by.
 * - `unlisted`: the catalogue does not know the show, or lists no episodes of it.
 */
export type ListState = "current" | "outdated" | "unread" | "unlisted";

/** An answer, by what it was drawn from. */
interface Answer {
  readonly work: "answer";
  readonly history?: HistoryState;
  readonly episodeLists?: readonly { readonly show: Title; readonly state: ListState }[];
  /** Films whose release dates could not be read again. */
  readonly outdatedFilms?: readonly Title[];
  /** Says that something other than history came from the diary's copy. */
  readonly copyNote?: TextKey;
  /** The copy had nothing to answer with. */
  readonly isEmpty?: boolean;
}

/**
 * A change that the diary holds. The caller waits for an `entry` (a log, a rating, a listing) to reach Trakt, while a
 * `revision` (an undo or an edit), an `import` and a `sync` may stop at a pause and go on in another call.
 */
interface Change {
  readonly work: "entry" | "revision" | "import" | "sync";
  /** Some of it has not reached Trakt. */
  readonly isPending?: boolean;
  /** Why Trakt turned some of it down. */
  readonly refusal?: Problem;
}

/** A `preview` is of an import, and changes nothing. */
export type WorkDone = Answer | Change | { readonly work: "preview" };

interface Gap {
  readonly reason?: string;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

const isPause = ({ kind }: Outage): boolean => kind === "throttled" || kind === "out_of_time";
const isLasting = ({ kind }: Outage): boolean => kind === "refused" || kind === "missing";
const noteIf = (holds: unknown, key: TextKey, params?: Params): Phrase[] => (holds ? [phrase(key, params)] : []);

/** Reeltime may hold a read back itself, and the service is then not the one to blame. */
const pauseNote = ({ failure: { reason, params } }: Outage, key: TextKey): Phrase =>
  reason === "read_budget_spent" || reason === "catalogue_rate_limited"
    ? phrase(`errors.${reason}.message`, params)
    : phrase(key, params);

const accountReason = ({ isLoggedIn, account, outages }: Reach): string | undefined =>
  isLoggedIn ? accountOutage(outages)?.failure.reason : account && "not_logged_in";

const historyGap = (reach: Reach, history: HistoryState, asOf: string | undefined): Gap => {
  if (history === "loading") return { reason: "history_still_loading", notes: [phrase("notes.history_loading")] };
  if (history === "disputed") return { reason: "history_counts_disagree", notes: [phrase("notes.history_disputed")] };
  if (history !== "unread") return { notes: [] };
  const reason = accountReason(reach);
  if (!reach.isLoggedIn) return { reason, notes: noteIf(reason || reach.hasTraktApp, "notes.history_without_login") };
  // The notes speak of Trakt, which is not at fault when a lock could not be taken.
  if (accountOutage(reach.outages)?.failure._tag === "StorageError") return { reason, notes: [] };
  if (reason === "history_not_believed") return { reason, notes: [phrase("notes.history_not_believed")] };
  return { reason, notes: [asOf ? phrase("notes.history_from_copy", { asOf }) : phrase("notes.history_never_read")] };
};

const accountGap = (reach: Reach, { history, copyNote = "notes.from_local_copy", isEmpty }: Answer): Gap => {
  const outage = accountOutage(reach.outages);
  const withheld = history && reach.account?.copy.withheld;
  return {
    reason: accountReason(reach),
    notes: [
      ...noteIf(withheld, "notes.history_withheld", { plays: withheld ?? 0 }),
      ...noteIf(outage && history !== "unread", copyNote),
      ...noteIf(!history && reach.hasTraktApp && !reach.isLoggedIn, "notes.history_without_login"),
    ],
    failure: outage && (isEmpty || isLasting(outage)) ? outage.failure : undefined,
  };
};

/** A passing outage is an error only when it left nothing to go by. */
const listsGap = (outage: Outage | undefined, { episodeLists = [] }: Answer): Gap => {
  const those = (wanted: ListState): readonly Title[] =>
    episodeLists.flatMap(({ show, state }) => (state === wanted ? show : []));
  const [unread, outdated, unlisted] = [those("unread").length, those("outdated").length, those("unlisted")];
  const notes = [
    ...noteIf(unread, "notes.lists_unread", { shows: unread }),
    ...noteIf(outdated, "notes.lists_outdated", { shows: outdated }),
    ...naming("notes.lists_unlisted", unlisted),
  ];
  if (unread + outdated === 0) return { reason: unlisted.length > 0 ? "shows_not_in_catalogue" : undefined, notes };
  if (!outage) return { reason: "out_of_time", notes: [...notes, phrase("notes.lists_out_of_time")] };
  const { reason } = outage.failure;
  if (isPause(outage)) return { reason, notes: [...notes, pauseNote(outage, "notes.lists_rate_limited")] };
  const fails = outage.provider.isComplete && (isLasting(outage) || unread + unlisted.length === episodeLists.length);
  return { reason, notes: [...notes, phrase("notes.lists_outage")], failure: fails ? outage.failure : undefined };
};

const filmsGap = (outage: Outage | undefined, { outdatedFilms = [] }: Answer): Gap => ({
  reason: outdatedFilms.length > 0 ? (outage?.failure.reason ?? "out_of_time") : undefined,
  notes: naming("notes.release_dates_outdated", outdatedFilms),
});

const onAnswer = (reach: Reach, answer: Answer): Verdict => {
  const checkedAt = reach.account?.copy.checkedAt;
  const asOf = checkedAt === undefined ? undefined : new Date(checkedAt).toISOString();
  const history = answer.history && historyGap(reach, answer.history, asOf);
  const outage = catalogueOutage(reach.outages);
  const gaps = [history ?? [], accountGap(reach, answer), listsGap(outage, answer), filmsGap(outage, answer)].flat();
  const incompleteReason = gaps.find(({ reason }) => reason)?.reason;
  return {
    completeness: { complete: !incompleteReason, incompleteReason, asOf: history?.reason && asOf },
    notes: gaps.flatMap(({ notes }) => notes),
    failure: gaps.find(({ failure }) => failure)?.failure,
  };
};

const whatWillSend = ({ isLoggedIn, hasTraktApp }: Reach, { refusal }: Change): TextKey => {
  if (refusal) return "notes.pending_until_retry";
  if (isLoggedIn) return "notes.pending_until_sync";
  return hasTraktApp ? "notes.pending_until_login" : "notes.kept_locally";
};

const changeFailure = (reach: Reach, outages: readonly Outage[], change: Change): Failure | undefined => {
  const { work, isPending, refusal } = change;
  if (refusal) return saved(refusal);
  if (work === "entry" && !isPending) return undefined;
  if (work === "sync" && reach.hasTraktApp && !reach.isLoggedIn) {
    return saved(new TraktError({ reason: "not_logged_in" }));
  }
  // Only a sync sets out to check titles. Other work can do without any catalogue, and fails only if Trakt itself is away.
  const isTrakt = ({ provider, failure }: Outage): boolean => provider === ACCOUNT || failure._tag === "TraktError";
  const cause = outages
    .filter((outage) => isTrakt(outage) || (work === "sync" && outage.provider.isComplete))
    .find((outage) => work === "entry" || !isPause(outage));
  return cause && isTrakt(cause) ? saved(cause.failure) : cause?.failure;
};

const onChange = (reach: Reach, change: Change): Verdict => {
  const outages = [accountOutage(reach.outages) ?? [], catalogueOutage(reach.outages) ?? []].flat();
  const failure = changeFailure(reach, outages, change);
  const isLong = change.work === "import" || change.work === "sync";
  const throttle = outages.find(({ kind }) => kind === "throttled");
  // Long work counts what remains itself, so it need only say when a login is what is lacking.
  const waits = isLong ? change.isPending && !reach.isLoggedIn : change.isPending || failure;
  return {
    completeness: { complete: !change.isPending && !failure },
    notes: [
      ...(isLong && throttle ? [pauseNote(throttle, "notes.rate_limit_pause")] : []),
      ...noteIf(waits, whatWillSend(reach, change)),
    ],
    failure,
  };
};

/** The one rule for what a call's outages mean to its reply. */
export const verdictOn = (reach: Reach, done: WorkDone): Verdict => {
  if (done.work === "answer") return onAnswer(reach, done);
  if (done.work !== "preview") return onChange(reach, done);
  const outage = accountOutage(reach.outages);
  return { completeness: { complete: !outage }, notes: noteIf(outage, "notes.preview_without_history") };
};

export const refusalAmong = (entries: readonly Pick<Entry, "problem">[]): Problem | undefined =>
  entries.find(({ problem }) => problem?.refused)?.problem;
