import type { RatingDraft } from "../diary/mark.js";
import { titleKey } from "../diary/watch.js";
import { inTextOrder } from "../text.js";
import type { TitleKind } from "../titles/title.js";
import type { RatedTitle, Summary } from "./summary.js";
import { named, TOP_LIST_LENGTH } from "./title-figures.js";
import { keyWithinTitle, type TitleLedger } from "./title-ledger.js";
import { isOfWholeTitle } from "./title-list.js";

export interface Ratings {
  readonly all: readonly RatingDraft[];
  /** A summary of all time also counts what was rated and never logged. */
  readonly withUnplayed: boolean;
}

const SCALE = 10;

/** The ratings of what was watched, whenever they were given. */
export const ratingFigures = ({ records }: TitleLedger, { all, withUnplayed }: Ratings): Pick<Summary, "ratings"> => {
  const counted = all
    .map((rating) => ({ ...rating, record: records.get(titleKey(rating.title)) }))
    .filter(
      (each) =>
        withUnplayed || (each.episode === undefined ? each.record : each.record?.items.has(keyWithinTitle(each))),
    );
  if (counted.length === 0) return {};

  const best = (kind: TitleKind): readonly RatedTitle[] =>
    counted
      .filter((each) => each.title.kind === kind && isOfWholeTitle(each))
      .sort(
        (a, b) =>
          b.value - a.value ||
          (b.record?.latest ?? 0) - (a.record?.latest ?? 0) ||
          inTextOrder(a.title.name, b.title.name),
      )
      .slice(0, TOP_LIST_LENGTH)
      .map(({ title, value }) => ({ ...named(title), rating: value }));
  const sum = counted.reduce((total, { value }) => total + value, 0);
  return {
    ratings: {
      total: counted.length,
      average: Math.round((10 * sum) / counted.length) / 10,
      spread: Array.from({ length: SCALE }, (_, index) => ({
        rating: index + 1,
        count: counted.filter(({ value }) => value === index + 1).length,
      })),
      best_movies: best("movie"),
      best_shows: best("show"),
    },
  };
};
