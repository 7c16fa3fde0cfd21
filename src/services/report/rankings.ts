import type { Summary } from "../../domain/summary/summary.js";
import { html, type Markup } from "./html.js";
import { share } from "./measure.js";
import type { Wording } from "./wording.js";

interface Entry {
  readonly name: string;
  readonly year?: number;
  readonly plays: number;
  readonly minutes: number;
}

export const titleName = (name: string, year: number | undefined): Markup =>
  html`<span class="name" title="${name}"><bdi>${name}</bdi>${year !== undefined && html` <small>${year}</small>`}</span>`;

const ranking = (list: "shows" | "films" | "genres", entries: readonly Entry[], words: Wording): Markup | undefined => {
  const most = entries[0]?.plays;
  if (most === undefined) return undefined;
  const row = ({ name, year, plays, minutes }: Entry): Markup => {
    const figure = words.say(`top.${list}.figure`, { plays: words.number(plays) });
    return html`<li>${titleName(name, year)}
<span class="figure"><b>${figure}</b> ${minutes > 0 && html`<small>${words.duration(minutes)}</small>`}</span>
<span class="track" style="--share:${share(plays, most)}"></span></li>\n`;
  };
  return html`<section><h2>${words.say(`top.${list}.heading`)}</h2><ol class="ranking">${entries.map(row)}</ol></section>`;
};

export const topShows = ({ top_shows }: Summary, words: Wording): Markup | undefined =>
  ranking(
    "shows",
    top_shows.map(({ title, year, episodes_watched, minutes }) => ({
      name: title,
      year,
      plays: episodes_watched,
      minutes,
    })),
    words,
  );

/** A single play makes no favourite, so films seen once are only listed, and only when no others can be ranked. */
export const topFilms = ({ top_movies, ratings }: Summary, words: Wording): Markup | undefined => {
  const repeated = top_movies.filter(({ plays }) => plays > 1).map((film) => ({ ...film, name: film.title }));
  if (repeated.length > 0 || top_movies.length === 0 || ratings?.best_movies.length)
    return ranking("films", repeated, words);
  const rows = top_movies.map(({ title, year }) => html`<li>${titleName(title, year)}</li>\n`);
  return html`<section><h2>${words.say("latestFilms")}</h2><ol class="notes">${rows}</ol></section>`;
};

export const topGenres = ({ top_genres }: Summary, words: Wording): Markup | undefined =>
  ranking(
    "genres",
    top_genres.map((tally) => ({ ...tally, name: words.genre(tally.genre) })),
    words,
  );
