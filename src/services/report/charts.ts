import type { Summary, Tally } from "../../domain/summary/summary.js";
import { groupDays, NOTHING } from "../../domain/summary/tally.js";
import type { Timeline } from "./calendar.js";
import { html, type Markup } from "./html.js";
import { type Measure, share } from "./measure.js";
import { isShort, monthsOf } from "./period.js";
import type { Wording } from "./wording.js";

interface Column {
  readonly name: string;
  /** Printed on the axis. In a crowded chart, most columns have none. */
  readonly tick?: string;
  readonly tally: Tally;
}

/** As many as fit on a phone with a figure over each. */
const ROOMY_COLUMNS = 13;
const MOST_MONTHS = 120;
const MOST_TICKS = 7;
const MONTHS_WITH_MIDYEAR_TICKS = 36;

const columnChart = (heading: string, columns: readonly Column[], measure: Measure, words: Wording): Markup => {
  const amounts = columns.map(({ tally }) => measure.of(tally));
  const peak = Math.max(...amounts);
  const crowded = columns.length > ROOMY_COLUMNS;
  const draw = ({ name, tick, tally }: Column, index: number): Markup => {
    const amount = measure.of(tally);
    const label = `${name} · ${words.tally(tally)}`;
    const hasFigure = amount > 0 && (!crowded || index === amounts.indexOf(peak));
    return html`<li title="${label}"><span class="spoken">${label}</span><span aria-hidden="true" class="bar${
      amount === peak && " peak"
    }" style="height:${share(amount, peak)}">${hasFigure && html`<b>${measure.figure(tally)}</b>`}</span>${
      tick !== undefined && html`<span aria-hidden="true" class="tick">${tick}</span>`
    }</li>\n`;
  };
  return html`<section><h2>${heading}</h2><ol class="columns${crowded && " crowded"}">${columns.map(draw)}</ol></section>`;
};

const thinTicks = (columns: readonly Column[]): readonly Column[] => {
  if (columns.length <= ROOMY_COLUMNS) return columns;
  const ticked = columns.filter(({ tick }) => tick !== undefined);
  const step = Math.ceil(ticked.length / MOST_TICKS);
  return columns.map((column) => (ticked.indexOf(column) % step === 0 ? column : { ...column, tick: undefined }));
};

const yearColumns = (days: Timeline["days"]): readonly Column[] => {
  const years = groupDays(days, (day) => Number(day.slice(0, 4)));
  const first = Math.min(...years.keys());
  return Array.from({ length: Math.max(...years.keys()) - first + 1 }, (_, offset) => {
    const name = String(first + offset);
    return { name, tick: name, tally: years.get(first + offset) ?? NOTHING };
  });
};

const monthColumns = (months: readonly string[], { days, words }: Timeline): readonly Column[] => {
  const tallies = groupDays(days, (day) => day.slice(0, 7));
  const tickOf = (month: string): string | undefined => {
    if (months.length <= ROOMY_COLUMNS) return words.month(`${month}-01`);
    if (month.endsWith("-01")) return month.slice(0, 4);
    return month.endsWith("-07") && months.length <= MONTHS_WITH_MIDYEAR_TICKS ? words.month(`${month}-01`) : undefined;
  };
  return months.map((month) => ({
    name: words.monthAndYear(`${month}-01`),
    tick: tickOf(month),
    tally: tallies.get(month) ?? NOTHING,
  }));
};

/** By month, or by year once months are too thin to see. */
export const trendSection = (timeline: Timeline): Markup | undefined => {
  const { days, span, measure, words } = timeline;
  if (isShort(span)) return undefined;
  const months = monthsOf(span);
  return months.length <= MOST_MONTHS
    ? columnChart(words.say(`byMonth.${measure.name}`), thinTicks(monthColumns(months, timeline)), measure, words)
    : columnChart(words.say(`byYear.${measure.name}`), thinTicks(yearColumns(days)), measure, words);
};

export const weekdaySection = (summary: Summary, { measure, words }: Timeline): Markup => {
  const columns = summary.by_weekday.map((tally, index) => {
    const name = words.weekday(index + 1, "short");
    return { name, tick: name, tally };
  });
  return columnChart(words.say(`byWeekday.${measure.name}`), columns, measure, words);
};
