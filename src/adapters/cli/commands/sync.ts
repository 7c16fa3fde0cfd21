import type { Waiting } from "../../../services/titles/waiting.js";
import { syncDiary } from "../../../services/tools/diary/sync-diary.js";
import type { CliCommand } from "../command.js";
import { type Session, UNHURRIED } from "../session.js";
import { present, printHeadline, printNotes } from "../views/answer.js";
import { nameOf } from "../views/plays.js";
import { printWaiting } from "../views/waiting.js";

/** Puts the questions in turn until one is answered, and gives that answer as the tool's arguments. */
const nextAnswer = async (
  { prompt, say }: Session,
  waiting: readonly Waiting[],
  asked: Set<number>,
): Promise<Readonly<Record<string, unknown>> | undefined> => {
  for (const question of waiting) {
    const { playId, options, entries } = question;
    if (playId === undefined || !options?.length || asked.has(playId)) continue;
    asked.add(playId);
    const chosen = await prompt?.choose(say("waiting.which", { title: nameOf(question), entries }), options);
    if (chosen) return { playId, id: chosen.id };
  }
  return undefined;
};

export const sync: CliCommand = {
  name: "sync",
  flags: ["full", "playId", "traktId", "tmdbId", "id"],
  examples: ["", "--full", "--play-id 12 --trakt-id 1388"],
  run: async (session, _, flags) => {
    const asked = new Set<number>();
    let answer = await session.call(syncDiary, flags, UNHURRIED);
    while (answer.data && !answer.error) {
      const choice = await nextAnswer(session, answer.data.waiting, asked);
      if (!choice) break;
      // What this round did is shown only if it did something: the questions are still being put.
      const { sent, removed } = answer.data;
      if (sent + removed > 0) {
        printHeadline(session, session.app.texts.say({ key: "notes.synced", params: { sent, removed } }).trim());
      }
      answer = await session.call(syncDiary, choice, UNHURRIED);
    }
    return present(session, answer, (data, [headline, ...notes]) => {
      printHeadline(session, headline, answer.error || data.remaining > 0 ? "note" : "ok");
      printWaiting(session, data);
      printNotes(session, notes);
    });
  },
};
