import * as Effect from "effect/Effect";
import { absorbMarks, type List, type Mark } from "../../domain/diary/mark.js";
import { isSendable, type Problem } from "../../domain/diary/play.js";
import { itemKey } from "../../domain/diary/watch.js";
import { withFresh, withOwnWrite } from "../../domain/sync/account.js";
import { MAX_PAGE_SIZE } from "../ports/trakt.js";
import { withKeptTitles } from "../titles/item-titles.js";
import { changeCopy, checkStamps, type Link, readCopy, type Sync } from "./link.js";

const MARKS_A_WRITE = 100;

const readList = (link: Link, list: List): Sync =>
  Effect.gen(function* () {
    const remote = yield* link.api.marks(list);
    yield* link.diary.write((tables) => {
      tables.marks.apply(absorbMarks(list, tables.marks.select({ list }), withKeptTitles(tables, remote)));
      tables.accounts.updateCopy(link.accountId, (copy) => withFresh(copy, list));
    });
    link.seen.lists.add(list);
  });

/**
 * Reads the watchlist or the ratings again if they have changed. With `distrust`, a list that fits on one page is read
 * in any case, because a change within a second of the last look leaves no trace in the stamps.
 */
export const refreshList = (link: Link, list: List, { distrust = false } = {}): Sync =>
  Effect.gen(function* () {
    if (link.seen.lists.has(list)) return;
    yield* checkStamps(link);
    const isShort = distrust && (yield* link.diary.read(({ marks }) => marks.select({ list }).length)) < MAX_PAGE_SIZE;
    if (isShort || (yield* readCopy(link)).stale.includes(list)) yield* link.locked(readList(link, list));
  });

const queued = (link: Link, list: List): Sync<readonly Mark[]> =>
  link.diary.read(({ marks }) =>
    marks.select({ list, pending: true }).filter((mark) => isSendable(mark) && !mark.problem),
  );

/** Records what became of the marks, except any that were changed while the write was out. */
const settle = (link: Link, sent: readonly Mark[], problemOf: (mark: Mark) => Problem | undefined): Sync =>
  link.diary.write(({ marks }) => {
    const sentValues = new Map(sent.map(({ id, value }) => [id, value]));
    const save = marks
      .select({ ids: [...sentValues.keys()] })
      .filter((mark) => mark.value === sentValues.get(mark.id))
      .map((mark) => ({ ...mark, problem: problemOf(mark), pending: problemOf(mark) !== undefined }));
    marks.apply({ save });
  });

const setMarks = (link: Link, list: List, batch: readonly Mark[]): Sync<number> =>
  Effect.gen(function* () {
    const { stored, at } = yield* link.api.setMarks(list, batch).pipe(
      // A full list stays full, so these wait for a person instead of failing every later write.
      Effect.tapError(({ reason, params }) =>
        reason === "account_limit_reached" || reason === "trakt_rejected"
          ? settle(link, batch, () => ({ reason, params, refused: true }))
          : Effect.void,
      ),
    );
    const held = stored >= batch.length ? batch : yield* link.api.marks(list);
    const values = new Map(held.map((mark) => [itemKey(mark), mark.value]));
    const refusal: Problem = { reason: "trakt_did_not_store", refused: true };
    yield* settle(link, batch, (mark) => (values.get(itemKey(mark)) === mark.value ? undefined : refusal));
    return at;
  });

const removeMarks = (link: Link, list: List, batch: readonly Mark[]): Sync<number> =>
  link.api.removeMarks(list, batch).pipe(
    Effect.tap(() => settle(link, batch, () => undefined)),
    Effect.map(({ at }) => at),
  );

/** Trakt may refuse a whole batch that would cross the watchlist's limit, so those that fit go by themselves. */
const roomOn = (link: Link, list: List): Sync<number> =>
  link.diary.read(({ account, marks }) => {
    const limit = list === "watchlist" ? account?.profile.watchlistLimit : undefined;
    const room =
      limit === undefined ? 0 : limit - marks.select({ list, pending: false }).filter(({ value }) => value > 0).length;
    return room > 0 ? Math.min(room, MARKS_A_WRITE) : MARKS_A_WRITE;
  });

/** Sends one batch of the changes to a list, removals first as they make room. Gives how many it sent. */
export const sendMarks = (link: Link, list: List): Sync<number> =>
  Effect.gen(function* () {
    const waiting = yield* queued(link, list);
    if (waiting.length === 0) return 0;
    const lacksPrevious = waiting.some((mark) => mark.receiptId !== undefined && mark.previous === undefined);
    const isUnread = list === "watchlist" && (yield* readCopy(link)).stale.includes(list);
    if (lacksPrevious || isUnread) yield* readList(link, list);
    const removals = waiting.filter(({ value }) => value === 0);
    const batch = removals.length > 0 ? removals.slice(0, MARKS_A_WRITE) : waiting.slice(0, yield* roomOn(link, list));
    const at = yield* (removals.length > 0 ? removeMarks : setMarks)(link, list, batch);
    yield* changeCopy(link, (copy) => withOwnWrite(copy, list, at));
    return batch.length;
  }).pipe(link.locked);
