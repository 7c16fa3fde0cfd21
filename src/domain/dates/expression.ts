import type { CalendarUnit } from "./calendar-units.js";
import type { Occasion } from "./yearly/occasion.js";

// What a phrase says, before it is checked or set against the calendar: "February 30" has an expression too.

/** Which way to look for a weekday or a date that does not say. */
export type Tense = "past" | "future";

export type Unit = CalendarUnit | "hour" | "minute";

export interface Count {
  readonly kind: "count";
  readonly amount: number;
  readonly unit: Unit;
  readonly direction: Tense;
}

/** `nearest` may be today and follows the tense; `before` and `after` never are today. */
export interface Weekday {
  readonly kind: "weekday";
  readonly weekday: number;
  readonly which: "nearest" | "before" | "after" | { readonly weeksAhead: number };
}

/** A missing year, or year and month, is filled in by the tense. */
export interface WrittenDate {
  readonly kind: "date";
  readonly year?: number;
  readonly yearsAhead?: number;
  readonly month?: number;
  readonly monthsAhead?: number;
  readonly dayOfMonth: number;
}

/** Two numbers, either of which may be the month. */
export interface NumericDate {
  readonly kind: "numeric";
  readonly first: number;
  readonly second: number;
  readonly year?: number;
  /** The three numbers read as year, month and day, when the first has two digits and so has the last. */
  readonly yearFirst?: { readonly year: number; readonly month: number; readonly dayOfMonth: number };
  readonly isDotted?: boolean;
}

export interface Month {
  readonly kind: "month";
  readonly month: number;
  readonly year?: number;
  readonly yearsAhead?: number;
  /** "Last March", said in March, is a year back. */
  readonly beforeThisMonth?: boolean;
}

/** A holiday, a season or a quarter. `back` counts those that are over: 1 is "last summer". */
export interface Yearly {
  readonly kind: "yearly";
  readonly occasion: Occasion;
  readonly which:
    | "nearest"
    | "this"
    | "next"
    | { readonly back: number }
    | { readonly year: number }
    | { readonly startYear: number }
    | { readonly yearsAhead: number };
}

export type Share = "start" | "early" | "middle" | "late" | "end" | "firstHalf" | "secondHalf";

/** `place` counts from 1, and -1 is the last. */
export type Portion =
  | Share
  | { readonly weekday: number; readonly place: number }
  | { readonly unit: "day" | "week" | "weekend" | "month"; readonly place: number; readonly amount?: number };

export interface Between {
  readonly kind: "between";
  readonly start: Days;
  readonly end: Days;
  /** "September and October" is one period, and "March and October" is not. */
  readonly mustAdjoin?: true;
}

/** `since` and `until` count the days named; `after` and `before` leave them out. */
export interface Bound {
  readonly kind: "bound";
  readonly side: "since" | "after" | "until" | "before";
  readonly of: Days;
}

export type Days =
  | Yearly
  | Between
  | Bound
  | Count
  | Weekday
  | WrittenDate
  | NumericDate
  | Month
  | { readonly kind: "near"; readonly daysAhead: number }
  | {
      readonly kind: "calendar";
      readonly unit: "week" | "month" | "year";
      readonly ahead: number;
      readonly isUnnamed?: true;
    }
  | { readonly kind: "quarter"; readonly ahead: number }
  | { readonly kind: "weekend"; readonly which: Weekday["which"] }
  | { readonly kind: "year"; readonly year: number }
  | { readonly kind: "trailing"; readonly amount: number; readonly unit: Unit }
  | { readonly kind: "portion"; readonly of: Days; readonly portion: Portion }
  | { readonly kind: "shifted"; readonly of: Days; readonly amount: number; readonly unit: CalendarUnit }
  | { readonly kind: "holding"; readonly of: Days; readonly unit: "week" | "weekend" }
  | { readonly kind: "saidOn"; readonly days: Days; readonly on: Days }
  | { readonly kind: "day"; readonly of: Days }
  | { readonly kind: "either"; readonly readings: readonly Days[] }
  | { readonly kind: "homograph"; readonly chinese: Days; readonly japanese: Days }
  | { readonly kind: "checked"; readonly weekday: number; readonly date: Days }
  | { readonly kind: "now" | "vague" | "all_time" | "released" | "unknown" };

export type DayPart = "morning" | "midday" | "afternoon" | "evening" | "night";

export interface ClockTime {
  readonly hour: number;
  readonly minute: number;
  readonly seconds?: number;
  /** `12h` leaves the half of the day open. `30h` is the Japanese way of writing 1 am as 25時 of the day before. */
  readonly dial: "am" | "pm" | "12h" | "24h" | "30h" | "midnight";
  /** Minutes east of UTC, when the text carries its own offset. */
  readonly offset?: number;
  /** The English words for the day, to offer the phrase back with am and with pm. */
  readonly dayWords?: string;
}

export interface Expression {
  /** Missing when only a time is given. */
  readonly days?: Days;
  readonly part?: DayPart;
  readonly clock?: ClockTime;
}

/** For words that are written alike in the two languages and mean different days. */
export const byLanguage = (chinese: Days | undefined, japanese: Days | undefined): Expression | undefined =>
  chinese && japanese && { days: { kind: "homograph", chinese, japanese } };

const ONE_DAY: readonly Days["kind"][] = [
  "near",
  "weekday",
  "date",
  "numeric",
  "checked",
  "yearly",
  "day",
  "either",
  "homograph",
];

/** Whether a time can follow: it can after "3 days ago", and not after "2 hours ago" or "January". */
export const namesOneDay = (days: Days): boolean => {
  if (days.kind === "count") return days.unit !== "hour" && days.unit !== "minute";
  if (days.kind === "saidOn") return namesOneDay(days.days);
  if (days.kind === "shifted") return namesOneDay(days.of);
  if (days.kind === "portion")
    return typeof days.portion === "object" && ("weekday" in days.portion || days.portion.unit === "day");
  return ONE_DAY.includes(days.kind);
};
