import * as Effect from "effect/Effect";
import type { HttpReply } from "../remote/exchange.js";

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly pageSize?: number;
  readonly pageCount?: number;
  readonly itemCount?: number;
}

export const toPage = <Row>(reply: HttpReply, rows: readonly Row[]): Page<Row> => {
  const count = (name: string): number | undefined => {
    const header = reply.header(`x-pagination-${name}`);
    return header !== undefined && /^\d+$/.test(header) ? Number(header) : undefined;
  };
  return { rows, pageSize: count("limit"), pageCount: count("page-count"), itemCount: count("item-count") };
};

/** Every row once. A short page is not the end, so it follows the page count, or else stops when nothing is new. */
export const allPages = <Row, E>(
  fetchPage: (page: number) => Effect.Effect<Page<Row>, E>,
  keyOf: (row: Row) => string | number,
): Effect.Effect<readonly Row[], E> =>
  Effect.gen(function* () {
    const found = new Map<string | number, Row>();
    for (let page = 1; ; page++) {
      const { rows, pageCount } = yield* fetchPage(page);
      const before = found.size;
      for (const row of rows) found.set(keyOf(row), row);
      if (pageCount === undefined ? found.size === before : page >= pageCount) return [...found.values()];
    }
  });
