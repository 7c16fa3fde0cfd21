import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Entry } from "../../domain/diary/play.js";
import type { EpisodeList } from "../../domain/episodes/look-up.js";
import { itemOf, showOf } from "../../domain/imports/mention.js";
import type { Mention } from "../../domain/imports/row.js";
import type { Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import { identify } from "./mentions.js";

/** The ways to read one imported row, likeliest first. */
type Readings = readonly Mention[];

const keyOf = (readings: Readings): string => JSON.stringify(readings.map(showOf));

/** Finds the shows that some rows name, until the deadline, and gives the function that has each one's episodes. */
export const episodeListsOf: (
  rows: readonly Readings[],
  deadline: number,
) => Work<(row: Readings) => EpisodeList | undefined> = Effect.fnUntraced(function* (rows, deadline) {
  const distinct = new Map(rows.map((readings) => [keyOf(readings), readings.map(showOf)]));
  const shows = [...distinct].flatMap(([key, mentions]): (Entry & { readonly key: string })[] =>
    mentions[0] ? [{ ...itemOf(mentions[0]), mentions, key }] : [],
  );
  const reached = yield* identify(shows, { isPlay: false, deadline });
  const lists = new Map<string, EpisodeList>();
  for (const { key, title: show, problem } of reached.values()) {
    if (problem || (yield* Clock.currentTimeMillis) >= deadline) continue;
    const episodes = yield* tryCatalogue("show", (catalogue) => catalogue.episodes(show));
    if (episodes) lists.set(key, { show, episodes });
  }
  return (readings: Readings) => (lists.size > 0 ? lists.get(keyOf(readings)) : undefined);
});
