import { titleKey } from "../../domain/diary/watch.js";
import { groupBy } from "../../domain/group-by.js";
import { isSeenMark, type RowWish } from "../../domain/imports/wishes.js";
import type { Receipt, Tables } from "../diary-store.js";

/** Where rows meet a film of the diary, and one of the two says only that it has been seen. */
export interface Overlap {
  /** Marks that add nothing, as the diary has a play of their film. */
  readonly needless: ReadonlySet<RowWish>;
  /** Dated rows, each with the receipt of the mark that an earlier import made a play of. */
  readonly afterMark: ReadonlyMap<RowWish, Receipt>;
}

export const overlapOf = ({ plays, titles, receipts }: Tables, wishes: readonly RowWish[]): Overlap => {
  const kept = wishes.map((wish) => ({ wish, title: titles.keep(wish.title) }));
  const standing = plays.select({ titles: kept.map(({ title }) => title), visible: true });
  const byTitle = groupBy(standing, ({ title }) => titleKey(title));
  const needless = new Set<RowWish>();
  const afterMark = new Map<RowWish, Receipt>();
  for (const { wish, title } of kept) {
    const others = byTitle.get(titleKey(title)) ?? [];
    if (isSeenMark(wish)) {
      // A mark that meets its own earlier copy is an ordinary duplicate.
      if (others.length > 0 && !others.some(({ sourceKey }) => sourceKey === wish.sourceKey)) needless.add(wish);
      continue;
    }
    const receiptId = others.find(isSeenMark)?.receiptId;
    const receipt = receiptId === undefined ? undefined : receipts.get(receiptId);
    if (receipt) afterMark.set(wish, receipt);
  }
  return { needless, afterMark };
};
