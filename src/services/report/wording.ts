import type { Params } from "../../domain/phrase.js";
import type { Tally } from "../../domain/summary/summary.js";
import type { Translator } from "../ports/texts.js";

/** The report's texts, numbers and dates in one language. Dates are given as YYYY-MM-DD. */
export interface Wording {
  readonly say: (name: string, params?: Params) => string;
  readonly number: (value: number) => string;
  readonly percent: (fraction: number) => string;
  readonly plays: (plays: number) => string;
  readonly days: (days: number) => string;
  /** A bare number of hours, for a chart whose heading names the unit. */
  readonly hours: (minutes: number) => string;
  readonly duration: (minutes: number, unitDisplay?: "short" | "long") => string;
  readonly tally: (tally: Tally) => string;
  readonly date: (day: string) => string;
  readonly dateRange: (from: string, to: string) => string;
  readonly monthAndYear: (day: string) => string;
  readonly month: (day: string) => string;
  readonly monthAndDay: (day: string) => string;
  /** From 1 (Monday) to 7. */
  readonly weekday: (weekday: number, width: "narrow" | "short") => string;
  readonly genre: (slug: string) => string;
}

/** A tenth matters in 2.5 hours and is noise in 250. */
const rounded = (value: number): number => (value < 10 ? Math.round(value * 10) / 10 : Math.round(value));

export const createWording = (texts: Translator): Wording => {
  const { language } = texts;
  const say: Wording["say"] = (name, params) => texts.say({ key: `report.${name}`, params });
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
    return (day: string) => format.format(Date.parse(day));
  };
  const amount = (value: number, unit: string, unitDisplay: "short" | "long") =>
    rounded(value).toLocaleString(language, { style: "unit", unit, unitDisplay });
  const number: Wording["number"] = (value) => value.toLocaleString(language);
  const duration: Wording["duration"] = (minutes, width = "short") =>
    minutes < 60 ? amount(minutes, "minute", width) : amount(minutes / 60, "hour", width);
  const plays: Wording["plays"] = (value) => say("playCount", { count: value, plays: number(value) });
  const date = dates({ dateStyle: "medium" });

  return {
    say,
    number,
    duration,
    percent: (fraction) => fraction.toLocaleString(language, { style: "percent", maximumSignificantDigits: 2 }),
    days: (days) => amount(days, "day", "long"),
    hours: (minutes) => number(rounded(minutes / 60)),
    plays,
    tally: (tally) => (tally.minutes === 0 ? plays(tally.plays) : `${plays(tally.plays)} · ${duration(tally.minutes)}`),
    date,
    dateRange: (from, to) =>
      new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" }).formatRange(
        Date.parse(from),
        Date.parse(to),
      ),
    monthAndYear: dates({ year: "numeric", month: "long" }),
    month: dates({ month: "short" }),
    monthAndDay: dates({ month: "short", day: "numeric" }),
    // 2024 began on a Monday.
    weekday: (weekday, width) => dates({ weekday: width })(`2024-01-0${weekday}`),
    genre: (slug) => {
      const name = `genre.is-${slug}`;
      if (/^[a-z-]+$/.test(slug) && texts.has(`report.${name}`)) return say(name);
      return slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll("-", " ");
    },
  };
};
