import type { Drafts } from "../diary/drafts.js";
import type { Entry, Play, Problem } from "../diary/play.js";
import type { AmbiguousTitle, NotFound } from "../errors.js";
import type { Reading } from "../sentence/reading.js";
import { nameKey } from "./name-key.js";

// What is stored with a watch whose title an incomplete catalogue did not settle.

export const NOTHING_TO_LOG: Pick<Drafts, "drafts" | "ratings"> = { drafts: [], ratings: [] };

/** Marks an entry that the open catalogues were asked about and lack. It is no question, and waits for nobody. */
export const NOT_LISTED: Problem = { reason: "not_in_open_catalogues" };

const marked = (drafts: Drafts, problem: Problem): Drafts => {
  const mark = <E>(entry: E): E => ({ ...entry, problem });
  return { ...drafts, drafts: drafts.drafts.map(mark), ratings: drafts.ratings.map(mark) };
};

/** The drafts of a title that was kept as typed, with the question of which namesake it is, if there is one. */
export const withQuestion = (drafts: Drafts, reading: Reading, unsettled?: NotFound | AmbiguousTitle): Drafts => {
  if (!unsettled) return drafts;
  if (unsettled._tag === "NotFound") return reading.episodes ? drafts : marked(drafts, NOT_LISTED);
  const { options } = unsettled;
  // Whichever show is meant, it is no film, and no episode of it was named.
  if (!reading.episodes && options.every(({ type }) => type === "show")) {
    return { ...drafts, ...NOTHING_TO_LOG, isWholeShow: reading.finished };
  }
  return marked(drafts, { reason: "which_title", params: { name: reading.title }, options });
};

/** Saved as a film, and asked about as a film or a show. A second look among films alone would answer for the person. */
export const asksFilmOrShow = ({ title, mentions, problem }: Entry): boolean =>
  title.kind === "movie" &&
  !mentions &&
  (problem?.options?.some((option) => option.type === "show" && nameKey(option.title) === nameKey(title.name)) ??
    false);

/** Logged as a film while no catalogue could say otherwise. */
export const passedForFilm = ({ title, problem, origin }: Entry & Partial<Pick<Play, "origin">>): boolean =>
  origin === "log" && title.kind === "movie" && problem?.reason !== NOT_LISTED.reason;
