import * as Schema from "effect/Schema";

/** PHP writes a map with nothing in it as a list. */
const orEmpty = <A extends object, I>(map: Schema.Schema<A, I>) =>
  Schema.optional(
    Schema.Union(
      Schema.transform(Schema.Tuple(), Schema.Undefined, { decode: () => undefined, encode: () => [] as const }),
      map,
    ),
  );

const byKey = <A, I>(value: Schema.Schema<A, I>) => orEmpty(Schema.Record({ key: Schema.String, value }));

const Term = Schema.Struct({ value: Schema.String });

/** A claim that there is no value, or an unknown one, has no `datavalue`. */
const claimsOf = <A, I>(value: Schema.Schema<A, I>) =>
  Schema.optional(
    Schema.Array(
      Schema.Struct({
        rank: Schema.optional(Schema.String),
        mainsnak: Schema.Struct({ datavalue: Schema.optional(Schema.Struct({ value })) }),
      }),
    ),
  );

const items = claimsOf(Schema.Struct({ id: Schema.String }));
const texts = claimsOf(Schema.String);

/** A well-known film has 150 KB of claims, of which only these are kept. */
const Claims = Schema.Struct({
  /** Instance of. */
  P31: items,
  /** Genre. */
  P136: items,
  /** IMDb id. */
  P345: texts,
  /** Publication date. */
  P577: claimsOf(Schema.Struct({ time: Schema.String })),
  /** Original title. */
  P1476: claimsOf(Schema.Struct({ text: Schema.String })),
  /** Duration. */
  P2047: claimsOf(Schema.Struct({ amount: Schema.String, unit: Schema.String })),
  /** TheTVDB series id. */
  P4835: texts,
  /** TMDB film id. */
  P4947: texts,
  /** TVmaze series id. */
  P8600: texts,
});

/** One that is missing has no more than an id. */
const Entity = Schema.Struct({
  id: Schema.optional(Schema.String),
  labels: byKey(Term),
  aliases: byKey(Schema.Array(Term)),
  descriptions: byKey(Term),
  sitelinks: byKey(Schema.Struct({ title: Schema.String })),
  claims: orEmpty(Claims),
});
export type Entity = typeof Entity.Type;

export const Entities = Schema.Struct({ entities: Schema.Record({ key: Schema.String, value: Entity }) });

export const Hits = Schema.Struct({
  query: Schema.Struct({ search: Schema.Array(Schema.Struct({ title: Schema.String })) }),
});

/** An error comes with status 200. */
export const ApiError = Schema.Struct({ error: Schema.Struct({ code: Schema.String }) });
