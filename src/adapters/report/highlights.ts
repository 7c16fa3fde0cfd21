import type { Streak, Summary } from "../../domain/summary/summary.js";
import { html, type Markup } from "./html.js";
import type { Measure } from "./measure.js";
import type { Wording } from "./wording.js";

const MINUTES_IN_A_DAY = 1_440;

/** Sets the digits of "612 hours" large and its unit small, wherever the language puts the unit. */
const emphasized = (amount: string): readonly (Markup | string)[] =>
  amount.split(/(\d[\d.,]*)/).map((part, index) => (index % 2 === 1 ? html`<b>${part}</b>` : part));

const fact = (label: string, amount: string, detail?: string): Markup =>
  html`<div><dt>${label}</dt><dd class="amount">${emphasized(amount)}</dd>${detail && html`<dd>${detail}</dd>`}</div>\n`;

export const headline = (summary: Summary, measure: Measure, words: Wording): Markup => {
  const inHours = measure.name === "hours";
  const days = summary.total_minutes / MINUTES_IN_A_DAY;
  const total = inHours ? words.duration(summary.total_minutes, "long") : words.plays(summary.total_watched);
  const caption =
    inHours && days >= 2 ? words.say("endToEnd", { days: words.days(days) }) : words.say(`total.${measure.name}`);
  return html`<p class="total"><span>${emphasized(total)}</span> ${caption}</p>
<dl class="facts">${[
    fact(words.say("episodes"), words.number(summary.total_episodes)),
    fact(words.say("shows"), words.number(summary.unique_shows)),
    fact(words.say("films"), words.number(summary.unique_movies)),
    fact(words.say("activeDays"), words.number(summary.active_days)),
  ]}</dl>`;
};

/** A range that ended before today cannot tell whether a streak is still going. */
export const recordsSection = (summary: Summary, reachesToday: boolean, words: Wording): Markup => {
  const streak = (name: string, run: Streak | undefined): Markup | undefined =>
    run && fact(words.say(name), words.days(run.days), words.dateRange(run.from, run.to));
  const biggest = summary.biggest_day;
  return html`<section class="records"><h2 class="spoken">${words.say("records")}</h2><dl class="facts">${[
    streak("longestStreak", summary.longest_streak),
    reachesToday && streak("currentStreak", summary.current_streak),
    biggest && fact(words.say("biggestDay"), words.plays(biggest.plays), words.date(biggest.date)),
    fact(words.say("rewatches"), words.number(summary.rewatches), words.say("rewatchesDetail")),
  ]}</dl></section>`;
};
