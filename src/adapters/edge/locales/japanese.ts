import cli from "../../../../locales/ja/cli.json" with { type: "json" };
import core from "../../../../locales/ja/core.json" with { type: "json" };
import dates from "../../../../locales/ja/dates.json" with { type: "json" };
import diary from "../../../../locales/ja/diary.json" with { type: "json" };
import files from "../../../../locales/ja/files.json" with { type: "json" };
import imports from "../../../../locales/ja/imports.json" with { type: "json" };
import report from "../../../../locales/ja/report.json" with { type: "json" };
import time from "../../../../locales/ja/time.json" with { type: "json" };
import titles from "../../../../locales/ja/titles.json" with { type: "json" };
import tmdb from "../../../../locales/ja/tmdb.json" with { type: "json" };
import trakt from "../../../../locales/ja/trakt.json" with { type: "json" };
import watchNext from "../../../../locales/ja/watch-next.json" with { type: "json" };

export const japanese: readonly object[] = [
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
