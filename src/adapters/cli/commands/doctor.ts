import { statSync } from "node:fs";
import { ConfigError } from "../../../domain/errors.js";
import { phrase } from "../../../domain/phrase.js";
import type { ModeOf } from "../../../services/doctor/checks.js";
import { type Check, examine } from "../../../services/doctor/examine.js";
import type { Translator } from "../../../services/ports/texts.js";
import { VERSION } from "../../../services/version.js";
import type { CliCommand } from "../command.js";
import { EXIT, exitCodeOf } from "../exit-codes.js";
import type { Session } from "../session.js";
import { type SettingsInForce, settingsInForce } from "../settings-in-force.js";
import { printTable } from "../terminal/table.js";
import { spaceToFill, widthOf } from "../terminal/text.js";
import { mark, present, printHeadline } from "../views/answer.js";
import { printHeading } from "../views/facts.js";

interface WordedCheck extends Pick<Check, "name" | "status"> {
  readonly message: string;
  readonly reason?: string;
  readonly suggestions?: readonly string[];
}

const modeOf: ModeOf = (path) => {
  try {
    // Windows keeps its permissions elsewhere, and reports every file as open to all.
    return process.platform === "win32" ? undefined : statSync(path).mode & 0o777;
  } catch {
    return undefined;
  }
};

const inWords = (check: Check, texts: Translator): WordedCheck => {
  const { name, status } = check;
  if (check.status !== "failed") {
    return { name, status, message: texts.say(check.text), suggestions: check.remedy && [texts.say(check.remedy)] };
  }
  const { message, suggestions, details } = texts.report(check.failure);
  return { name, status, message, reason: details.reason, suggestions };
};

const printSettings = (session: Session, settings: SettingsInForce): void => {
  const { out, say } = session;
  printHeading(session, say("doctor.settings"));
  printTable(out, Object.entries(settings), [
    { text: ([name]) => name },
    {
      text: ([, value]) => (typeof value === "string" ? value : say(value ? "doctor.set" : "doctor.notSet")),
      tone: ([, value]) => (value === false ? "dim" : "accent"),
    },
  ]);
};

const printChecks = (session: Session, checks: readonly WordedCheck[]): void => {
  const { out, say } = session;
  const labelOf = ({ name }: WordedCheck): string => say(`doctor.names.${name}`);
  const width = Math.max(...checks.map((check) => widthOf(labelOf(check)))) + 2;
  printHeading(session, say("doctor.checks"));
  for (const check of checks) {
    const label = labelOf(check);
    out.paragraph(check.message, "plain", `  ${mark(out, check.status)}${label}${spaceToFill(label, width)}`);
    const arrow = `    ${" ".repeat(width)}${out.paint("dim", "→")} `;
    for (const advice of check.suggestions ?? [])
      out.paragraph(advice, check.status === "failed" ? "plain" : "dim", arrow);
  }
  out.gap();
};

export const doctor: CliCommand = {
  name: "doctor",
  flags: [],
  examples: [],
  run: async (session) => {
    const { app, out, say } = session;
    const checks = await session.run(examine(modeOf));
    const failures = checks.flatMap((check) => (check.status === "failed" ? [check] : []));
    const names = [...new Set(failures.map(({ name }) => say(`doctor.names.${name}`)))].join(", ");
    const [first] = failures;
    const hasWarnings = checks.some(({ status }) => status === "warning");
    const answer = session.answer({
      data: {
        version: VERSION,
        node: process.versions.node,
        settings: settingsInForce(app.settings),
        checks: checks.map((check) => inWords(check, app.texts)),
      },
      notes: first ? [] : [phrase(hasWarnings ? "cli.doctor.warnings" : "cli.doctor.healthy")],
      failure: first && new ConfigError({ reason: "checks_failed", params: { names } }),
    });
    present(session, answer, ({ version, node, settings, checks: worded }, [verdict]) => {
      out.paragraph(say("doctor.heading", { version, node }), "dim");
      printSettings(session, settings);
      printChecks(session, worded);
      printHeadline(session, verdict, hasWarnings ? "note" : "ok");
    });
    return first ? exitCodeOf(session.refuse(first.failure)) : EXIT.done;
  },
};
