import { authenticate } from "./diary/authenticate.js";
import { bulkLog } from "./diary/bulk-log.js";
import { editHistory } from "./diary/edit-history.js";
import { exportHistory } from "./diary/export-history.js";
import { findDuplicates } from "./diary/find-duplicates.js";
import { getChanges } from "./diary/get-changes.js";
import { getHistory } from "./diary/get-history.js";
import { getTitles } from "./diary/get-titles.js";
import { importHistory } from "./diary/import-history.js";
import { logText } from "./diary/log-text.js";
import { logWatch } from "./diary/log-watch.js";
import { pullHistory } from "./diary/pull-history.js";
import { searchEpisode } from "./diary/search-episode.js";
import { searchShow } from "./diary/search-show.js";
import { summarizeHistory } from "./diary/summarize-history.js";
import { syncDiary } from "./diary/sync-diary.js";
import { undoLog } from "./diary/undo-log.js";
import { discover } from "./library/discover.js";
import { getUpcoming } from "./library/get-upcoming.js";
import { getWatchlist } from "./library/get-watchlist.js";
import { planBinge } from "./library/plan-binge.js";
import { rate } from "./library/rate.js";
import { upNext } from "./library/up-next.js";
import { updateShow } from "./library/update-show.js";
import { updateWatchlist } from "./library/update-watchlist.js";
import { getTime } from "./time/get-time.js";
import { timeCalculator } from "./time/time-calculator.js";
import { tmdbGetMovie } from "./tmdb/get-movie.js";
import { tmdbGetTvShow } from "./tmdb/get-tv-show.js";
import { tmdbSearch } from "./tmdb/search.js";

const tools = [
  logText,
  logWatch,
  bulkLog,
  searchShow,
  searchEpisode,
  authenticate,
  getHistory,
  getTitles,
  summarizeHistory,
  undoLog,
  editHistory,
  getChanges,
  findDuplicates,
  syncDiary,
  importHistory,
  pullHistory,
  exportHistory,
  upNext,
  updateShow,
  planBinge,
  getUpcoming,
  getWatchlist,
  updateWatchlist,
  rate,
  discover,
  tmdbSearch,
  tmdbGetMovie,
  tmdbGetTvShow,
  timeCalculator,
  getTime,
] as const;

export type AllTools = typeof tools;

/** Every tool, in the order that clients list them. */
export const TOOLS: AllTools = tools;
