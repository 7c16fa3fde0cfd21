import { phrase } from "../phrase.js";
import type { ImportedFile, ImportRow, SkippedRow } from "./row.js";

/** Which members of a ZIP, or which sheets of a workbook, hold the history. */
export interface ArchivePlan {
  /** Missing where the one file that is read keeps its own format. */
  readonly format?: string;
  readonly members: readonly string[];
  /** Members that are read only for the notes that they put on the others' plays. */
  readonly comments?: readonly string[];
  /** What else it holds of the person's viewing, for a preview to name. */
  readonly unread?: readonly string[];
  /** True when the service says that it could not export everything. */
  readonly isIncomplete?: boolean;
}

/** A service's ZIP. Each pattern is for the end of a member's path. */
interface Export {
  readonly format?: string;
  /** The first of these that any member fits is the history, as an export may hold it in several forms. */
  readonly history: readonly string[];
  readonly beside?: string;
  readonly watchlist?: string;
  readonly comments?: string;
}

/** Netflix's download has a Ratings.csv of its own, so it comes before Letterboxd's. */
const EXPORTS: readonly Export[] = [
  { history: ["ViewingActivity\\.csv"] },
  { history: ["(?:[\\w.]*\\.)?Viewing ?History\\.csv"] },
  { history: ["SimklBackup\\.json"] },
  {
    format: "tvtime-gdpr-zip",
    history: ["tracking-prod-records-v2\\.csv", "seen_episode\\.csv"],
    beside: "tracking-prod-records\\.csv",
  },
  {
    format: "tvtime-zip",
    history: [
      "tvtime-(?:series-episodes|movies)[\\w-]*\\.csv",
      "(?:tvtime-(?:series|movies)[\\w-]*|shows|movies)\\.json",
    ],
    watchlist: "tvtime-series[\\d-]*\\.csv",
  },
  {
    format: "letterboxd-zip",
    history: ["(?:diary|watched|ratings)\\.csv"],
    watchlist: "watchlist\\.csv",
    comments: "reviews\\.csv",
  },
  {
    format: "trakt-zip",
    history: ["watched[-/]history[\\w-]*\\.json", "watched[-/](?:watched-)?(?:movies|shows)[\\d-]*\\.json"],
    beside: "ratings[-/][\\w-]*\\.json",
    watchlist: "(?:lists[-/])?watchlist[\\w-]*\\.json",
    comments: "comments[-/](?:comments-)?(?:movies|episodes)[\\d-]*\\.json",
  },
];

const HIDDEN = /(?:^|\/)(?:__MACOSX\/|\.)/;
const SET_ASIDE = /(?:^|\/)(?:deleted|orphaned|likes|lists)\/(?!watchlist[\w-]*\.json)/i;
const TEXT = /\.(?:csv|tsv|txt|json)$/i;

const byName = new Intl.Collator("en", { numeric: true });

/** Nothing, if no member looks like a history. An export that was packed again inside a folder is found too. */
export const planArchive = (names: readonly string[], withWatchlist = false): ArchivePlan | undefined => {
  const texts = names.filter((name) => TEXT.test(name) && !HIDDEN.test(name)).sort(byName.compare);
  const kept = texts.filter((name) => !SET_ASIDE.test(name));
  const fitting = (pattern: string | undefined): readonly string[] => {
    const ending = new RegExp(`(?:^|/)${pattern}$`, "i");
    return pattern === undefined ? [] : kept.filter((name) => ending.test(name));
  };
  const plan = (members: readonly string[], format?: string, comments: readonly string[] = []): ArchivePlan => {
    const read = new Set([...members, ...comments]);
    const unread = texts.filter((name) => !read.has(name));
    return { format, members, comments, unread, isIncomplete: fitting("_errors\\.json").length > 0 };
  };
  if (kept.length === 1) return plan(kept);
  for (const { format, history, beside, watchlist, comments } of EXPORTS) {
    const members = [...fitting(beside), ...(history.map(fitting).find(({ length }) => length > 0) ?? [])];
    if (members.length > 0)
      return plan([...members, ...(withWatchlist ? fitting(watchlist) : [])], format, fitting(comments));
  }
  return undefined;
};

const itemOf = ({ mentions: [{ name, year, season, episode }] }: ImportRow): string =>
  [year, name, season, episode].join(":");

const itemsIn = (files: readonly ImportedFile[], format: string): ReadonlySet<string> =>
  new Set(files.filter((file) => file.format === format).flatMap(({ rows }) => rows.map(itemOf)));

/** Puts each comment on the play of its day, or else on the last play of its film or episode. */
const annotate = (rows: ImportRow[], comments: readonly ImportRow[]): number => {
  const viewingOf = (row: ImportRow): string => `${itemOf(row)}@${JSON.stringify(row.watched)}`;
  const places = new Map(
    rows.flatMap((row, at) =>
      row.watched
        ? [
            [itemOf(row), at],
            [viewingOf(row), at],
          ]
        : [],
    ),
  );
  let leftOut = 0;
  for (const comment of comments) {
    const at = places.get(viewingOf(comment)) ?? places.get(itemOf(comment)) ?? -1;
    const row = rows[at];
    if (row) rows[at] = { ...row, note: [row.note, comment.note].filter(Boolean).join("\n\n") };
    else leftOut++;
  }
  return leftOut;
};

/** Joins the members into one history. A service may list one viewing in several of them, and it must count once. */
export const mergeArchive = (plan: ArchivePlan, members: ReadonlyMap<string, ImportedFile>): ImportedFile => {
  const files = plan.members.flatMap((name) => members.get(name) ?? []);
  const inDiary = itemsIn(files, "letterboxd-diary");
  const rated = itemsIn(files, "letterboxd-ratings");
  const hasNewerEpisodes = files.some(({ format }) => format === "tvtime-records-v2");
  const rows: ImportRow[] = [];
  const skipped: SkippedRow[] = [];
  const listed: ImportRow[] = [];
  for (const file of plan.members) {
    const member = members.get(file);
    if (member === undefined) continue;
    const { format } = member;
    for (const row of member.rows) {
      if (format === "letterboxd-watched" && inDiary.has(itemOf(row))) {
        skipped.push({ file, line: row.line, reason: "in_diary" });
      } else if (format === "tvtime-records" && hasNewerEpisodes && row.mentions[0].kind === "show") {
        skipped.push({ file, line: row.line, reason: "duplicate" });
      } else {
        // A diary entry has the rating of its day, and the ratings file the one that stands.
        const isOutdated = format === "letterboxd-diary" && rated.has(itemOf(row));
        rows.push(isOutdated ? { file, ...row, rating: undefined } : { file, ...row });
      }
    }
    for (const skip of member.skipped) skipped.push({ ...skip, file });
    for (const row of member.listed ?? []) listed.push({ file, ...row });
  }
  const comments = (plan.comments ?? [])
    .flatMap((name) => members.get(name) ?? [])
    .flatMap((file) => [...file.rows, ...(file.comments ?? [])].filter(({ note }) => note));
  const leftOut = comments.length > 0 ? annotate(rows, comments) : 0;
  const warnings = files.flatMap((file) => file.warnings ?? []);
  if (leftOut > 0) warnings.push(phrase("notes.comments_left_out", { comments: leftOut }));
  if (plan.isIncomplete) warnings.push(phrase("notes.export_incomplete"));
  const headings = (which: "used" | "ignored"): readonly string[] => [
    ...new Set(files.flatMap(({ layout }) => layout?.[which] ?? [])),
  ];
  const used = headings("used");
  return {
    format: plan.format ?? files[0]?.format ?? "zip",
    listsEachPlayOnce: files.every((file) => file.listsEachPlayOnce || file.rows.length === 0),
    rows,
    skipped,
    listed,
    warnings: warnings.length > 0 ? warnings : undefined,
    layout: {
      encoding: [...new Set(files.flatMap(({ layout }) => layout?.encoding ?? []))].join(", ") || undefined,
      used,
      ignored: headings("ignored").filter((heading) => !used.includes(heading)),
      read: [...members.keys()],
      unread: plan.unread,
    },
  };
};
