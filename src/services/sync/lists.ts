import * as Effect from "effect/Effect";
import { absorbMarks, type Mark, type TraktList } from "../../domain/diary/mark.js";
import { isSendable, type Problem } from "../../domain/diary/play.js";
import { itemKey } from "../../domain/diary/watch.js";
import { TraktError } from "../../domain/errors.js";
import { withFresh, withOwnWrite } from "../../domain/sync/account.js";
import { beliefInList } from "../../domain/sync/belief.js";
import { MAX_PAGE_SIZE } from "../../domain/sync/pages.js";
import { refusalOf } from "../../domain/sync/written.js";
import { locked, Session, type Sync } from "../call/session.js";
import type { Tables } from "../ports/diary-store.js";
import { changeCopy, checkStamps, isStale } from "./copy.js";
import { withKeptTitles } from "./reconcile.js";

const MARKS_A_WRITE = 100;

const readList = Effect.fn("readList")(function* (list: TraktList) {
  const { api, diary, accountId, partsRead } = yield* Session;
  const [{ rows, shortfall }, hasChanged] = [yield* api.markListing(list), yield* isStale(list)];
  const belief = yield* diary.write((tables) => {
    const { save, remove } = absorbMarks(list, tables.marks.select({ list }), withKeptTitles(tables, rows));
    const belief = beliefInList({ rows: rows.length, shortfall }, remove.length, hasChanged);
    if (belief !== "not") tables.marks.apply({ save, remove: belief === "wholly" ? remove : [] });
    if (belief === "wholly") tables.accounts.updateCopy(accountId, (copy) => withFresh(copy, list));
    return belief;
  });
  if (belief === "not") return yield* new TraktError({ reason: "list_not_believed", retryable: true });
  partsRead.add(list);
});

/**
 * Reads the watchlist or the ratings again if they have changed. With `distrust`, a list that fits on one page is read
 * in any case, because a change within a second of the last look leaves no trace in the stamps.
 */
export const pullList: (list: TraktList, options?: { readonly distrust: boolean }) => Sync = Effect.fn("pullList")(
  function* (list, options) {
    const { diary, partsRead } = yield* Session;
    if (partsRead.has(list)) return;
    yield* checkStamps;
    const isShort =
      options?.distrust && (yield* diary.read(({ marks }) => marks.select({ list }).length)) < MAX_PAGE_SIZE;
    if (isShort || (yield* isStale(list))) yield* locked(readList(list));
  },
);

/** Records what became of the marks, except any that were changed while the write was out. */
const settle = (sent: readonly Mark[], problemOf: (mark: Mark) => Problem | undefined): Sync =>
  Effect.flatMap(Session, ({ diary }) =>
    diary.write(({ marks }) => {
      const sentValues = new Map(sent.map(({ id, value }) => [id, value]));
      const save = marks
        .select({ ids: [...sentValues.keys()] })
        .filter((mark) => mark.value === sentValues.get(mark.id))
        .map((mark) => ({ ...mark, problem: problemOf(mark), pending: problemOf(mark) !== undefined }));

      marks.apply({ save });
    }),
  );

const setMarks = Effect.fnUntraced(function* (list: TraktList, batch: readonly Mark[]) {
  const { api } = yield* Session;
  // A full list stays full, so these wait for a person instead of failing every later write.
  const { stored, at } = yield* Effect.tapError(api.setMarks(list, batch), ({ reason, params }) =>
    reason === "account_limit_reached" || reason === "trakt_rejected"
      ? settle(batch, () => ({ reason, params, refused: true }))
      : Effect.void,
  );
  const held = stored >= batch.length ? batch : yield* api.marks(list);
  const values = new Map(held.map((mark) => [itemKey(mark), mark.value]));
  yield* settle(batch, (mark) => (values.get(itemKey(mark)) === mark.value ? undefined : refusalOf(undefined)));
  return at;
});

const removeMarks = Effect.fnUntraced(function* (list: TraktList, batch: readonly Mark[]) {
  const { at } = yield* (yield* Session).api.removeMarks(list, batch);
  yield* settle(batch, () => undefined);
  return at;
});

/** Trakt may refuse a whole batch that would cross the watchlist's limit, so those that fit go by themselves. */
const roomOn = ({ account, marks }: Tables, list: TraktList): number => {
  const limit = list === "watchlist" ? account?.profile.watchlistLimit : undefined;
  const room =
    limit === undefined ? 0 : limit - marks.select({ list, pending: false }).filter(({ value }) => value > 0).length;

  return room > 0 ? Math.min(room, MARKS_A_WRITE) : MARKS_A_WRITE;
};

/** Sends one batch of the changes to a list, removals first as they make room. Gives how many it sent. */
export const sendMarks: (list: TraktList) => Sync<number> = Effect.fn("sendMarks")(function* (list) {
  const { diary } = yield* Session;
  const queued = yield* diary.read(({ marks }) =>
    marks.select({ list, pending: true }).filter((mark) => isSendable(mark) && !mark.problem),
  );
  if (queued.length === 0) return 0;
  const lacksPrevious = queued.some((mark) => mark.receiptId !== undefined && mark.previous === undefined);
  if (lacksPrevious || (list === "watchlist" && (yield* isStale(list)))) yield* readList(list);
  const removals = queued.filter(({ value }) => value === 0);
  const batch =
    removals.length > 0
      ? removals.slice(0, MARKS_A_WRITE)
      : queued.slice(0, yield* diary.read((tables) => roomOn(tables, list)));
  const at = yield* (removals.length > 0 ? removeMarks : setMarks)(list, batch);
  yield* changeCopy((copy) => withOwnWrite(copy, list, at));
  return batch.length;
}, locked);
