import type { CliCommand } from "../command.js";
import { login, logout } from "./account.js";
import { call } from "./call.js";
import { changes } from "./changes.js";
import { demo } from "./demo.js";
import { doctor } from "./doctor.js";
import { edit } from "./edit.js";
import { exportCommand } from "./export.js";
import { history } from "./history.js";
import { importCommand } from "./import.js";
import { log } from "./log.js";
import { next } from "./next.js";
import { pull } from "./pull.js";
import { rate } from "./rate.js";
import { report } from "./report.js";
import { restore } from "./restore.js";
import { serve } from "./serve.js";
import { status } from "./status.js";
import { summary } from "./summary.js";
import { sync } from "./sync.js";
import { titles } from "./titles.js";
import { undo } from "./undo.js";
import { watchlist } from "./watchlist.js";

/** The commands as the help lists them. A group's heading is `cli.groups.<name>`. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly CliCommand[]>> = {
  diary: [log, rate, status, watchlist, history, titles, summary, next, report],
  mending: [edit, undo, changes],
  transfer: [login, logout, sync, importCommand, pull, exportCommand],
  more: [doctor, restore, demo, serve, call],
};
