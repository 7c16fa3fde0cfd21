import type { Entry } from "../../domain/diary/play.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { distinctTitles, naming } from "../../domain/titles/lists.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import type { Tables } from "../ports/diary-store.js";

// A name with no year is the diary's only title of that name, so recording one namesake settles earlier entries too.

const MOST_IDS = 20;
/** Past this many titles, one pass over the plays is quicker than a look-up for each. */
const MOST_LOOK_UPS = 100;

const isAsked = ({ problem }: Entry): boolean => problem?.reason === "which_title";
const isClosed = ({ problem, title }: Entry): boolean => !problem && title.year !== undefined;

/** The ids of the entries that wait for the person to say which title they are, and that these titles may settle. */
export const entriesInQuestion = ({ plays, marks, titles }: Tables, coming: readonly Title[]): readonly number[] => {
  const namesakes = coming.length > MOST_LOOK_UPS ? undefined : coming.flatMap((title) => titles.watched(title));
  return [
    ...plays.select({ titles: namesakes, visible: true, waiting: true }),
    ...marks.select({ pending: true, waiting: true }),
  ].flatMap((entry) => (isAsked(entry) ? entry.id : []));
};

/** Says which of those entries wait no longer. */
export const closedQuestions = ({ plays, marks }: Tables, asked: readonly number[]): readonly Phrase[] => {
  const closed = plays.select({ ids: asked }).filter(isClosed);
  const titles = distinctTitles(closed).map(titleLabel).join(", ");
  // A play that proved to repeat another is corrected as that other.
  const all = [...new Set(closed.map(({ id, successorId }) => successorId ?? id))];
  const ids = [...all.slice(0, MOST_IDS), ...(all.length > MOST_IDS ? ["…"] : [])].join(", ");
  return [
    ...(closed.length > 0 ? [phrase("notes.question_closed", { titles, ids })] : []),
    ...naming("notes.mark_question_closed", distinctTitles(marks.select({ ids: asked }).filter(isClosed))),
  ];
};
