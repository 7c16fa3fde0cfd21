import type { Draft } from "../diary/plan.js";
import type { Entry } from "../diary/play.js";
import { minutesOf, titleKey, toItem } from "../diary/watch.js";
import type { EpisodeList } from "../episodes/look-up.js";
import { nameKey } from "../titles/name-key.js";
import { hasAnyId, type Title } from "../titles/title.js";
import type { RowDraft } from "./drafts.js";
import { matchParts } from "./episode-match.js";
import { bareName } from "./episode-names.js";
import { mentionOf, mentionsOf } from "./mention.js";
import type { SkippedRow, Viewed } from "./row.js";

// What a row comes to once its title has been looked up, and the lengths are known.

/** A double episode that was played for less than this share of both parts is only the first. */
const BOTH_PARTS = 0.75;

/** True when the file's name for an episode has no part, and the catalogue has none of that name or only a first part. */
export const mayBeDouble = (read: Entry, found: Entry): boolean => {
  if (read === found || read.episodeTitle === undefined || found.episodeTitle === undefined) return false;
  const { reason } = found.problem ?? {};
  const isUnmatched = reason === "episode_unmatched" || reason === "not_in_open_catalogues";
  const isPart = bareName(found.episodeTitle).part !== undefined;
  return (isUnmatched || isPart) && bareName(read.episodeTitle).part === undefined;
};

/** A draft for each part of an episode that a service shows as one. Nothing, if the show has no such pair. */
export const bothParts = <D extends Draft & Pick<RowDraft, "viewed">>(
  read: D,
  { show, episodes }: EpisodeList,
): readonly D[] | undefined => {
  const parts = matchParts(read.mentions?.[0] ?? mentionOf(read), episodes);
  if (parts.length === 0) return undefined;
  const length = parts.reduce((sum, { runtime = show.runtime ?? 0 }) => sum + runtime, 0);
  const seen = read.viewed && read.viewed.reached < BOTH_PARTS * length ? parts.slice(0, 1) : parts;
  return seen.map((episode, at) => ({
    ...read,
    ...toItem(show, episode),
    mentions: undefined,
    sourceKey: at === 0 ? read.sourceKey : `${read.sourceKey}#part2`,
    note: at === 0 ? read.note : undefined,
    viewed: read.viewed && { ...read.viewed, minutes: Math.round(read.viewed.minutes / seen.length) },
  }));
};

export const isAbandoned = (viewed: Viewed | undefined, runtime: number | undefined): boolean =>
  viewed !== undefined && runtime !== undefined && viewed.reached < runtime / 2;

/** Keeps the time viewed with a play whose title is yet to be found, so that it can be judged then. */
export const keepingViewed = (draft: RowDraft): RowDraft => {
  const { viewed, title } = draft;
  if (viewed === undefined || hasAnyId(title.ids)) return draft;
  return { ...draft, mentions: mentionsOf(draft).map((mention) => ({ ...mention, viewed })) };
};

export interface Finished {
  readonly drafts: RowDraft[];
  readonly abandoned: SkippedRow[];
}

/** Sets aside the views of under half a known runtime. Where none is known, the time viewed stands in for it. */
export const finishedViews = (drafts: readonly RowDraft[], inDiary: readonly Title[]): Finished => {
  const nameOf = ({ kind, name }: Title): string => `${kind}:${nameKey(name)}`;
  const byKey = new Map(inDiary.map((title) => [titleKey(title), title.runtime]));
  const byName = new Map<string, number | undefined>();
  for (const title of inDiary) byName.set(nameOf(title), byName.has(nameOf(title)) ? undefined : title.runtime);

  const finished: Finished = { drafts: [], abandoned: [] };
  for (const draft of drafts) {
    const { viewed, title, line, file } = draft;
    const runtime =
      viewed &&
      (minutesOf(draft) ?? byKey.get(titleKey(title)) ?? (title.year ? undefined : byName.get(nameOf(title))));
    if (isAbandoned(viewed, runtime)) finished.abandoned.push({ line, file, reason: "abandoned" });
    else finished.drafts.push(viewed && !runtime ? Object.assign(draft, { runtime: viewed.minutes }) : draft);
  }
  return finished;
};
