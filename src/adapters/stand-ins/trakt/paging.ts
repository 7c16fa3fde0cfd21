import type { Reply } from "../loopback.js";
import type { Call } from "./route.js";

export interface PageSizes {
  readonly usual: number;
  readonly most: number;
}

const STANDARD: PageSizes = { usual: 100, most: 250 };

export const positiveOr = (text: string | undefined, fallback: number): number =>
  text !== undefined && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : fallback;

/** One page of `total` rows. `slice` builds only the rows from `start` up to `end`. */
export const pageOf = (
  { query }: Call,
  total: number,
  slice: (start: number, end: number) => readonly unknown[],
  sizes: PageSizes = STANDARD,
): Reply => {
  const limit = Math.min(positiveOr(query.limit, sizes.usual), sizes.most);
  const page = positiveOr(query.page, 1);
  return {
    status: 200,
    headers: {
      "x-pagination-page": String(page),
      "x-pagination-limit": String(limit),
      "x-pagination-page-count": String(Math.ceil(total / limit)),
      "x-pagination-item-count": String(total),
    },
    body: slice(Math.min((page - 1) * limit, total), Math.min(page * limit, total)),
  };
};

export const paged = <T>(call: Call, rows: readonly T[], toJson: (row: T) => unknown, sizes?: PageSizes): Reply =>
  pageOf(call, rows.length, (start, end) => rows.slice(start, end).map(toJson), sizes);
