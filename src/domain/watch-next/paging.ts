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

/** An empty page must not read as an empty list. */
export const pastLastPage = (total: number, { limit, page }: Paging): readonly Phrase[] =>
  total > 0 && (page - 1) * limit >= total ? [phrase("notes.past_last_page", { page: Math.ceil(total / limit) })] : [];

export const pageOf = <Row>(all: readonly Row[], { limit, page }: Paging): Page<Row> => {
  const rows = all.slice((page - 1) * limit, page * limit);
  const [total, hasMore] = [all.length, page * limit < all.length];
  const notes = [
    ...(hasMore ? [phrase("notes.more_pages", { total, page: page + 1 })] : []),
    ...pastLastPage(total, { limit, page }),
  ];
  return { rows, total, hasMore, notes };
};
