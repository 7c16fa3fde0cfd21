import { extname } from "node:path";
import { ValidationError } from "../../../domain/errors.js";
import { exportHistory } from "../../../services/tools/diary/export-history.js";
import { type CliCommand, joined } from "../command.js";
import { RANGE_FLAGS } from "../flags.js";
import { UNHURRIED } from "../session.js";
import { present, printHeadline, printNotes } from "../views/answer.js";

const FORMATS = new Map([
  [".csv", "csv"],
  [".json", "json"],
  [".html", "report"],
]);

export const exportCommand: CliCommand = {
  name: "export",
  operands: "<file> [period...]",
  flags: ["format", ...RANGE_FLAGS],
  examples: ["diary.csv", "diary.json last year", "films.csv --format letterboxd", "backup.json --format backup"],
  run: async (session, [path = "", ...period], flags) => {
    const format = flags.format ?? FORMATS.get(extname(path).toLowerCase());
    if (!format) throw session.refuse(new ValidationError({ reason: "export_format_needed", params: { path } }));
    const answer = await session.call(exportHistory, { ...flags, path, format, period: joined(period) }, UNHURRIED);
    return present(session, answer, ({ complete }, [headline, ...notes]) => {
      printHeadline(session, headline, complete ? "ok" : "warning");
      printNotes(session, notes);
    });
  },
};
