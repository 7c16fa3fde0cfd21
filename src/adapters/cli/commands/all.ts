import type { CliCommand } from "../command.js";
import { login, logout } from "./account.js";
import { call } from "./call.js";
import { demo } from "./demo.js";
import { doctor } from "./doctor.js";
import { exportCommand } from "./export.js";
import { history } from "./history.js";
import { importCommand } from "./import.js";
import { log } from "./log.js";
import { next } from "./next.js";
import { report } from "./report.js";
import { restore } from "./restore.js";
import { serve } from "./serve.js";
import { summary } from "./summary.js";
import { sync } from "./sync.js";
import { undo } from "./undo.js";

/** The commands as the help lists them. A group's heading is `cli.groups.<name>`. */
export const COMMAND_GROUPS: Readonly<Record<string, readonly CliCommand[]>> = {
  diary: [log, undo, history, summary, next, report],
  transfer: [login, logout, sync, importCommand, exportCommand],
  more: [doctor, restore, demo, serve, call],
};
