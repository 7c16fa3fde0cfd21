import { type NewPlay, noChanges, type Play, type PlayChanges, requeued, toMinute, traktTime } from "../diary/play.js";
import { itemKey, type Watch } from "../diary/watch.js";
import { groupBy } from "../group-by.js";
import { MINUTE_MS } from "../milliseconds.js";

/** A row of Trakt's history. */
export interface RemotePlay extends Watch {
  readonly historyId: number;
}

export interface Listing {
  readonly rows: readonly RemotePlay[];
  /** Whether the listing would hold this play if Trakt had it. */
  readonly covers: (play: Play) => boolean;
}

export interface Absorbed {
  readonly changes: PlayChanges;
  /** Whether the listing showed a change that was made elsewhere. */
  readonly changedElsewhere: boolean;
}

// How long history may lag behind a write that Trakt acknowledged.
const ACCEPTED_GRACE = 10 * MINUTE_MS;

const slot = (watch: Watch): string => `${itemKey(watch)}@${toMinute(traktTime(watch))}`;

const awaitsRow = ({ delivery, sends }: Play): boolean =>
  delivery === "in_doubt" || delivery === "accepted" || (delivery === "unsent" && sends > 0);

const fromRow = (row: RemotePlay): NewPlay => ({
  ...row,
  delivery: "confirmed",
  origin: "trakt",
  withdrawn: false,
  sends: 0,
});

const differs = (play: Play, row: RemotePlay): boolean =>
  play.watchedAt !== row.watchedAt ||
  play.episodeTraktId !== row.episodeTraktId ||
  play.episodeTitle !== row.episodeTitle ||
  play.runtime !== (row.runtime ?? play.runtime) ||
  itemKey(play) !== itemKey(row);

/** What becomes of a play that was sent but that Trakt does not list. */
const afterMissing = (play: Play, now: number): Play | undefined => {
  if (play.delivery === "accepted" && now - (play.sentAt ?? 0) < ACCEPTED_GRACE) return play;
  if (play.withdrawn) return undefined;
  // Sending again what Trakt says it has stored is how duplicates are made, so that takes a person.
  const problem: Play["problem"] =
    play.delivery === "accepted" ? { reason: "play_not_listed", refused: true } : play.problem;
  return { ...play, delivery: "unsent", problem };
};

/**
 * Merges a stretch of Trakt's history into the diary. This one step confirms a write, recovers from a lost reply,
 * sees that a date was overwritten and picks up changes made elsewhere.
 *
 * `local` must hold the plays that the listing covers, and any other play that has one of its history ids.
 */
export const absorb = (
  local: readonly Play[],
  { rows, covers }: Listing,
  { now, singlePlay }: { readonly now: number; readonly singlePlay: boolean },
): Absorbed => {
  const changes = noChanges();
  const updated = new Map<number, Play>();
  const unmatched = new Map(
    local.filter((play) => play.delivery === "confirmed").map((play) => [play.historyId, play]),
  );
  const awaiting = groupBy(local.filter(awaitsRow), slot);
  const resent = groupBy(
    local.filter((play) => play.sends > 1),
    slot,
  );
  const arrivals = new Map<string, Play>();
  const displaced: Play[] = [];
  let changedElsewhere = false;

  for (const row of new Map(rows.map((listed) => [listed.historyId, listed])).values()) {
    const known = unmatched.get(row.historyId);
    unmatched.delete(row.historyId);
    const moved = known !== undefined && slot(known) !== slot(row) && traktTime(known) !== traktTime(row);
    const ours = known && !moved ? undefined : awaiting.get(slot(row))?.shift();
    const echoed = resent.get(slot(row))?.[0];

    if (ours) {
      const confirmed: Play = { ...ours, ...row, delivery: "confirmed", problem: undefined };
      updated.set(ours.id, confirmed);
      arrivals.set(itemKey(row), confirmed);
      if (known) displaced.push(known);
    } else if (known && !(moved && singlePlay)) {
      if (differs(known, row)) updated.set(known.id, { ...known, ...row, dating: moved ? undefined : known.dating });
      changedElsewhere ||= moved;
    } else if (!known && echoed && (updated.get(echoed.id) ?? echoed).sends > 1) {
      // A write that was given up for lost has landed after all, beside its resend.
      const current = updated.get(echoed.id) ?? echoed;
      updated.set(echoed.id, { ...current, sends: current.sends - 1 });
      changes.insert.push({ ...fromRow(row), withdrawn: true });
    } else {
      // Where Trakt keeps one play an item, a new date is a new watch, and no receipt may take that back.
      const unowned = { dating: undefined, receiptId: undefined, sourceKey: undefined, successorId: undefined };
      if (known) updated.set(known.id, { ...known, ...fromRow(row), ...unowned });
      else changes.insert.push(fromRow(row));
      changedElsewhere = true;
    }
  }

  for (const gone of [...displaced, ...[...unmatched.values()].filter(covers)]) {
    const arrival = arrivals.get(itemKey(gone));
    if (!arrival || gone.withdrawn) {
      changes.remove.push(gone.id);
      changedElsewhere ||= !gone.withdrawn;
    } else if (arrival.withdrawn) {
      // The watch that overwrote it was taken back before anyone knew, so its date goes back to Trakt.
      updated.set(gone.id, requeued(gone));
      updated.set(arrival.id, { ...arrival, successorId: arrival.successorId ?? gone.id });
    } else {
      updated.set(gone.id, { ...gone, delivery: "overwritten", historyId: undefined, successorId: arrival.id });
    }
  }

  for (const play of [...awaiting.values()].flat()) {
    if (play.delivery === "unsent" || !covers(play)) continue;
    const next = afterMissing(play, now);
    if (!next) changes.remove.push(play.id);
    else if (next !== play) updated.set(play.id, next);
  }
  return { changes: { ...changes, update: [...updated.values()] }, changedElsewhere };
};
