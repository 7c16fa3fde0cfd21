import * as Either from "effect/Either";
import { FixedOffsetZone } from "luxon";
import { InvalidInput } from "../errors.js";
import { clipped } from "../text.js";
import { ABBREVIATIONS, currentName, nearZoneNames } from "./names.js";

const LONGEST_NAME = 64;
const WIDEST_OFFSET_MINUTES = 18 * 60;
const MOST_REMEMBERED = 1_000;

const FIXED_OFFSET = /^(?:utc|gmt)? ?([+−-])(\d{1,2})(?::?([0-5]\d))?$/i;
const UTC_ALIAS = /^(?:etc\/)?(?:utc|uct|gmt|gmt[+-]?0|greenwich|universal|zulu)$/i;
/** Node knows other three-letter names, but they are Java's and not IANA's: its ART is Cairo, not Argentina. */
const THREE_LETTER_ZONES = /^(?:cet|eet|met|wet|hst|prc|roc|rok)$/i;

/** UTC under any of its names. London is not, even in winter. */
export const isUtcZone = (zone: string): boolean => UTC_ALIAS.test(zone);

const fixedZone = ([, sign, hours, minutes]: RegExpExecArray): string | undefined => {
  const size = Number(hours) * 60 + Number(minutes ?? 0);
  return size <= WIDEST_OFFSET_MINUTES ? FixedOffsetZone.instance(sign === "+" ? size : -size).name : undefined;
};

const namedZone = (text: string): string | undefined => {
  if (text.length === 3 && !THREE_LETTER_ZONES.test(text)) return undefined;
  const known = Either.try(() => new Intl.DateTimeFormat("en-US", { timeZone: text }).resolvedOptions().timeZone);
  if (Either.isLeft(known)) return undefined;
  // Node swaps an alias for the name it prefers, which may be outdated. Only the letter case is mended here.
  return [known.right, currentName(known.right)].find((name) => name.toLowerCase() === text.toLowerCase()) ?? text;
};

const readZone = (text: string): Either.Either<string, InvalidInput> => {
  if (isUtcZone(text)) return Either.right("UTC");
  const meanings = ABBREVIATIONS.get(text.toUpperCase()) ?? [];
  if (meanings.length > 1) {
    const params = { zone: text, meanings: meanings.join(", ") };
    return Either.left(new InvalidInput({ reason: "ambiguous_zone", params, offers: meanings }));
  }
  const offset = FIXED_OFFSET.exec(text);
  const zone = meanings[0] ?? (offset ? fixedZone(offset) : namedZone(text));
  return zone === undefined
    ? Either.left(new InvalidInput({ reason: "unknown_zone", params: { zone: text }, offers: nearZoneNames(text) }))
    : Either.right(zone);
};

// Asking Intl about a name costs as much as hundreds of calculations, and a batch repeats its names.
const remembered = new Map<string, Either.Either<string, InvalidInput>>();

/** Reads an IANA name in any letter case, or an offset such as `+05:30` or `UTC+2`. Luxon accepts what it gives. */
export const parseZone = (text: string): Either.Either<string, InvalidInput> => {
  const name = clipped(text.trim(), LONGEST_NAME);
  const known = remembered.get(name);
  if (known) return known;
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const zone = readZone(name);
  remembered.set(name, zone);
  return zone;
};
