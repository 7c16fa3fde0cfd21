import { phrase } from "../../domain/phrase.js";
import type { Summarized } from "../../domain/summary/summarize.js";
import type { Summary } from "../../domain/summary/summary.js";
import type { PlayView } from "../diary/play-view.js";
import type { Translator } from "../ports/texts.js";
import { calendarSection, type Timeline } from "./calendar.js";
import { trendSection, weekdaySection } from "./charts.js";
import { headline, recordsSection } from "./highlights.js";
import { type Content, html, type Markup } from "./html.js";
import { chooseMeasure, type Measure } from "./measure.js";
import { notesSection, ratingSections } from "./opinions.js";
import { periodName, type ReportRange } from "./period.js";
import { topFilms, topGenres, topShows } from "./rankings.js";
import { stylesheet } from "./stylesheet.js";
import { createWording, type Wording } from "./wording.js";

export interface Report extends Summarized {
  readonly range: ReportRange;
  readonly today: string;
  readonly username?: string;
  /** The latest plays that have a note. */
  readonly noted?: readonly PlayView[];
  /** Some of the titles came from TVmaze, whose licence asks for credit. */
  readonly creditsTvmaze?: boolean;
  /** Why some plays may be missing, as a sentence in the page's language. */
  readonly incomplete?: string;
}

const timelineOf = (
  { summary, days, range, today }: Report,
  measure: Measure,
  words: Wording,
): Timeline | undefined => {
  const { first_day, last_day } = summary;
  if (first_day === undefined || last_day === undefined) return undefined;
  const span = { from: range.firstDay ?? first_day, to: range.lastDay ?? (last_day > today ? last_day : today) };
  return { days, span, today, measure, words };
};

const sections = (report: Report, measure: Measure, words: Wording): Content => {
  const { summary, range, today } = report;
  const timeline = timelineOf(report, measure, words);
  const reachesToday = range.lastDay === undefined || range.lastDay >= today;
  return [
    timeline && [calendarSection(timeline), recordsSection(summary, reachesToday, timeline), trendSection(timeline)],
    html`<div class="pair">${topShows(summary, words)}${topFilms(summary, words)}</div>`,
    ratingSections(summary, words),
    html`<div class="pair">${topGenres(summary, words)}${timeline && weekdaySection(summary, timeline)}</div>`,
    notesSection(report.noted ?? [], words),
  ];
};

const emptyState = (words: Wording): Markup => html`<div class="empty"><h2>${words.say("empty.heading")}</h2>
<p>${words.say("empty.advice")}</p><code lang="en">reeltime log "watched Arrival last night"</code></div>`;

const footnotes = ({ undated, plays_without_runtime }: Summary, words: Wording): Content => [
  undated > 0 && html`<p>${words.say("undated", { plays: words.plays(undated) })}</p>`,
  plays_without_runtime > 0 && html`<p>${words.say("noRuntime", { plays: words.plays(plays_without_runtime) })}</p>`,
];

const namesOf = ({ username, range }: Report, words: Wording): readonly [diary: string, period: string] => [
  username ? words.say("diaryOf", { username }) : words.say("diary"),
  periodName(range, words),
];

/** What the report shows, in a file or in a chat. */
export const reportBody = (report: Report, texts: Translator): Markup => {
  const { summary, incomplete } = report;
  const words = createWording(texts);
  const measure = chooseMeasure(summary, words);
  const [diary, period] = namesOf(report, words);
  const isEmpty = summary.total_watched === 0;
  return html`<header><h1><span>${diary}</span> ${period}</h1>
${isEmpty ? emptyState(words) : headline(summary, measure, words)}</header>
<main>
${incomplete && html`<p class="notice" role="note"><b>${words.say("incomplete")}</b> ${incomplete}</p>`}
${!isEmpty && sections(report, measure, words)}
</main>
<footer>${footnotes(summary, words)}${report.creditsTvmaze && html`<p><a href="https://www.tvmaze.com">${texts.say(phrase("notes.tvmaze_credit"))}</a></p>`}<p>${words.say("madeWith", { date: words.date(report.today) })}</p></footer>`;
};

/** One HTML page that runs no script and requests nothing. */
export const renderReport = (report: Report, texts: Translator): string =>
  html`<!doctype html>
<html lang="${texts.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${namesOf(report, createWording(texts)).join(" · ")}</title>
${stylesheet}
</head>
<body>
${reportBody(report, texts)}
</body>
</html>
`.toString();
