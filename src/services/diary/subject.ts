import * as Effect from "effect/Effect";
import { readWatchTime } from "../../domain/dates/watch-time.js";
import type { EpisodeSelection } from "../../domain/episodes/selection.js";
import type { Failure } from "../../domain/errors.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import { userViewpoint } from "../account/viewpoint.js";
import type { Configuration } from "../ports/configuration.js";
import type { DiaryStore } from "../ports/diary-store.js";
import type { GivenIds } from "../titles/find.js";
import type { Subject } from "./choose-reading.js";

/** A subject that was given in arguments, and so has one reading. */
export const subjectOf = (
  { name, year, kind }: TitleQuery,
  {
    episodes,
    watchedAt,
    traktId,
    tmdbId,
  }: GivenIds & { readonly episodes?: EpisodeSelection; readonly watchedAt?: string },
): Subject => ({
  readings: [{ title: name, year, kind, episodes, when: watchedAt, finished: false }],
  traktId,
  tmdbId,
});

/** Refuses a bad date or zone before any request is spent on the title. */
export const checkWatchTime = (args: {
  readonly watchedAt?: string;
  readonly timezone?: string;
}): Effect.Effect<unknown, Failure, Configuration | DiaryStore> =>
  Effect.flatMap(userViewpoint(args.timezone), (view) => readWatchTime(args.watchedAt, view));
