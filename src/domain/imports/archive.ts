import { phrase } from "../phrase.js";
import type { ImportedFile, ImportRow, SkippedRow } from "./row.js";

/** Which members of a ZIP hold the history. */
export interface ArchivePlan {
  /** Missing for a ZIP that only wraps one file, which keeps its own format. */
  readonly format?: string;
  readonly members: readonly string[];
  /** True when the service says that it could not export everything. */
  readonly isIncomplete: boolean;
}

const IGNORED = /(?:^|\/)(?:__MACOSX|deleted|orphaned|likes|lists)\/|(?:^|\/)\./i;

const EXPORTS: readonly (readonly [format: string, member: RegExp])[] = [
  ["letterboxd-zip", /(?:^|\/)(?:diary|watched|ratings)\.csv$/i],
  ["trakt-zip", /(?:^|\/)(?:watched[-/]history|ratings[-/])[\w-]*\.json$/i],
];

const NETFLIX_MEMBER = /(?:^|\/)ViewingActivity\.csv$/i;

const byName = new Intl.Collator("en", { numeric: true });

/** Nothing, if no member looks like a history. An export that was packed again inside a folder is found too. */
export const planArchive = (names: readonly string[]): ArchivePlan | undefined => {
  const kept = names.filter((name) => !IGNORED.test(name)).sort(byName.compare);
  const isIncomplete = kept.some((name) => /(?:^|\/)_errors\.json$/.test(name));
  // Netflix's download has a Ratings.csv of its own, so it is tried first.
  const netflix = kept.find((name) => NETFLIX_MEMBER.test(name));
  const texts = netflix ? [netflix] : kept.filter((name) => /\.(?:csv|tsv|txt|json)$/i.test(name));
  if (texts.length === 1) return { members: texts, isIncomplete };
  for (const [format, pattern] of EXPORTS) {
    const members = texts.filter((name) => pattern.test(name));
    if (members.length > 0) return { format, members, isIncomplete };
  }
  return undefined;
};

const filmOf = ({ mentions: [{ name, year }] }: ImportRow): string => `${year}:${name}`;

const filmsIn = (files: readonly ImportedFile[], format: string): ReadonlySet<string> =>
  new Set(files.filter((file) => file.format === format).flatMap(({ rows }) => rows.map(filmOf)));

/** Joins the members into one history. Letterboxd lists a film in up to three of them, and it must count once. */
export const mergeArchive = (plan: ArchivePlan, members: ReadonlyMap<string, ImportedFile>): ImportedFile => {
  const files = [...members.values()];
  const inDiary = filmsIn(files, "letterboxd-diary");
  const rated = filmsIn(files, "letterboxd-ratings");
  const rows: ImportRow[] = [];
  const skipped: SkippedRow[] = [];
  for (const file of plan.members) {
    const member = members.get(file);
    if (member === undefined) continue;
    for (const row of member.rows) {
      if (member.format === "letterboxd-watched" && inDiary.has(filmOf(row))) {
        skipped.push({ file, line: row.line, reason: "in_diary" });
        continue;
      }
      // A diary entry has the rating of its day, and the ratings file the one that stands.
      const isOutdated = member.format === "letterboxd-diary" && rated.has(filmOf(row));
      rows.push(isOutdated ? { file, ...row, rating: undefined } : { file, ...row });
    }
    for (const skip of member.skipped) skipped.push({ ...skip, file });
  }
  const warnings = files.flatMap((file) => file.warnings ?? []);
  if (plan.isIncomplete) warnings.push(phrase("notes.export_incomplete"));
  return {
    format: plan.format ?? files[0]?.format ?? "zip",
    listsEachPlayOnce: files.every((file) => file.listsEachPlayOnce),
    rows,
    skipped,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
};
