import { type NewPlay, noChanges, type Play, type PlayChanges, requeued, toMinute, traktTime } from "../diary/play.js";
import { itemKey, itemOf, type Watch } from "../diary/watch.js";
import { groupBy } from "../group-by.js";
import { DAY_MS, MINUTE_MS } from "../milliseconds.js";

/** A row of Trakt's history. */
export interface RemotePlay extends Watch {
  readonly historyId: number;
}

export interface Listing {
  readonly rows: readonly RemotePlay[];
  /** Whether the listing would hold this play if Trakt had it. */
  readonly covers: (play: Play) => boolean;
}

export interface AbsorbRules {
  readonly now: number;
  /** Multiple Plays is off. Missing when that is not known. */
  readonly singlePlay?: boolean;
  /** The listing was read straight after the write, so nobody can have edited its plays. */
  readonly followsWrite?: boolean;
}

export interface Absorbed {
  readonly changes: PlayChanges;
  /** Whether the listing showed a change that was made elsewhere. */
  readonly changedElsewhere: boolean;
  /** How many plays it lacks that Trakt was seen to have, and that nothing of Reeltime's accounts for. */
  readonly vanished: number;
  /** How many it lacks in all, with those just sent and those taken to be overwritten. */
  readonly lacking: number;
}

// How long history may lag behind a write that Trakt acknowledged.
const ACCEPTED_GRACE = 10 * MINUTE_MS;
// How long a write that was given up for lost is watched for. Only a listing read after that ends the watch.
const LATE_WRITE_WATCH = DAY_MS;

/** Equal for two watches of one item in one minute. */
export const slot = (watch: Watch): string => `${itemKey(watch)}@${toMinute(traktTime(watch))}`;

const isOut = ({ delivery }: Play): boolean => delivery === "in_doubt" || delivery === "accepted";
const awaitsRow = (play: Play): boolean => isOut(play) || (play.delivery === "unsent" && play.sends > 0);

const fromRow = (row: RemotePlay): NewPlay => ({
  ...row,
  delivery: "confirmed",
  origin: "trakt",
  withdrawn: false,
  sends: 0,
});

const markerFor = (play: Play, now: number): NewPlay => ({
  ...itemOf(play),
  watchedAt: play.watchedAt,
  delivery: "given_up",
  origin: play.origin,
  withdrawn: false,
  sends: 1,
  sentAt: now,
});

const differs = (play: Play, row: RemotePlay): boolean =>
  play.delivery !== "confirmed" ||
  play.watchedAt !== row.watchedAt ||
  play.episodeTraktId !== row.episodeTraktId ||
  play.episodeTitle !== row.episodeTitle ||
  play.runtime !== (row.runtime ?? play.runtime) ||
  itemKey(play) !== itemKey(row);

/** One listing's effect on the diary, worked out in the order of the methods. */
class Absorption {
  readonly changes = noChanges();
  readonly updated = new Map<number, Play>();
  changedElsewhere = false;
  vanished = 0;
  lacking = 0;
  /** The plays with a history id that no row has matched yet. */
  readonly #unmatched: Map<number | undefined, Play>;
  readonly #awaiting: Map<string, Play[]>;
  readonly #markers: Map<string, Play[]>;
  /** By item, the play that a write of Reeltime's has put there, and which may have overwritten another. */
  readonly #arrivals = new Map<string, Play>();
  readonly #displaced: Play[] = [];
  /** The slots in which Trakt still has a play that was taken back. */
  readonly #takenBack = new Set<string>();
  readonly #covers: Listing["covers"];
  readonly #rules: AbsorbRules;

  constructor(local: readonly Play[], covers: Listing["covers"], rules: AbsorbRules) {
    const listed = local.filter(({ delivery }) => delivery === "confirmed" || delivery === "unlisted");
    const markers = local.filter(({ delivery }) => delivery === "given_up");
    this.#unmatched = new Map(listed.map((play) => [play.historyId, play]));
    this.#awaiting = new Map(groupBy(local.filter(awaitsRow), slot));
    this.#markers = new Map(groupBy(markers, slot));
    this.#covers = covers;
    this.#rules = rules;
  }

  #confirm(play: Play, row: RemotePlay): Play {
    const dating = traktTime(play) === traktTime(row) ? play.dating : undefined;
    const confirmed: Play = { ...play, ...row, dating, delivery: "confirmed", problem: undefined };
    this.updated.set(play.id, confirmed);
    return confirmed;
  }

  /** Takes the row as the work of one of Reeltime's writes, if one carried that item and minute. */
  #claim(row: RemotePlay, known: Play | undefined): boolean {
    const ours = this.#awaiting.get(slot(row))?.shift();
    const marker = ours && isOut(ours) ? undefined : this.#markers.get(slot(row))?.shift();
    // A write that was given up for lost has landed. If no play still wants it, it is a stray.
    const play = ours ?? (marker && { ...marker, withdrawn: true });
    if (!play) return false;
    if (ours && marker) this.changes.remove.push(marker.id);
    const arrival = this.#confirm(play, row);
    if (known || !marker || this.#rules.singlePlay !== false) this.#arrivals.set(itemKey(row), arrival);
    if (known) this.#displaced.push(known);
    return true;
  }

  /** Matches rows by their id, or to a write. Gives the others, each with the play whose id it has, if any. */
  matchRows(rows: readonly RemotePlay[]): readonly (readonly [RemotePlay, Play | undefined])[] {
    const others: [RemotePlay, Play | undefined][] = [];
    for (const row of new Map(rows.map((listed) => [listed.historyId, listed])).values()) {
      const known = this.#unmatched.get(row.historyId);
      this.#unmatched.delete(row.historyId);
      if (known?.withdrawn && slot(known) === slot(row)) this.#takenBack.add(slot(row));
      if (!known || traktTime(known) !== traktTime(row)) {
        if (!this.#claim(row, known)) others.push([row, known]);
      } else if (differs(known, row)) {
        this.#confirm(known, row);
        this.changedElsewhere ||= known.delivery === "unlisted";
      }
    }
    return others;
  }

  /**
   * A write's play that is missing from its own minute, while its item has a new row, was moved on the website before
   * Reeltime saw it. A row dated after the write is a watch that came later.
   */
  #adopt(row: RemotePlay, out: Play[] | undefined, known: Play | undefined): boolean {
    const play = out?.[0];
    if (!play || traktTime(row) > (play.sentAt ?? 0)) return false;
    out.shift();
    this.#awaiting.set(slot(play), this.#awaiting.get(slot(play))?.filter((other) => other !== play) ?? []);
    this.#arrivals.set(itemKey(row), this.#confirm(play, row));
    if (known) this.#displaced.push(known);
    return true;
  }

  /** The rows that were added or given a new date elsewhere. */
  matchNews(news: readonly (readonly [RemotePlay, Play | undefined])[]): void {
    if (news.length === 0) return;
    const { singlePlay, followsWrite } = this.#rules;
    const missing = followsWrite ? [] : [...this.#awaiting.values()].flat().filter(this.#covers);
    const out = groupBy(
      missing.filter((play) => isOut(play) && !play.withdrawn),
      itemKey,
    );
    const unmatched = groupBy(
      [...this.#unmatched.values()].filter((play) => !play.withdrawn && this.#covers(play)),
      slot,
    );
    this.changedElsewhere = true;
    for (const [row, known] of news) {
      const renumbered = known ? undefined : unmatched.get(slot(row))?.shift();
      if (renumbered) {
        this.#unmatched.delete(renumbered.historyId);
        this.#confirm(renumbered, row);
      } else if (known && singlePlay === false) this.#confirm(known, row);
      else if (this.#adopt(row, out.get(itemKey(row)), known)) continue;
      else if (!known) this.changes.insert.push(fromRow(row));
      else if (!singlePlay) this.#confirm(known, row);
      else this.#takeAsRewatch(known, row);
    }
  }

  /** Where Trakt keeps one play an item, a new date is a new watch, and no receipt may take that back. */
  #takeAsRewatch(known: Play, row: RemotePlay): void {
    if (known.predatesLogin && !known.withdrawn) {
      this.updated.set(known.id, { ...known, delivery: "local", historyId: undefined });
      this.changes.insert.push(fromRow(row));
      return;
    }
    const unowned = { dating: undefined, receiptId: undefined, sourceKey: undefined, successorId: undefined };
    this.updated.set(known.id, { ...known, ...fromRow(row), ...unowned, predatesLogin: undefined });
  }

  #overwrite(gone: Play, arrival: Play): void {
    if (gone.withdrawn) this.changes.remove.push(gone.id);
    else if (arrival.withdrawn) {
      // The watch that overwrote it was taken back before anyone knew, so its date goes back to Trakt.
      this.updated.set(gone.id, requeued(gone));
      this.updated.set(arrival.id, { ...arrival, successorId: arrival.successorId ?? gone.id });
    } else {
      const predatesLogin = gone.predatesLogin ?? (arrival.origin === "edit" ? undefined : arrival.predatesLogin);
      const delivery = predatesLogin ? "local" : "overwritten";
      this.updated.set(gone.id, { ...gone, delivery, predatesLogin, historyId: undefined, successorId: arrival.id });
    }
  }

  /** The plays that Trakt had and no longer lists. */
  settleGone(): void {
    const lacking = [...this.#unmatched.values()].filter((play) => play.delivery === "confirmed" && this.#covers(play));
    this.lacking += lacking.length;
    const added = new Set(this.#rules.singlePlay && lacking.length > 0 ? this.changes.insert.map(itemKey) : []);
    for (const gone of [...this.#displaced, ...lacking]) {
      const arrival = this.#arrivals.get(itemKey(gone));
      if (arrival) this.#overwrite(gone, arrival);
      else if (gone.predatesLogin && !gone.withdrawn && added.has(itemKey(gone))) {
        this.updated.set(gone.id, { ...gone, delivery: "local", historyId: undefined });
      } else {
        this.updated.set(gone.id, { ...gone, delivery: "unlisted" });
        this.changedElsewhere ||= !gone.withdrawn;
        if (!gone.withdrawn) this.vanished++;
      }
    }
  }

  /** The plays that were sent and are not listed. Their write may yet land, so a marker stays to watch for it. */
  settleMissing(): void {
    const { now, singlePlay } = this.#rules;
    for (const play of [...this.#awaiting.values()].flat().filter((play) => isOut(play) && this.#covers(play))) {
      this.lacking++;
      // A late write may have overwritten it before it was ever seen.
      const isDisplaced = singlePlay !== false && this.#arrivals.get(itemKey(play))?.withdrawn === true;
      // Or it went into the row of a play that was taken back, which it takes over when its turn comes again.
      const isStored = play.delivery === "accepted" && !isDisplaced && !this.#takenBack.has(slot(play));
      if (isStored && now - (play.sentAt ?? 0) < ACCEPTED_GRACE) continue;
      this.changes.insert.push(markerFor(play, now));
      // Sending again what Trakt says it has stored is how duplicates are made, so that takes a person.
      const problem: Play["problem"] = isStored ? { reason: "play_not_listed", refused: true } : play.problem;
      if (play.withdrawn) this.changes.remove.push(play.id);
      else this.updated.set(play.id, { ...play, delivery: "unsent", problem });
    }
    for (const marker of [...this.#markers.values()].flat()) {
      if (this.#covers(marker) && now - (marker.sentAt ?? 0) > LATE_WRITE_WATCH) this.changes.remove.push(marker.id);
    }
  }
}

/**
 * Merges a stretch of Trakt's history into the diary. This one step confirms a write, recovers from a lost reply,
 * catches a late write, sees that a date was overwritten and picks up changes made elsewhere.
 *
 * `local` must hold the plays that the listing covers, and any other play that has one of its history ids.
 */
export const absorb = (local: readonly Play[], { rows, covers }: Listing, rules: AbsorbRules): Absorbed => {
  const absorption = new Absorption(local, covers, rules);
  absorption.matchNews(absorption.matchRows(rows));
  absorption.settleGone();
  absorption.settleMissing();
  const { changes, updated, changedElsewhere, vanished, lacking } = absorption;
  return { changes: { ...changes, update: [...updated.values()] }, changedElsewhere, vanished, lacking };
};
