import cli from "../../../../locales/zh-CN/cli.json" with { type: "json" };
import core from "../../../../locales/zh-CN/core.json" with { type: "json" };
import dates from "../../../../locales/zh-CN/dates.json" with { type: "json" };
import diary from "../../../../locales/zh-CN/diary.json" with { type: "json" };
import files from "../../../../locales/zh-CN/files.json" with { type: "json" };
import imports from "../../../../locales/zh-CN/imports.json" with { type: "json" };
import report from "../../../../locales/zh-CN/report.json" with { type: "json" };
import time from "../../../../locales/zh-CN/time.json" with { type: "json" };
import titles from "../../../../locales/zh-CN/titles.json" with { type: "json" };
import tmdb from "../../../../locales/zh-CN/tmdb.json" with { type: "json" };
import trakt from "../../../../locales/zh-CN/trakt.json" with { type: "json" };
import watchNext from "../../../../locales/zh-CN/watch-next.json" with { type: "json" };

export const chinese: readonly object[] = [
  cli,
  core,
  dates,
  diary,
  files,
  watchNext,
  report,
  time,
  titles,
  tmdb,
  trakt,
  imports,
];
