import { isNumber, isString, type Refinement } from "effect/Predicate";
import * as Schema from "effect/Schema";

type Column<A> = Refinement<unknown, A>;

export const maybeNumber: Column<number | null> = (value) => value === null || isNumber(value);
export const maybeText: Column<string | null> = (value) => value === null || isString(value);

export const oneOf =
  <const A>(...values: readonly A[]): Column<A> =>
  (value): value is A =>
    values.some((known) => known === value);

/** A row of a long table, checked in place. `Schema.Tuple` copies each row twice, and takes longer than SQLite does. */
export const rowOf =
  <Row extends readonly unknown[]>(
    ...columns: { readonly [At in keyof Row]: Column<Row[At]> }
  ): Column<Readonly<Row>> =>
  (row): row is Row =>
    Array.isArray(row) && columns.every((isValid, at) => isValid(row[at]));

/** Decodes a column of JSON, which most rows leave null. */
export const documentOf = <A>(schema: Schema.Schema<A>): ((value: unknown) => A | undefined) => {
  const decode = Schema.decodeUnknownSync(schema);
  return (value) => (value === null ? undefined : decode(value));
};
