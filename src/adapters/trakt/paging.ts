import * as Effect from "effect/Effect";
import type { HttpReply } from "../remote/exchange.js";

export interface Rows<Row> {
  readonly rows: readonly Row[];
  /** How many rows the headers count that the reply does not have. Missing when they give no count. */
  readonly shortfall?: number;
}

export interface Page<Row> extends Rows<Row> {
  readonly pageCount?: number;
  readonly itemCount?: number;
}

export const toPage = <Row>(
  reply: HttpReply,
  rows: readonly Row[],
  asked: { page: number; limit: number },
): Page<Row> => {
  const count = (name: string): number | undefined => {
    const header = reply.header(`x-pagination-${name}`);
    return header !== undefined && /^\d+$/.test(header) ? Number(header) : undefined;
  };
  const [size, itemCount] = [count("limit") ?? asked.limit, count("item-count")];
  const shortfall = itemCount && Math.max(0, Math.min(size, itemCount - (asked.page - 1) * size) - rows.length);
  return { rows, shortfall, pageCount: count("page-count"), itemCount };
};

/** Every row once. A short page is not the end, so it follows the page count, or else stops when nothing is new. */
export const allPages = <Row, E>(
  fetchPage: (page: number) => Effect.Effect<Page<Row>, E>,
  keyOf: (row: Row) => string | number,
): Effect.Effect<Rows<Row>, E> =>
  Effect.gen(function* () {
    const found = new Map<string | number, Row>();
    for (let page = 1; ; page++) {
      const { rows, pageCount, itemCount } = yield* fetchPage(page);
      const before = found.size;
      for (const row of rows) found.set(keyOf(row), row);
      if (pageCount === undefined ? found.size === before : page >= pageCount) {
        return { rows: [...found.values()], shortfall: itemCount && Math.max(0, itemCount - found.size) };
      }
    }
  });
