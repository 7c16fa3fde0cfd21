import { LIMITS } from "../../limits.js";
import type { Entry } from "../entry.js";
import { ratingIn } from "../rating.js";
import type { Mention } from "../row.js";
import type { Status } from "../statuses.js";

/** What a tracker with one row a title says of it. */
export interface Tracked {
  readonly title: Mention;
  readonly status: Status | undefined;
  /** How far the viewer got in a show. */
  readonly last?: Pick<Mention, "season" | "episode">;
  readonly date: string;
  /** Out of 10. */
  readonly rating: string;
  readonly note?: string;
  readonly repeats?: number;
}

/** A row that is no play may still be a rating. */
export const ratedOnly = (line: number, { title, status, rating: text }: Tracked): Entry => {
  const rating = ratingIn(text, 10);
  if (status === "planned") return { line, skip: "watchlist", mentions: [title] };
  if (typeof rating === "number") return { line, mentions: [title], rating };
  return { line, skip: status === undefined ? "unknown_status" : "not_watched" };
};

/** A film is a play once it is completed. A show is its episodes up to the last seen, or all of them once completed. */
export const trackedEntry = (line: number, tracked: Tracked): Entry => {
  const { title, status, last, date, note, repeats } = tracked;
  const hasProgress = title.kind === "show" && Boolean(last?.episode) && status === "unfinished";
  if (status !== "watched" && !hasProgress) return ratedOnly(line, tracked);
  if ((last?.episode ?? 0) > LIMITS.episodesPerCall) return { line, date, skip: "bad_episode" };
  const kind = last?.episode ? "progress" : "completed";
  const mention: Mention = title.kind === "show" ? { ...title, ...last, run: { kind } } : title;
  return { line, mentions: [mention], date, rating: ratingIn(tracked.rating, 10), note, repeats };
};
