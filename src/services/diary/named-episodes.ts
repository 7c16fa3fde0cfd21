import { isVisible, type Play } from "../../domain/diary/play.js";
import { markKey } from "../../domain/diary/revision.js";
import { mergeViewings } from "../../domain/diary/sources.js";
import type { Completer } from "../../domain/identity/named-episodes.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Tables } from "../ports/diary-store.js";

/** Stores what the plays and their ratings learn of their episodes, and counts each viewing once. Tells if any did. */
export const completeEpisodes = (
  { plays, marks, receipts, account }: Tables,
  known: readonly Play[],
  complete: Completer,
): boolean => {
  const update = known.flatMap((play) => {
    const fuller = isVisible(play) ? complete(play) : play;
    return fuller === play ? [] : fuller;
  });
  if (update.length === 0) return false;
  const [titles, ids] = [distinctTitles(update), new Set(update.map(({ id }) => id))];
  plays.apply({ update });
  plays.apply(
    mergeViewings(plays.select({ titles }), receipts.zoneOf, ({ id }) => ids.has(id)),
    account?.id,
  );
  // Of two ratings that prove to be of one episode, the later stands.
  const ratings = marks.select({ list: "ratings", titles }).toSorted((a, b) => a.markedAt - b.markedAt);
  const latest = new Map(ratings.map((mark) => [markKey(complete(mark)), mark]));
  const renumbered = ratings.filter((mark) => markKey(complete(mark)) !== markKey(mark));
  marks.apply({
    remove: renumbered.map(({ id }) => id),
    save: renumbered.filter((mark) => latest.get(markKey(complete(mark))) === mark).map(complete),
  });
  return true;
};
