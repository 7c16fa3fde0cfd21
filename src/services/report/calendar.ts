import { weekdayOf } from "../../domain/dates/calendar-day.js";
import type { Tally } from "../../domain/summary/summary.js";
import { groupDays, NOTHING } from "../../domain/summary/tally.js";
import { emphasized } from "./emphasis.js";
import { html, type Markup } from "./html.js";
import type { Measure } from "./measure.js";
import { daysOf, isShort, monthsOf, type Span, wholeMonth } from "./period.js";
import type { Wording } from "./wording.js";

export interface Timeline {
  readonly days: ReadonlyMap<string, Tally>;
  readonly span: Span;
  readonly today: string;
  readonly measure: Measure;
  readonly words: Wording;
}

interface Calendar extends Timeline {
  readonly months: ReadonlyMap<string, Tally>;
  /** The CSS class of a day. */
  readonly shadeOf: (day: string) => string;
}

/** A year that begins in mid-month touches thirteen. */
const MONTHS_DRAWN_LARGE = 13;

/** Shades by quartile, so that one marathon does not wash out every other day. */
const shading = ({ days, span, today, measure }: Timeline): Calendar["shadeOf"] => {
  const amounts = [...days.values()].map(measure.of).sort((a, b) => a - b);
  const quartiles = [1, 2, 3].map((quarter) => amounts[Math.floor(((amounts.length - 1) * quarter) / 4)] ?? 0);
  return (day) => {
    const tally = days.get(day);
    if (tally !== undefined) return `heat${1 + quartiles.filter((quartile) => measure.of(tally) > quartile).length}`;
    return day < span.from || day > span.to || day > today ? "outside" : "heat0";
  };
};

const tooltip = (day: string, { days, words }: Calendar): Markup | undefined => {
  const tally = days.get(day);
  return tally && html` title="${words.date(day)} · ${words.tally(tally)}"`;
};

const weekdayHeads = (words: Wording, width: "narrow" | "short"): Markup =>
  html`<div class="heads" aria-hidden="true">${[1, 2, 3, 4, 5, 6, 7].map(
    (weekday) => html`<span>${words.weekday(weekday, width)}</span>`,
  )}</div>`;

const wallCalendar = (calendar: Calendar): Markup => {
  const { span, days, measure, words } = calendar;
  const cell = (day: string): Markup => {
    const tally = days.get(day);
    const opensMonth = day === span.from || day.endsWith("-01");
    return html`<li class="${calendar.shadeOf(day)}"${tooltip(day, calendar)}><time datetime="${day}">${
      opensMonth ? words.monthAndDay(day) : Number(day.slice(8))
    }</time> ${tally && html`<span>${emphasized(measure.figureWithUnit(tally))}</span>`}</li>`;
  };
  return html`<div class="wall">${weekdayHeads(words, "short")}
<ol class="days" style="--first:${weekdayOf(span.from)}">${daysOf(span).map(cell)}</ol></div>`;
};

const monthBlock = (month: string, calendar: Calendar, caption: Markup): Markup => {
  const { words, months } = calendar;
  const whole = wholeMonth(month);
  const label = `${words.monthAndYear(whole.from)} · ${words.tally(months.get(month) ?? NOTHING)}`;
  return html`<div role="img" aria-label="${label}">${caption}<div class="days" style="--first:${weekdayOf(whole.from)}">${daysOf(
    whole,
  ).map((day) => html`<i class="${calendar.shadeOf(day)}"${tooltip(day, calendar)}></i>`)}</div></div>\n`;
};

const monthGrid = (calendar: Calendar): Markup => {
  const { span, words } = calendar;
  const crossesYears = span.from.slice(0, 4) !== span.to.slice(0, 4);
  const heads = weekdayHeads(words, "narrow");
  return html`<div class="months">${monthsOf(span).map((month, index) => {
    const year = crossesYears && (index === 0 || month.endsWith("-01")) && html` <small>${month.slice(0, 4)}</small>`;
    return monthBlock(month, calendar, html`<p>${words.month(`${month}-01`)}${year}</p>${heads}`);
  })}</div>`;
};

/** A year with no play gets no row, so one watch from long ago does not add decades of blanks. */
const yearRows = (calendar: Calendar): readonly Markup[] => {
  const { days, words } = calendar;
  return [...groupDays(days, (day) => day.slice(0, 4))].map(
    ([year, tally]) => html`<h3>${words.say("year", { year })} <small>${words.tally(tally)}</small></h3>
<div class="months year">${monthsOf({ from: `${year}-01-01`, to: `${year}-12-31` }).map((month) =>
      monthBlock(month, calendar, html`<p>${words.month(`${month}-01`)}</p>`),
    )}</div>`,
  );
};

const heatMap = (calendar: Calendar): Markup | readonly Markup[] => {
  if (isShort(calendar.span)) return wallCalendar(calendar);
  return monthsOf(calendar.span).length <= MONTHS_DRAWN_LARGE ? monthGrid(calendar) : yearRows(calendar);
};

export const calendarSection = (timeline: Timeline): Markup => {
  const { days, words } = timeline;
  const calendar = { ...timeline, months: groupDays(days, (day) => day.slice(0, 7)), shadeOf: shading(timeline) };
  const swatches = [0, 1, 2, 3, 4].map((heat) => html`<i class="heat${heat}"></i>`);
  return html`<section class="calendar"><div class="heading"><h2>${words.say("calendar")}</h2>
<p class="legend" aria-hidden="true">${words.say("less")} ${swatches} ${words.say("more")}</p></div>
${heatMap(calendar)}</section>`;
};
