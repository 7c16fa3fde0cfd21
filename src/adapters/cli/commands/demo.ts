import { phrase } from "../../../domain/phrase.js";
import { writePage } from "../../../services/report/report-page.js";
import { type CliCommand, textOf } from "../command.js";
import type { DemoLine } from "../host.js";
import type { Session } from "../session.js";
import type { Tone } from "../terminal/screen.js";
import { spaceToFill, widthOf } from "../terminal/text.js";
import { present, printHeadline, printNotes } from "../views/answer.js";

const TONES: Readonly<Record<DemoLine["speaker"], readonly [name: Tone, speech: Tone]>> = {
  person: ["accent", "strong"],
  assistant: ["dim", "dim"],
  reeltime: ["good", "plain"],
};

const printDialogue = ({ out, say }: Session, lines: readonly DemoLine[]): void => {
  const nameOf = ({ speaker }: DemoLine): string => say(`demo.speakers.${speaker}`);
  const width = Math.max(...lines.map((line) => widthOf(nameOf(line))));
  lines.forEach((line, index) => {
    const [nameTone, tone] = TONES[line.speaker];
    const name = lines[index - 1]?.speaker === line.speaker ? "" : nameOf(line);
    if (line.speaker === "person") out.gap();
    out.paragraph(line.text, tone, `${spaceToFill(name, width)}${out.paint(nameTone, name)}  `);
  });
};

export const demo: CliCommand = {
  name: "demo",
  flags: ["report"],
  examples: ["", "--report demo.html"],
  run: async (session, _, flags) => {
    const { app, host, out, say } = session;
    const { converse, reportPage } = await host.loadDemo();
    const path = textOf(flags.report);
    const conversation = await converse(app.texts);
    host.signal.throwIfAborted();
    const report = path === undefined ? undefined : await session.run(writePage(path, await reportPage(app.texts)));
    const notes = report ? [phrase("cli.demo.reportWritten", { path: report.path })] : [];
    return present(session, session.answer({ data: { conversation, report }, notes }), (_data, [written]) => {
      out.paragraph(say("demo.heading"), "strong");
      out.paragraph(say("demo.setting"), "dim");
      printDialogue(session, conversation);
      out.gap();
      printHeadline(session, written);
      printNotes(session, [say("demo.tryIt")]);
    });
  },
};
