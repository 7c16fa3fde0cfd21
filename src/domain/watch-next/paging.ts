import * as Either from "effect/Either";
import type { InvalidInput } from "../errors.js";
import { type Phrase, phrase } from "../phrase.js";
import { wholeNumber } from "../whole-number.js";

export interface Paging {
  readonly limit: number;
  readonly page: number;
}

export interface Page<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
  readonly hasMore: boolean;
  readonly notes: readonly Phrase[];
}

const LAST_PAGE = 1_000_000;

export const readPaging = (
  given: Partial<Paging>,
  sizes: { readonly usual: number; readonly most: number },
): Either.Either<Paging, InvalidInput> =>
  Either.all({
    limit: wholeNumber("limit", given.limit ?? sizes.usual, 1, sizes.most),
    page: wholeNumber("page", given.page ?? 1, 1, LAST_PAGE),
  });

export const pageOf = <Row>(all: readonly Row[], { limit, page }: Paging): Page<Row> => {
  const rows = all.slice((page - 1) * limit, page * limit);
  const [total, hasMore] = [all.length, page * limit < all.length];
  const notes = [
    ...(hasMore ? [phrase("notes.more_pages", { total, page: page + 1 })] : []),
    ...(total > 0 && rows.length === 0 ? [phrase("notes.past_last_page", { page: Math.ceil(total / limit) })] : []),
  ];
  return { rows, total, hasMore, notes };
};
