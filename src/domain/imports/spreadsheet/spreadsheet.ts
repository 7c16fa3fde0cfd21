import * as Either from "effect/Either";
import { ValidationError } from "../../errors.js";
import { isBlank, keyword, numberIn } from "../cells.js";
import type { Entry, ReadRow, Skip } from "../entry.js";
import { ratingIn, type Scale, scaleOf } from "../rating.js";
import { settle } from "../settle.js";
import type { Source, TableFormat } from "../table.js";
import { type Columns, columnsOf, isHistoryHeader, isTotalsRow } from "./columns.js";
import { type Cells, mentionsIn } from "./mention.js";

/** A row whose rating and empty status can be read only with the rest of their columns. */
interface SheetRow extends Omit<ReadRow, "rating"> {
  readonly ratingText: string;
  readonly isTicked: boolean;
}

const YES =
  /^(?:y|yes|true|1|x|[✓✔✅☑]\ufe0f?|watched|seen|done|finished|completed?|ja|oui|s[ií]|是|已看|看过|済み?)$/iu;
const NO =
  /^(?:n|no|false|0|not.*|unwatched|unseen|towatch|want.*|plan.*|watchlist|wishlist|queued?|nein|non|否|未.*|想看)$/;

const readRow = (line: number, cell: Cells, column: Columns): SheetRow | Skip => {
  const status = cell("status");
  // "Watched" heads a column of dates as often as one of ticks.
  const day = /\d\d/.test(status) && column("status") !== "status" ? status : cell("date");
  const isLoggingDate = isBlank(day) && !isBlank(cell("loggedOn"));
  const time =
    /\d[/.-]|\p{L}/u.test(day) && !day.includes(":") && /^\d\d?:\d\d/.test(cell("time")) ? ` ${cell("time")}` : "";
  const date = isLoggingDate ? cell("loggedOn") : isBlank(day) ? "" : day + time;
  if (isTotalsRow(cell("title") || cell("film") || cell("show"), date)) return { line, skip: "not_an_entry" };
  if (status !== "" && NO.test(keyword(status))) return { line, date, skip: "not_watched" };
  const mentions = mentionsIn(cell);
  if (typeof mentions === "string") return { line, date, skip: mentions };
  const onlyRates = column("ratedOn") !== undefined && !column("date") && !column("status");
  const ratingText = cell("tenPoints") || cell("stars") || cell("rating");
  return { line, mentions, date: onlyRates ? undefined : date, isLoggingDate, ratingText, isTicked: YES.test(status) };
};

const decideScale = (rows: readonly SheetRow[], column: Columns): Either.Either<Scale, ValidationError> => {
  if (column("tenPoints")) return Either.right(10);
  const numbered = rows.filter(({ ratingText }) => numberIn(ratingText));
  const scale = scaleOf(numbered.map(({ ratingText }) => numberIn(ratingText) ?? 0)) ?? (column("stars") && 5);
  const [first] = numbered;
  if (scale || first === undefined) return Either.right(scale || 10);
  const params = { line: first.line, value: first.ratingText };
  return Either.left(new ValidationError({ reason: "rating_scale_needed", params }));
};

const toEntries = (rows: readonly (SheetRow | Skip)[], scale: Scale, source: Source): readonly Entry[] => {
  const hasTicks = rows.some((row) => "isTicked" in row && row.isTicked);
  const isWatchlist = /watch[ _-]?list|to[ _-]?watch/i.test(source.fileName);
  return rows.map((row) => {
    if ("skip" in row) return row;
    const { line, mentions, date, isLoggingDate } = row;
    const isSeen = row.isTicked || (Boolean(date) && !isLoggingDate);
    if (!isSeen && (hasTicks || isWatchlist)) return { line, date, skip: hasTicks ? "not_watched" : "watchlist" };
    return { line, mentions, date, isLoggingDate, rating: ratingIn(row.ratingText, scale) };
  });
};

/** A person's own table, with its columns under their likely names. */
export const spreadsheet: TableFormat = {
  recognises: isHistoryHeader,
  open: (header, source) => {
    const column = columnsOf(header);
    const rows: (SheetRow | Skip)[] = [];
    return {
      add: ({ line, cell }) => rows.push(readRow(line, (role) => cell(column(role) ?? ""), column)),
      finish: () => {
        const scale = decideScale(
          rows.filter((row) => "mentions" in row),
          column,
        );
        return Either.flatMap(scale, (top) =>
          settle({ format: "spreadsheet", listsEachPlayOnce: false }, toEntries(rows, top, source), source),
        );
      },
    };
  },
};
