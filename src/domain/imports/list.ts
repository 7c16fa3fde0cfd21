import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { TitleIds } from "../titles/title.js";
import { idsIn } from "./cells.js";
import type { Entry } from "./entry.js";

/** An item of a JSON file. `list` is the key that it stands under, when the file is an object of lists. */
export interface Item {
  readonly value: unknown;
  readonly list?: string;
}

/** Gives the next entry its position. A show's episodes are entries of their own. */
export type NextLine = () => number;

export interface ListFormat {
  readonly format: string;
  readonly listsEachPlayOnce?: boolean;
  readonly isUtc?: boolean;
  /** Nothing, if the item is of some other format. */
  readonly read: (item: object, nextLine: NextLine, list: string | undefined) => readonly Entry[] | undefined;
}

interface Declaration<A> extends Omit<ListFormat, "read"> {
  /** An item is decoded only if it has one of these, since failing to decode it costs far more. */
  readonly hasKeys: readonly string[];
  readonly schema: Schema.Schema<A>;
  readonly read: (item: A, nextLine: NextLine, list: string | undefined) => readonly Entry[] | undefined;
}

export const listFormat = <A>({ hasKeys, schema, read, ...facts }: Declaration<A>): ListFormat => {
  const decode = Schema.decodeUnknownOption(schema);
  return {
    ...facts,
    read: (value, nextLine, list) => {
      const item = hasKeys.some((key) => key in value) ? Option.getOrUndefined(decode(value)) : undefined;
      return item && read(item, nextLine, list);
    },
  };
};

type Maybe<A> = Schema.optional<Schema.Schema<A | null>>;
type Scalar = string | number | boolean;

export const maybe = <A>(schema: Schema.Schema<A>): Maybe<A> =>
  Schema.optional<Schema.Schema<A | null>>(Schema.NullOr(schema));

/** A file that has been through another program may hold its numbers as text. */
export const Value: Maybe<Scalar> = maybe(Schema.Union(Schema.String, Schema.Number, Schema.Boolean));

export const text = (value: Scalar | null | undefined): string => String(value ?? "").trim();

type IdValues = { readonly [scheme in "trakt" | "imdb" | "tmdb" | "tvdb"]?: Scalar | null };

export const Ids: Maybe<IdValues> = maybe(Schema.Struct({ trakt: Value, imdb: Value, tmdb: Value, tvdb: Value }));

export const idsOf = (ids: IdValues | null | undefined): TitleIds | undefined =>
  idsIn({ trakt: text(ids?.trakt), imdb: text(ids?.imdb), tmdb: text(ids?.tmdb), tvdb: text(ids?.tvdb) });
