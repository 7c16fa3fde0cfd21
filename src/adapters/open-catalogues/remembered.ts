import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { HOUR_MS } from "../../domain/milliseconds.js";
import type { Title } from "../../domain/titles/title.js";
import type { SharedStore } from "../remote/store.js";

const number = Schema.optional(Schema.Number);
const text = Schema.optional(Schema.String);

const Titles: Schema.Schema<readonly Title[], string> = Schema.parseJson(
  Schema.Array(
    Schema.Struct({
      kind: Schema.Literal("movie", "show"),
      name: Schema.String,
      year: number,
      laterYears: Schema.optional(Schema.Array(Schema.Number)),
      ids: Schema.Struct({ tmdb: number, imdb: text, tvdb: number, tvmaze: number, wikidata: text }),
      originalName: text,
      country: text,
      overview: text,
      runtime: number,
      genres: Schema.optional(Schema.Array(Schema.String)),
      released: text,
      score: number,
      status: text,
    }),
  ),
);

/** Answers that outlive the process, since a command is a process and the services' limits are tight. */
export interface Memory {
  readonly recall: (key: string) => Effect.Effect<readonly Title[] | undefined>;
  /** An answer with no title is kept for an hour only, as the title may be about to be added. */
  readonly keep: (key: string, titles: readonly Title[], forMs: number) => Effect.Effect<void>;
}

export const memoryIn = (store: SharedStore): Memory => ({
  recall: (key) =>
    Clock.currentTimeMillis.pipe(
      Effect.flatMap((now) => store.get(key, now)),
      Effect.map((stored) => Option.getOrUndefined(Schema.decodeUnknownOption(Titles)(stored))),
    ),
  keep: (key, titles, forMs) =>
    Effect.flatMap(Clock.currentTimeMillis, (now) =>
      store.put(key, Schema.encodeSync(Titles)(titles), now + (titles.length > 0 ? forMs : HOUR_MS), now),
    ),
});
