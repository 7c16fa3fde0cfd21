import type { Streak, Summary } from "../../domain/summary/summary.js";
import { NOTHING } from "../../domain/summary/tally.js";
import type { Timeline } from "./calendar.js";
import { emphasized } from "./emphasis.js";
import { html, type Markup } from "./html.js";
import type { Measure } from "./measure.js";
import type { Wording } from "./wording.js";

const MINUTES_IN_A_DAY = 1_440;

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

export const recordsSection = (summary: Summary, reachesToday: boolean, { days, measure, words }: Timeline): Markup => {
  const { longest_streak, current_streak, biggest_day, rewatches, total_watched } = summary;
  const streak = (name: string, run: Streak): Markup =>
    fact(words.say(name), words.days(run.days), words.dateRange(run.from, run.to));
  const usual = [...days.values()].sort((a, b) => measure.of(a) - measure.of(b))[Math.floor(days.size / 2)] ?? NOTHING;
  const usualAmount = measure.name === "hours" ? words.duration(usual.minutes, "long") : words.plays(usual.plays);
  return html`<section class="records"><h2 class="spoken">${words.say("records")}</h2><dl class="facts">${[
    longest_streak && streak("longestStreak", longest_streak),
    // A range that ended before today cannot tell whether a streak is still going.
    reachesToday && current_streak
      ? streak("currentStreak", current_streak)
      : fact(words.say("usualDay"), usualAmount, words.say("usualDayDetail")),
    biggest_day && fact(words.say("biggestDay"), words.plays(biggest_day.plays), words.date(biggest_day.date)),
    fact(
      words.say("rewatches"),
      words.number(rewatches),
      words.say("rewatchesDetail", { share: words.percent(rewatches / total_watched) }),
    ),
  ]}</dl></section>`;
};
