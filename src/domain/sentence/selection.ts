import * as Either from "effect/Either";
import { numbersIn } from "../episodes/runs.js";
import { type EpisodeSelection, numberedEpisodes, readNotation } from "../episodes/selection.js";
import type { Failure } from "../errors.js";
import { LIMITS, withinCount } from "../limits.js";
import { unreadWords } from "./failures.js";
import type { Part } from "./parts.js";
import type { Role } from "./rule.js";

type Selected = Either.Either<EpisodeSelection | undefined, Failure>;

export const SEASON_ONLY: RegExp = /^(?:seasons?|series|s) ?\S+$|season$|^第.{1,3}[季期]$|^シーズン ?\S$/i;

/** "episodes 1-5 of X season 1" has its numbers in two places. */
const numbersOf = (parts: readonly Part[]): string =>
  parts
    .flatMap(({ facts }) => facts.numbers?.replace(/(?<=^(?:season|series) \w+) from(?= ep)/i, ",") ?? [])
    .reduce((all, next) => (all === "" ? next : `${all}${SEASON_ONLY.test(next) ? " of " : " "}${next}`), "");

/** The one season, or the one episode, that a selection names. */
const placeOf = (selection: EpisodeSelection): { readonly season?: number; readonly number?: number } | undefined => {
  if (selection.kind === "counted")
    return selection.numbers.length === 1 ? { number: selection.numbers[0] } : undefined;
  const [group, another] = selection.kind === "groups" ? selection.groups : [];
  if (group === undefined || another !== undefined || group.kind === "span") return undefined;
  if (group.kind === "season") return { season: group.season };
  return group.numbers.length === 1 ? { season: group.season, number: group.numbers[0] } : undefined;
};

const inRole = (role: Role, amount: number, season: number | undefined): EpisodeSelection => {
  if (role === "next") return { kind: "next", amount, season };
  if (role === "first")
    return numberedEpisodes(season ?? (amount === 1 ? 1 : undefined), numbersIn({ first: 1, last: amount }));
  if (role === "penultimate") return { kind: "last", amount: 1, season, of: "listed", skip: 1 };
  return {
    kind: "last",
    amount,
    season,
    of: role === "latest" ? "aired" : role === "final" ? "listed" : "current season",
  };
};

/** "season 2 up to episode 5" keeps to that season, and "up to S2E5" does not. */
const keepsToSeason = (parts: readonly Part[]): boolean => {
  if (parts.some(({ words }) => /(?:episodes|eps) (?:deep )?in/.test(words))) return true;
  const first = parts.find(({ facts }) => facts.numbers !== undefined || facts.role === "through");
  return (
    first?.facts.role === undefined &&
    /^(?:season|series|s\d+$|第.{1,3}[季期]|\d期|シーズン)/i.test(first?.facts.numbers ?? "")
  );
};

/** "Started Lost today and finished episode 3" tells of the first two as well. */
const isFromStart = (parts: readonly Part[]): boolean =>
  parts.some(({ words, facts }) => facts.finished ?? (facts.verb && /through|thru/.test(words))) &&
  parts.some(({ words, facts }) => !facts.note && /started|began|[开開]始?[看追]|入坑|[見観]始め/i.test(words));

/** The episodes that the parts of a sentence name between them. */
export const selectionOf = (parts: readonly Part[], restore: (text: string) => string): Selected =>
  Either.gen(function* () {
    const numbers = numbersOf(parts);
    const numbered = numbers === "" ? undefined : yield* readNotation(numbers);
    const place = numbered ? placeOf(numbered) : {};
    const isProgress = parts.some(({ facts }) => facts.role === "through") || (!!place?.number && isFromStart(parts));
    const [placed, another] = parts.filter(({ facts: { role } }) => role && role !== "through" && role !== "all");
    const name = parts.find(({ facts }) => facts.episodeName)?.facts.episodeName;
    if (another) return yield* Either.left(unreadWords(another.words));
    if (name !== undefined && place?.number === undefined) {
      return { kind: "named", name: restore(name).replace(/^["“'‘《「『]|["”'’》」』]$/g, ""), season: place?.season };
    }
    if (placed?.facts.role === undefined) {
      // In "from S1E8 got to S2E2" the two are ends, and not a list.
      const isTwoPlaces = isProgress && !place && parts.filter(({ facts }) => facts.numbers).length > 1;
      if (isTwoPlaces) return yield* Either.left(unreadWords(numbers, "vague episodes"));
      if (!isProgress || !numbered || !place) return numbered;
      const { season, number } = place;
      if (number === undefined && !/end of|through|thru|まで/.test(parts.map(({ words }) => words).join(" "))) {
        return yield* Either.left(unreadWords(numbers, "vague episodes"));
      }
      return { kind: "through", season, number, firstSeason: number && keepsToSeason(parts) ? season : undefined };
    }

    const { role, amount = 1 } = placed.facts;
    if (role === "onward" || role === "last season") {
      const number = role === "onward" ? place?.number : numbered ? undefined : 1;
      if (number === undefined || isProgress) return yield* Either.left(unreadWords(placed.words, "vague episodes"));
      return { kind: "onward", number, season: role === "onward" ? place?.season : "last" };
    }
    // "S1E10, the finale" says the same twice.
    if (place === undefined || place.number !== undefined) return numbered;
    yield* withinCount("episodes", amount, LIMITS.episodesPerCall);
    if (!isProgress) return inRole(role, amount, place.season);
    if (role === "penultimate") return yield* Either.left(unreadWords(placed.words, "vague episodes"));
    if (role === "next" || role === "first")
      return { kind: "through", season: place.season, number: amount, firstSeason: place.season };
    return place.season === undefined ? { kind: "show" } : { kind: "through", season: place.season };
  });
