import type { CalendarUnit } from "./calendar-units.js";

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
}

export interface Month {
  readonly kind: "month";
  readonly month: number;
  readonly year?: number;
  readonly yearsAhead?: number;
  /** "Last March", said in March, is a year back. */
  readonly beforeThisMonth?: boolean;
}

export type Days =
  | Count
  | Weekday
  | WrittenDate
  | NumericDate
  | Month
  | { readonly kind: "near"; readonly daysAhead: number }
  | { readonly kind: "calendar"; readonly unit: "week" | "month" | "year"; readonly ahead: number }
  | { readonly kind: "weekend"; readonly which: Weekday["which"] }
  | { readonly kind: "year"; readonly year: number }
  | { readonly kind: "trailing"; readonly amount: number; readonly unit: CalendarUnit }
  | { readonly kind: "end"; readonly of: Days }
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
