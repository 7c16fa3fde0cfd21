import { authenticate } from "./authenticate.js";
import { bulkLog } from "./bulk-log.js";
import { editHistory } from "./edit-history.js";
import { exportHistory } from "./export-history.js";
import { findDuplicates } from "./find-duplicates.js";
import { getHistory } from "./get-history.js";
import { importHistory } from "./import-history.js";
import { logText } from "./log-text.js";
import { logWatch } from "./log-watch.js";
import { searchEpisode } from "./search-episode.js";
import { searchShow } from "./search-show.js";
import { summarizeHistory } from "./summarize-history.js";
import { syncDiary } from "./sync-diary.js";
import { undoLog } from "./undo-log.js";

export const diaryTools: readonly [
  typeof logText,
  typeof logWatch,
  typeof bulkLog,
  typeof searchShow,
  typeof searchEpisode,
  typeof authenticate,
  typeof getHistory,
  typeof summarizeHistory,
  typeof undoLog,
  typeof editHistory,
  typeof findDuplicates,
  typeof syncDiary,
  typeof importHistory,
  typeof exportHistory,
] = [
  logText,
  logWatch,
  bulkLog,
  searchShow,
  searchEpisode,
  authenticate,
  getHistory,
  summarizeHistory,
  undoLog,
  editHistory,
  findDuplicates,
  syncDiary,
  importHistory,
  exportHistory,
];
