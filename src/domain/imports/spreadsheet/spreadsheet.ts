import * as Either from "effect/Either";
import { ValidationError } from "../../errors.js";
import { phrase } from "../../phrase.js";
import { cleanName, isBlank, numberIn } from "../cells.js";
import type { Entry, ReadRow, Skip, SkipReason } from "../entry.js";
import {
  firstSection,
  isPeriodHeading,
  isPlaceholder,
  isSectionHeading,
  isTotalsRow,
  type Section,
  sectionUnder,
} from "../headings.js";
import { isNetflixHistory } from "../netflix/history.js";
import { netflixTitleReader, ownTitleReader } from "../netflix/titles.js";
import { profilesFor } from "../profiles.js";
import { ratingIn, type Scale, scaleOf } from "../rating.js";
import { withoutRemark } from "../remarks.js";
import type { ImportedFile } from "../row.js";
import { settle } from "../settle.js";
import { deniesViewing, isTick, kindIn, type Status, statusIn, statusOfTicks } from "../statuses.js";
import type { Reader, Row, Source } from "../table.js";
import type { Columns, Role } from "./columns.js";
import { type Cells, mentionsIn } from "./mention.js";

/** A row that can be judged only with the rest of its columns: by their ticks, their scales and the other titles. */
interface SheetRow extends Pick<ReadRow, "line" | "date" | "isLoggingDate" | "note"> {
  /** The title as it stands, in a table that has no other column to say what it names. */
  readonly title: string;
  readonly mentions?: ReadRow["mentions"] | SkipReason;
  readonly ratingText: string;
  readonly progress: string;
  readonly status?: Status;
  /** It is planned, and stands in a file, a sheet or a section that is a watchlist. */
  readonly isListed: boolean;
}

/** With no more than these, a table may be Netflix's. */
const BARE_ROLES: readonly Role[] = ["title", "date", "note", "user", "progress"];

const isBare = (columns: Columns): boolean =>
  columns.has("title") && columns.has("date") && [...columns.keys()].every((role) => BARE_ROLES.includes(role));

const dateIn = (cell: Cells, day: string): string => {
  if (isBlank(day)) return "";
  const takesTime =
    /\d[/.-]|\p{L}/u.test(day) && !day.includes(":") && /^(?:[上下]午|午[前後])? ?\d\d?:\d\d/.test(cell("time"));
  return takesTime ? `${day} ${cell("time")}` : day;
};

/** A status column may also count the viewings. Under a heading such as "To watch", a tick says the opposite. */
const statedIn = (text: string, ofTicks: Status | undefined): Status | "unknown" | undefined => {
  if (isBlank(text)) return undefined;
  if (ofTicks && isTick(text)) return statusIn(text) === "watched" ? ofTicks : undefined;
  return statusIn(text) ?? (/^\d$/.test(text) ? "watched" : "unknown");
};

const NAME_ROLES: readonly Role[] = ["title", "film", "show"];

/** Reads the rows in their order, since a heading such as "To watch" holds for the undated rows below it. */
const rowReader = (columns: Columns, first: Section): ((line: number, cell: Cells) => SheetRow | Skip) => {
  const onlyRates = columns.has("rated") && !columns.has("date") && !columns.has("status");
  const hasBareTitles = isBare(columns) && first.status === "watched";
  const detailRoles = [...columns.keys()].filter((role) => !NAME_ROLES.includes(role));
  const ofTicks = statusOfTicks(columns.get("status") ?? "");
  let section = first;
  return (line, written) => {
    const nameRole = NAME_ROLES.find(written) ?? "title";
    const { title: name, status: remarked } = withoutRemark(written(nameRole));
    const cell: Cells = (role) => (role === nameRole ? name : written(role));
    if (!remarked && detailRoles.every((role) => cell(role) === "")) {
      const startsSection = isSectionHeading(name);
      if (startsSection) section = sectionUnder(name, section);
      if (startsSection || (columns.has("date") && isPeriodHeading(name))) return { line, skip: "not_an_entry" };
    }
    // "Watched" heads a column of dates as often as one of ticks.
    const isDay = /\d\d/.test(cell("status")) && !statusIn(cell("status")) && columns.get("status") !== "status";
    const day = dateIn(cell, cell(isDay ? "status" : "date"));
    const isLoggingDate = day === "" && !isBlank(cell("added"));
    const date = isLoggingDate ? cell("added") : day;
    if (isTotalsRow(name, date)) return { line, skip: "not_an_entry" };
    if (NAME_ROLES.every((role) => cell(role) === "" || isPlaceholder(cell(role))) && name !== "" && !cell("imdb"))
      return { line, date, skip: "no_title" };
    const kind = kindIn(cell("type"));
    if (kind ? kind === "other" : section.isOtherMedium) return { line, date, skip: "not_a_title" };
    const stated = isDay ? undefined : statedIn(cell("status"), ofTicks);
    if (stated === "unknown") return { line, date, skip: "unknown_status" };
    const ratingText = cell("rating10") || cell("stars") || cell("rating");
    const noted = [cell("note"), ratingText].some(deniesViewing) ? "unwatched" : undefined;
    const status = stated ?? remarked ?? (day === "" && section.status !== "watched" ? section.status : noted);
    return {
      line,
      title: hasBareTitles ? cleanName(cell("title")) : "",
      mentions: hasBareTitles ? undefined : mentionsIn(cell, status !== "planned"),
      date: onlyRates ? undefined : date,
      isLoggingDate,
      note: cell("note"),
      ratingText,
      progress: cell("progress"),
      status,
      isListed: status === "planned" && section.status === "planned",
    };
  };
};

const decideScale = (rows: readonly SheetRow[], columns: Columns): Either.Either<Scale, ValidationError> => {
  if (columns.has("rating10")) return Either.right(10);
  const numbered = rows.filter(({ ratingText, status = "watched" }) => status === "watched" && numberIn(ratingText));
  const scale = scaleOf(numbered.map(({ ratingText }) => numberIn(ratingText) ?? 0)) ?? (columns.has("stars") && 5);
  const [first] = numbered;
  if (scale || first === undefined) return Either.right(scale || 10);
  const params = { line: first.line, value: first.ratingText };
  const offers = ["stars", "rating10"].map((role) => `${role}=${columns.get("rating")}`);
  return Either.left(new ValidationError({ reason: "rating_scale_needed", params, offers }));
};

/** Gives the reason why a row is no watch, if it has one. */
const judgeOf = (rows: readonly SheetRow[], columns: Columns): ((row: SheetRow) => SkipReason | undefined) => {
  // In a checklist, an empty box is a no even before the first tick.
  const isChecklist =
    statusIn(columns.get("status") ?? "") === "watched" && rows.every(({ status, date }) => !status && !date);
  const hasTicks = isChecklist || rows.some(({ status }) => status === "watched");
  // A spreadsheet keeps a percentage as a fraction.
  const whole = rows.some(({ progress }) => (numberIn(progress) ?? 0) > 1) ? 100 : 1;
  return ({ status, isListed, date, isLoggingDate, progress }) => {
    if (isListed) return "watchlist";
    if (status ? status !== "watched" : hasTicks && (!date || isLoggingDate)) return "not_watched";
    if (isBlank(progress)) return undefined;
    const share = numberIn(progress.replace(/ ?%$/, ""));
    if (share === undefined) return "unknown_status";
    return share < (progress.endsWith("%") ? 100 : whole) / 2 ? "abandoned" : undefined;
  };
};

/** TMDB and Trakt number films and shows apart, so their id says nothing in a row that may be either. */
const hasIdOfNoKind = (row: SheetRow | Skip, cell: Cells): boolean =>
  typeof row.mentions === "object" && !row.mentions[0].kind && !(isBlank(cell("tmdb")) && isBlank(cell("trakt")));

/** A person's own table. With only a title and a date, it may also be `NetflixViewingHistory.csv`. */
export const openSpreadsheet = (columns: Columns, source: Source): Reader<Row> => {
  const read = rowReader(columns, firstSection(source.fileName, source.caption));
  const profiles = profilesFor(source.profile);
  const all: (SheetRow | Skip)[] = [];
  let unusedIds = 0;
  const withIdWarning = (file: ImportedFile): ImportedFile => {
    const heading = columns.get("title");
    if (unusedIds === 0 || heading === undefined) return file;
    const warning = phrase("notes.ids_left_out", { rows: unusedIds, heading });
    return { ...file, warnings: [...(file.warnings ?? []), warning] };
  };
  return {
    add: ({ line, cell }) => {
      const cells: Cells = (role) => cell(columns.get(role) ?? "");
      const row: SheetRow | Skip = profiles.isOther(cells("user"))
        ? { line, skip: "other_profile" }
        : read(line, cells);
      if (hasIdOfNoKind(row, cells)) unusedIds++;
      all.push(row);
    },
    finish: () => {
      const question = profiles.question();
      if (question) return Either.left(question);
      const rows = all.filter((row) => "title" in row);
      const isNetflix = isBare(columns) && isNetflixHistory(rows, source.fileName);
      const readTitle = (isNetflix ? netflixTitleReader : ownTitleReader)(rows.map(({ title }) => title));
      const judge = judgeOf(rows, columns);
      const toEntry = (row: SheetRow, scale: Scale): Entry => {
        const { line, date, isLoggingDate, note, mentions = readTitle(row.title) } = row;
        const skip = judge(row);
        if (typeof mentions === "string") return { line, date, skip: skip ?? mentions };
        if (skip) return { line, date, skip, mentions: row.status === "planned" ? mentions : undefined };
        return { line, mentions, date, isLoggingDate, note, rating: ratingIn(row.ratingText, scale) };
      };
      return Either.flatMap(decideScale(rows, columns), (scale) =>
        settle(
          { format: isNetflix ? "netflix-history" : "spreadsheet", listsEachPlayOnce: false },
          all.map((row) => ("skip" in row ? row : toEntry(row, scale))),
          { ...source, mayBeYearFirst: /\p{Script=Han}/u.test(columns.get("date") ?? "") },
        ),
      ).pipe(Either.map(withIdWarning));
    },
  };
};
