import type { Mark } from "../../domain/diary/mark.js";
import type { Play } from "../../domain/diary/play.js";
import { markKey } from "../../domain/diary/revision.js";
import { type Item, itemKey, itemOf, titleKey } from "../../domain/diary/watch.js";
import { groupBy } from "../../domain/group-by.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import { isMisspelling } from "../../domain/titles/near.js";
import { hasAnyId } from "../../domain/titles/title.js";
import type { Tables } from "../ports/diary-store.js";

interface Corrected {
  readonly wrong: Play;
  readonly right: Play;
}

/**
 * Once all the plays of a title that was only typed have gone to one other, its status follows them. Its ratings and
 * its place on the watchlist follow only from a misspelling, since they may be meant for a real title of that name.
 */
export const carryMarks = ({ plays, marks }: Tables, corrected: readonly Corrected[]): void => {
  for (const pairs of groupBy(corrected, ({ wrong }) => titleKey(wrong.title)).values()) {
    const [from, [title, rival]] = [pairs[0]?.wrong.title, distinctTitles(pairs.map(({ right }) => right))];
    if (!from || !title || rival || from.kind !== title.kind || hasAnyId(from.ids)) continue;
    if (plays.count({ titles: [from], visible: true }) > 0) continue;

    const follows = ({ list, value }: Mark): boolean =>
      value > 0 && ((list !== "ratings" && list !== "watchlist") || isMisspelling(from.name, title.name));
    const itemFor = (mark: Mark): Item =>
      itemOf(pairs.find(({ wrong }) => itemKey(wrong) === itemKey(mark))?.right ?? { ...mark, title });
    const going = marks.select({ titles: [from] }).filter(follows);
    const held = new Map(marks.select({ titles: [title] }).map((mark) => [markKey(mark), mark]));
    const moved = going.map((mark) => {
      const { list, value, markedAt } = mark;
      return { ...itemFor(mark), list, value, markedAt, pending: true };
    });
    marks.apply({
      remove: going.map(({ id }) => id),
      save: moved.filter((mark) => mark.markedAt >= (held.get(markKey(mark))?.markedAt ?? 0)),
    });
  }
};
