import { cleanName, keyword, wholeIn } from "../cells.js";
import type { Entry } from "../entry.js";
import type { Mention, Mentions } from "../row.js";
import { statusIn } from "../statuses.js";
import { hasAll, hasAny, type Row, rowByRow, type TableFormat } from "../table.js";
import { releaseYearIn } from "../written-date.js";
import { episodeIn, showIn } from "./tv-time-app.js";

// The tables in TV Time's answer to a request for one's data. Most of their rows are not watches.

const minutesIn = (seconds: string): number | undefined => Math.round((wholeIn(seconds) ?? 0) / 60) || undefined;

const readEpisode = ({ line, cell }: Row, show: Mention, date: string): Entry => {
  // Either pair of numbers may be empty, or zero.
  const [season, episode] = wholeIn(cell("epno"))
    ? [cell("sno"), cell("epno")]
    : [cell("seasonnumber") || cell("episodeseasonnumber"), cell("episodenumber")];
  const timed = { ...show, runtime: minutesIn(cell("runtime")) };
  const mentions = episodeIn(timed, season, episode, cell("epid") || cell("episodeid"));
  return mentions ? { line, mentions, date } : { line, date, skip: "no_episode" };
};

const readRecordV2 = (row: Row): Entry => {
  const { line, cell } = row;
  const show = showIn(cell("seriesname"), cell("sid"));
  if (/^(?:re)?watch-episode-/i.test(cell("key"))) return readEpisode(row, show, cell("createdat"));
  const isForLater = statusIn(cell("isforlater")) === "watched";
  return isForLater ? { line, skip: "watchlist", mentions: [show] } : { line, skip: "not_watched" };
};

const readRecord = (row: Row): Entry => {
  const { line, cell } = row;
  const type = keyword(cell("type"));
  const isWatch = type === "watch" || type === "rewatch";
  const date = /\d{10}$/.exec(cell("watchdaterangekey"))?.[0] ?? cell("createdat");
  if (keyword(cell("entitytype")) !== "movie") {
    return isWatch
      ? readEpisode(row, showIn(cell("seriesname"), cell("seriesid")), date)
      : { line, skip: "not_watched" };
  }
  const year = releaseYearIn(cell("releasedate"));
  const mentions: Mentions = [
    { kind: "movie", name: cleanName(cell("moviename")), year, runtime: minutesIn(cell("runtime")) },
  ];
  if (isWatch) return { line, mentions, date };
  return type === "towatch" ? { line, skip: "watchlist", mentions } : { line, skip: "not_watched" };
};

export const tvTimeGdpr: readonly TableFormat[] = [
  rowByRow({
    format: "tvtime-records",
    isUtc: true,
    recognises: (header) => hasAll(header, "typeuuidn", "type"),
    read: readRecord,
  }),
  rowByRow({
    format: "tvtime-records-v2",
    isUtc: true,
    recognises: (header) => hasAll(header, "key", "createdat") && hasAny(header, "sid", "seriesname"),
    read: readRecordV2,
  }),
  rowByRow({
    format: "tvtime-seen",
    isUtc: true,
    // Its tables of comments and votes have these two columns as well.
    recognises: (header, fileName) =>
      hasAll(header, "episodeid", "createdat") &&
      (/seen|watched/i.test(fileName) || (header.has("tvshowname") && header.size <= 6)),
    read: (row) => readEpisode(row, showIn(row.cell("tvshowname"), row.cell("tvshowid")), row.cell("createdat")),
  }),
];
