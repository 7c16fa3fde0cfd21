import { titleKey } from "../../domain/diary/watch.js";
import { groupBy } from "../../domain/group-by.js";
import { isSeenMark, type RowDraft } from "../../domain/imports/drafts.js";
import type { Receipt, Tables } from "../ports/diary-store.js";

/** Where rows meet a film of the diary, and one of the two says only that it has been seen. */
export interface Overlap {
  /** Marks that add nothing, as the diary has a play of their film. */
  readonly needless: ReadonlySet<RowDraft>;
  /** Dated rows, each with the receipt of the mark that an earlier import made a play of. */
  readonly afterMark: ReadonlyMap<RowDraft, Receipt>;
}

export const overlapOf = ({ plays, titles, receipts }: Tables, drafts: readonly RowDraft[]): Overlap => {
  const kept = drafts.map((draft) => ({ draft, title: titles.keep(draft.title) }));
  const standing = plays.select({ titles: kept.map(({ title }) => title), visible: true });
  const byTitle = groupBy(standing, ({ title }) => titleKey(title));
  const needless = new Set<RowDraft>();
  const afterMark = new Map<RowDraft, Receipt>();
  for (const { draft, title } of kept) {
    const others = byTitle.get(titleKey(title)) ?? [];
    if (isSeenMark(draft)) {
      // A mark that meets its own earlier copy is an ordinary duplicate.
      if (others.length > 0 && !others.some(({ sourceKey }) => sourceKey === draft.sourceKey)) needless.add(draft);
      continue;
    }
    const receiptId = others.find(isSeenMark)?.receiptId;
    const receipt = receiptId === undefined ? undefined : receipts.get(receiptId);
    if (receipt) afterMark.set(draft, receipt);
  }
  return { needless, afterMark };
};
