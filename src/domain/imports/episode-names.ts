import { nameKey } from "../titles/name-key.js";
import { chapterLabel, episodeLabel, numeralValue, PART_SEPARATOR, partLabel } from "./labels.js";

/** An episode's name without what catalogues and services spell differently. */
export interface BareName {
  readonly key: string;
  /** From a suffix such as `(2)` or `, Part Two`. */
  readonly part?: number;
}

/** The number in a name that is nothing else, such as `Episode 6`, `Folge 6` or `Chapter Six`. */
export const genericNumber = (name: string): number | undefined => episodeLabel(name) ?? chapterLabel(name);

export const isNumberOnly = (name: string): boolean => (genericNumber(name) ?? partLabel(name)) !== undefined;

const withoutPrefix = (name: string): string => {
  const match = /^(.{2,30}?)(?: ?[:：]|\.(?<=\d\.)| [-–—]) ?(.+)$/.exec(name);
  const [, prefix = "", rest = name] = match ?? [];
  return isNumberOnly(prefix) && !isNumberOnly(rest) ? rest : name;
};

export const bareName = (name: string): BareName => {
  const rest = withoutPrefix(name);
  const suffix = /[ ,:(–—-]+(\p{L}+\.? [\p{L}\d]+)\)?$/u.exec(rest);
  const bracket = / ?\((\w{1,3})(?:(?:\/| of )\d)?\)$/.exec(rest);
  const named = partLabel(suffix?.[1]?.replace(/^pt\b\.?/i, "part") ?? "");
  const part = named ?? numeralValue(bracket?.[1] ?? "");
  const end = named === undefined ? bracket?.index : suffix?.index;
  return part === undefined ? { key: nameKey(rest) } : { key: nameKey(rest.slice(0, end)), part };
};

/** What follows each colon. A service may put a season's own name first, as in `Murder House: Pilot`. */
export const tailsOf = (name: string): readonly string[] => {
  const parts = name.split(PART_SEPARATOR);
  return parts.slice(1).map((_, index) => parts.slice(index + 1).join(": "));
};
