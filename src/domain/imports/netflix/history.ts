import { cleanName } from "../cells.js";
import type { Entry } from "../entry.js";
import { settle } from "../settle.js";
import { isTotalsRow, knownColumns } from "../spreadsheet/columns.js";
import { hasAll, type TableFormat } from "../table.js";
import { netflixTitleReader } from "./titles.js";

/** `NetflixViewingHistory.csv`. A person's own sheet may have the same two columns, and reads as well here. */
export const netflixHistory: TableFormat = {
  recognises: (header) => hasAll(header, "title", "date") && knownColumns(header) === 2,
  open: (_header, source) => {
    const views: { readonly line: number; readonly title: string; readonly date: string }[] = [];
    return {
      add: ({ line, cell }) => views.push({ line, title: cleanName(cell("title")), date: cell("date") }),
      finish: () => {
        const readTitle = netflixTitleReader(views.map(({ title }) => title));
        const entries = views.map(({ line, title, date }): Entry => {
          const mentions = isTotalsRow(title, date) ? "not_an_entry" : readTitle(title);
          return typeof mentions === "string" ? { line, date, skip: mentions } : { line, date, mentions };
        });
        return settle({ format: "netflix-history", listsEachPlayOnce: false }, entries, source);
      },
    };
  },
};
