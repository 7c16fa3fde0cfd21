import { cleanName } from "../cells.js";
import type { Entry } from "../entry.js";
import { namesAWatchlist } from "../headings.js";
import { ratingIn } from "../rating.js";
import type { Mention } from "../row.js";
import { hasAll, hasAny, type Row, rowByRow, type Source, type TableFormat } from "../table.js";
import { withoutSeason } from "../typed-title.js";
import { releaseYearIn } from "../written-date.js";

/** The columns of one tool's layout. Where several are given, the first with a text is read. */
interface Layout {
  readonly title: readonly string[];
  /** When the title was marked, and the viewer's 1 to 5. The site's own score is never read. */
  readonly marked: string;
  readonly stars: string;
  readonly comment: string;
  readonly link: string;
  /** Texts that begin with the year of release. */
  readonly year: readonly string[];
  /** True when a title is several names joined by slashes. */
  readonly joinsNames?: boolean;
}

const REMOVED = /^未知(?:电影|电视剧)$/;
const OTHER_SHELF = /(?:book|music)\.douban\.com|douban\.com\/(?:game|location\/drama)/i;
const MOST_NAMES = 3;

/** A season is a title of its own. Only the first was released in the show's year. */
const mentionsOf = (names: readonly string[], year: number | undefined): readonly Mention[] => {
  const parts = names.map(withoutSeason);
  const season = parts.find(({ season }, at) => season !== undefined && /季$/.test(names[at] ?? ""))?.season;
  if (season === undefined) return names.map((name) => ({ name, year }));
  return parts.map(({ name }) => ({
    kind: "show",
    name,
    year: season === 1 ? year : undefined,
    season,
    run: { kind: "season" },
  }));
};

const readRow = (layout: Layout, { line, cell }: Row, { fileName }: Source): Entry => {
  if (OTHER_SHELF.test(cell(layout.link))) return { line, skip: "not_a_title" };
  const title = cleanName(layout.title.map(cell).find(Boolean) ?? "");
  const year = layout.year.map(cell).map(releaseYearIn).find(Boolean);
  const names = layout.joinsNames ? title.split(/ \/ |(?<=\p{Script=Han})\//u).slice(0, MOST_NAMES) : [title];
  const [first, ...others] = mentionsOf(names.map(cleanName).filter(Boolean), year);
  if (first === undefined || REMOVED.test(title)) return { line, skip: "no_title" };
  // The shelves share one header, so only the name of the file or the sheet tells them apart.
  if (namesAWatchlist(fileName)) return { line, skip: "watchlist", mentions: [{ ...first, run: undefined }] };
  if (fileName.includes("在看")) return { line, skip: "not_watched" };
  return {
    line,
    mentions: [first, ...others],
    date: cell(layout.marked),
    isLoggingDate: true,
    isSeenMark: true,
    rating: ratingIn(cell(layout.stars), 5),
    note: cell(layout.comment),
  };
};

const layoutOf = (tool: string, layout: Layout): TableFormat =>
  rowByRow({
    format: `douban-${tool}`,
    recognises: (header) =>
      hasAll(header, layout.marked, layout.stars) &&
      hasAny(header, ...layout.title) &&
      hasAny(header, layout.link, ...layout.year),
    read: (row, source) => readRow(layout, row, source),
  });

export const douban: readonly TableFormat[] = [
  layoutOf("doumark", {
    title: ["title"],
    marked: "startime",
    stars: "star",
    comment: "comment",
    link: "url",
    year: ["card", "pubdate"],
  }),
  layoutOf("userscript", {
    title: ["电影电视剧番组", "标题"],
    joinsNames: true,
    marked: "打分日期",
    stars: "个人评分",
    comment: "我的短评",
    link: "条目链接",
    year: ["上映日期"],
  }),
  layoutOf("tofu", {
    title: ["标题"],
    marked: "创建时间",
    stars: "我的评分",
    comment: "评论",
    link: "链接",
    year: ["简介"],
  }),
];
