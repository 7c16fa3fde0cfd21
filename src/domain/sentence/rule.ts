import type { Failure } from "../errors.js";

export type Language = "en" | "zh" | "ja";

/** An episode named by its place in a season or a show. */
export type Role =
  | "first"
  | "final"
  | "penultimate"
  | "latest"
  | "season finale"
  | "next"
  | "through"
  | "onward"
  | "last season"
  | "all";

/** What one part of a sentence says. */
export interface Facts {
  /** The part is the verb that tells of a watch. */
  readonly verb?: true;
  /** The words tell of not having watched it until now, so they are no negation or plan. */
  readonly atLast?: true;
  readonly finished?: true;
  readonly rewatch?: true;
  /** The title is a list of titles. */
  readonly several?: true;
  readonly kind?: "movie" | "show";
  /** The words are mostly said of a show: "binged", "caught up". */
  readonly likelyShow?: true;
  readonly year?: number;
  readonly when?: string;
  readonly until?: string;
  readonly rating?: number;
  readonly with?: readonly string[];
  readonly where?: string;
  readonly note?: string;
  /** Seasons and episodes by number, as typed. */
  readonly numbers?: string;
  readonly role?: Role;
  /** How many episodes have the role. */
  readonly amount?: number;
  readonly episodeName?: string;
  /** The rule takes nearly any words, so another reading of them is better. */
  readonly guessed?: true;
  /** The words might be the title, and what seems to be the title something else. */
  readonly unsure?: true;
  /** Why a sentence with this part cannot be logged. */
  readonly fault?: Failure;
}

/** Before the verb, between it and the title, or after the title. */
export type Position = "opening" | "head" | "closing";

/** Whose words they probably are when they touch the title. With `either`, only a catalogue can say. */
export type Owner = "teller" | "either" | "title";

export type Groups = Readonly<Record<string, string | undefined>>;

export interface Match {
  /** The words and the pattern's named groups, as typed. */
  readonly words: string;
  readonly typed: Groups;
  /** The groups, folded. */
  readonly groups: Groups;
  /** All that follows, folded. */
  readonly after: string;
}

export interface Rule {
  /** Missing for a rule of every language. */
  readonly language?: Language;
  readonly at: readonly Position[];
  /** For folded text: lower case, plain width and simplified characters. */
  readonly pattern: string;
  /** The pattern finds the widest stretch, and shorter ones are read as well: all, or those before a number or a star. */
  readonly shrinks?: true | "to a rating";
  /** Undefined turns the match down. */
  readonly read: (match: Match) => Facts | undefined;
  /** By default, words with capitals are the title's and others are the teller's. `pause` is the mark between the two. */
  readonly owner?: (words: string, title: string, pause?: string) => Owner;
  /** Whole sentences. They feed the tests and the phrases page. */
  readonly examples: readonly string[];
}

export interface Family {
  readonly name: string;
  readonly rules: readonly Rule[];
}

export const OPENING: readonly Position[] = ["opening"];
export const HEAD: readonly Position[] = ["head"];
export const CLOSING: readonly Position[] = ["closing"];
export const AROUND: readonly Position[] = ["opening", "closing"];

/** One group from alternatives that are written over several lines. */
export const anyOf = (...lines: readonly string[]): string => `(?:${lines.join("|")})`;

/** For a rule whose words always say the same. */
export const meaning =
  (facts: Facts = {}) =>
  (): Facts =>
    facts;

export const always = (owner: Owner) => (): Owner => owner;
