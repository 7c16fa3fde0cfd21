import type { WaitingList } from "../../../services/titles/waiting.js";
import { typedAs } from "../flags.js";
import type { Session } from "../session.js";
import { printOptions } from "./answer.js";
import { nameOf } from "./plays.js";

const removal = (playIds: readonly number[]): string => `reeltime edit ${playIds.join(" ")} --remove`;

/** The titles that wait for a person, each with the commands that would settle it. */
export const printWaiting = (session: Session, { waiting, waitingTotal }: WaitingList): void => {
  const { out, say } = session;
  for (const question of waiting) {
    const { playId, playIds, entries, message, options } = question;
    out.gap();
    out.paragraph(say("waiting.title", { title: nameOf(question), entries }), "strong", `${out.paint("warn", "?")} `);
    out.paragraph(message, "plain", "  ");
    if (playId === undefined) continue;
    if (options) printOptions(session, out, options, `reeltime sync ${typedAs("playId")} ${playId} `);
    else out.line(out.paint("dim", `  ${say("waiting.drop", { command: removal(playIds ?? [playId]) })}`));
  }
  out.gap();
  if (waitingTotal > waiting.length) out.paragraph(say("waiting.more", { titles: waitingTotal - waiting.length }));
};
