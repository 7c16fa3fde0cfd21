import * as Either from "effect/Either";
import { ValidationError } from "../errors.js";

/** `cross` tries every combination, the first list changing slowest. `zip` pairs the lists item by item. */
export type Combine = "cross" | "zip";

/** Which item of each argument every row takes. It holds no rows, so its cost does not depend on their number. */
export interface Plan<Name extends string> {
  /** Whether any argument is a list, even a list of one. */
  readonly isBatch: boolean;
  readonly size: number;
  /** Gives the argument's value for a row. `read` sees an item only when a row needs it, and only once if rows share it. */
  column<Value>(name: Name, read: (item: unknown) => Value): (row: number) => Value;
}

interface List {
  readonly name: string;
  readonly length: number;
}

const productOf = (lists: readonly List[]): number => lists.reduce((product, { length }) => product * length, 1);

const zippedSize = (lists: readonly List[]): Either.Either<number, ValidationError> => {
  const [first, ...others] = lists.filter(({ length }) => length > 1);
  if (!first) return Either.right(1);
  const second = others.find(({ length }) => length !== first.length);
  if (!second) return Either.right(first.length);
  const params = { first: first.name, firstLength: first.length, second: second.name, secondLength: second.length };
  return Either.left(new ValidationError({ reason: "unequal_batch_lists", params }));
};

const sizeOf = (lists: readonly List[], combine: Combine, limit: number): Either.Either<number, ValidationError> => {
  const empty = lists.find(({ length }) => length === 0);
  if (empty) return Either.left(new ValidationError({ reason: "empty_batch_list", params: { name: empty.name } }));
  return Either.filterOrLeft(
    combine === "cross" ? Either.right(productOf(lists)) : zippedSize(lists),
    (size) => size <= limit,
    (size) => new ValidationError({ reason: "batch_too_large", params: { size, limit }, details: { size, limit } }),
  );
};

/** Plans the rows for arguments that are each one value or a list. Single values and one-item lists repeat. */
export const planBatch = <Name extends string>(
  values: Readonly<Partial<Record<Name, unknown>>>,
  order: readonly Name[],
  options: { readonly combine: Combine; readonly limit: number },
): Either.Either<Plan<Name>, ValidationError> => {
  const lists = order.flatMap((name) => {
    const value: unknown = values[name];
    return Array.isArray(value) ? [{ name, length: value.length }] : [];
  });
  const rowsPerItem = (name: Name): number =>
    options.combine === "zip" ? 1 : productOf(lists.slice(lists.findIndex((list) => list.name === name) + 1));

  return Either.map(sizeOf(lists, options.combine, options.limit), (size) => ({
    isBatch: lists.length > 0,
    size,
    column<Value>(name: Name, read: (item: unknown) => Value): (row: number) => Value {
      const value: unknown = values[name];
      const items: readonly unknown[] = Array.isArray(value) ? value : [value];
      if (items.length === size) return (row) => read(items[row]);
      const stride = rowsPerItem(name);
      const seen: Value[] = [];
      return (row) => {
        const index = Math.floor(row / stride) % items.length;
        seen[index] ??= read(items[index]);
        return seen[index];
      };
    },
  }));
};
