import type { RatedTitle, Summary } from "../../domain/summary/summary.js";
import { clipped } from "../../domain/text.js";
import type { PlayView } from "../diary/play-view.js";
import { html, type Markup } from "./html.js";
import { share } from "./measure.js";
import { titleName } from "./rankings.js";
import type { Wording } from "./wording.js";

// What the viewer thought: ratings and notes.

const BEST_RATING = 10;
const NOTE_LENGTH = 300;

const bestRated = (list: "bestFilms" | "bestShows", titles: readonly RatedTitle[], words: Wording): Markup | false => {
  const row = ({ title, year, rating }: RatedTitle): Markup => html`<li>${titleName(title, year)}
<span class="figure"><b>${rating}</b>/${BEST_RATING}</span>
<span class="track" style="--share:${share(rating, BEST_RATING)}"></span></li>\n`;
  return (
    titles.length > 0 && html`<section><h2>${words.say(list)}</h2><ol class="ranking">${titles.map(row)}</ol></section>`
  );
};

export const ratingSections = ({ ratings }: Summary, words: Wording): Markup | undefined => {
  if (!ratings) return undefined;
  const peak = Math.max(...ratings.spread.map(({ count }) => count));
  const column = ({ rating, count }: (typeof ratings.spread)[number]): Markup =>
    html`<li><span class="spoken">${rating}/${BEST_RATING}: ${words.number(count)}</span><span aria-hidden="true" class="bar${
      count === peak && " peak"
    }" style="height:${share(count, peak)}">${count > 0 && html`<b>${words.number(count)}</b>`}</span><span aria-hidden="true" class="tick">${rating}</span></li>\n`;
  return html`<div class="pair">${bestRated("bestShows", ratings.best_shows, words)}${bestRated("bestFilms", ratings.best_movies, words)}</div>
<section><h2>${words.say("ratingSpread", { average: ratings.average })}</h2><ol class="columns">${ratings.spread.map(column)}</ol></section>`;
};

/** The page may be printed to a terminal, where a control character would be obeyed. */
const asText = (note: string): string => clipped(note, NOTE_LENGTH).replace(/\p{Cc}/gu, " ");

export const notesSection = (plays: readonly PlayView[], words: Wording): Markup | false => {
  const row = ({ title, year, localDate, note = "" }: PlayView): Markup => html`<li>${titleName(title, year)}
<small>${localDate !== "unknown" && words.date(localDate)}</small><p dir="auto">${asText(note)}</p></li>\n`;
  return (
    plays.length > 0 &&
    html`<section><h2>${words.say("latestNotes")}</h2><ol class="notes">${plays.map(row)}</ol></section>`
  );
};
