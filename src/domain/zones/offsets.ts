import { Info, type Zone } from "luxon";
import { DAY_MS } from "../milliseconds.js";

/** No zone has changed its offset twice within three days, so a span's two ends tell whether it holds a change. */
const SPAN = 3 * DAY_MS;
/** About 800 years of one zone, in a few megabytes. */
const MOST_SPANS = 100_000;
const MOST_ZONES = 1_000;
/** A power of two, and about 33 years. */
const RECENT_SPANS = 4_096;

interface Span {
  readonly rules: Zone;
  readonly index: number;
  readonly before: number;
  readonly after: number;
  /** Milliseconds into the span at which `after` takes over. */
  readonly changesAt: number;
}

interface History {
  readonly zone: string;
  readonly rules: Zone;
  readonly fixedOffset: number | undefined;
  readonly spans: Map<number, Span>;
}

const histories = new Map<string, History>();
let spansHeld = 0;
/** Callers ask about one zone many times running. */
let lastUsed: History | undefined;
/** The spans last used, each in the slot that its index ends in. The Map was a third of what a batch's row cost. */
const recent = Array.from<Span | undefined>({ length: RECENT_SPANS });

const forgetAll = (): void => {
  histories.clear();
  spansHeld = 0;
  lastUsed = undefined;
};

const probe = (rules: Zone, instant: number): number => Math.round(rules.offset(instant) * 60) * 1000;

const startHistory = (zone: string): History => {
  if (histories.size >= MOST_ZONES) forgetAll();
  const rules = Info.normalizeZone(zone);
  const history = { zone, rules, fixedOffset: rules.isUniversal ? probe(rules, 0) : undefined, spans: new Map() };
  histories.set(zone, history);
  return history;
};

/** Bisects in whole seconds, as every change falls on one. */
const findChange = (rules: Zone, start: number, before: number): number => {
  let unchanged = 0;
  let changed = SPAN / 1000;
  while (changed - unchanged > 1) {
    const middle = Math.floor((unchanged + changed) / 2);
    if (probe(rules, start + middle * 1000) === before) unchanged = middle;
    else changed = middle;
  }
  return changed * 1000;
};

const learnSpan = ({ rules, spans }: History, index: number): Span => {
  const start = index * SPAN;
  const before = spans.get(index - 1)?.after ?? probe(rules, start);
  const after = spans.get(index + 1)?.before ?? probe(rules, start + SPAN);
  const changesAt = before === after ? SPAN : findChange(rules, start, before);
  const span = { rules, index, before, after, changesAt };
  spans.set(index, span);
  spansHeld += 1;
  if (spansHeld > MOST_SPANS) forgetAll();
  return span;
};

/** How many milliseconds the zone's clocks are ahead of UTC at an instant. The zone is one that `parseZone` gave. */
export const offsetAt = (zone: string, instant: number): number => {
  if (lastUsed?.zone !== zone) lastUsed = histories.get(zone) ?? startHistory(zone);
  const history = lastUsed;
  if (history.fixedOffset !== undefined) return history.fixedOffset;
  const index = Math.floor(instant / SPAN);
  const slot = index & (RECENT_SPANS - 1);
  let span = recent[slot];
  if (span === undefined || span.index !== index || span.rules !== history.rules) {
    span = history.spans.get(index) ?? learnSpan(history, index);
    recent[slot] = span;
  }
  return instant - index * SPAN < span.changesAt ? span.before : span.after;
};
