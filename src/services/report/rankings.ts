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

const ranking = (list: "shows" | "films" | "genres", entries: readonly Entry[], words: Wording): Markup | undefined => {
  const most = entries[0]?.plays;
  if (most === undefined) return undefined;
  const row = ({ name, year, plays, minutes }: Entry): Markup => {
    const figure = words.say(`top.${list}.figure`, { plays: words.number(plays) });
    return html`<li><span class="name" title="${name}"><bdi>${name}</bdi>${year !== undefined && html` <small>${year}</small>`}</span>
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

export const topFilms = ({ top_movies }: Summary, words: Wording): Markup | undefined =>
  ranking(
    "films",
    top_movies.map((film) => ({ ...film, name: film.title })),
    words,
  );

export const topGenres = ({ top_genres }: Summary, words: Wording): Markup | undefined =>
  ranking(
    "genres",
    top_genres.map((tally) => ({ ...tally, name: words.genre(tally.genre) })),
    words,
  );
