import cli from "../../../../locales/en/cli.json" with { type: "json" };
import core from "../../../../locales/en/core.json" with { type: "json" };
import dates from "../../../../locales/en/dates.json" with { type: "json" };
import diary from "../../../../locales/en/diary.json" with { type: "json" };
import files from "../../../../locales/en/files.json" with { type: "json" };
import imports from "../../../../locales/en/imports.json" with { type: "json" };
import report from "../../../../locales/en/report.json" with { type: "json" };
import time from "../../../../locales/en/time.json" with { type: "json" };
import titles from "../../../../locales/en/titles.json" with { type: "json" };
import tmdb from "../../../../locales/en/tmdb.json" with { type: "json" };
import trakt from "../../../../locales/en/trakt.json" with { type: "json" };
import watchNext from "../../../../locales/en/watch-next.json" with { type: "json" };

export const english: readonly object[] = [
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
