import type { Drafts } from "../diary/drafts.js";
import type { Problem } from "../diary/play.js";
import type { Failure } from "../errors.js";
import type { Reading } from "../sentence/reading.js";

/** The drafts of a title that was kept as typed, with the question of which namesake it is, if there is one. */
export const withQuestion = (drafts: Drafts, reading: Reading, unsettled: Failure | undefined): Drafts => {
  if (unsettled?._tag !== "AmbiguousTitle") return drafts;
  const { options } = unsettled;
  // A whole show is previewed before it is written, so there is nothing to save yet, least of all a film.
  const isWholeShow = reading.finished && !reading.episodes && options.every(({ type }) => type === "show");
  if (isWholeShow) return { ...drafts, drafts: [], ratings: [], isWholeShow };
  const problem: Problem = { reason: "which_title", params: { name: reading.title }, options };
  const asking = <E>(entry: E): E => ({ ...entry, problem });
  return { ...drafts, drafts: drafts.drafts.map(asking), ratings: drafts.ratings.map(asking) };
};
