import * as Effect from "effect/Effect";
import { beginLogin, loginStatus, logOut } from "../../../services/account/login-state.js";
import type { CliCommand } from "../command.js";
import { onceSettingsHold } from "../settings-guard.js";
import { present, printHeadline, printNotes } from "../views/answer.js";
import { printFacts } from "../views/facts.js";

// Neither goes through the `authenticate` tool, which read-only mode hides: reading Trakt takes a login too.

// This asks the login in progress, which keeps to Trakt's own pace.
const loginEnd = Effect.repeat(Effect.delay(loginStatus, "250 millis"), {
  until: ({ data }) => data.status !== "pending",
});

export const login: CliCommand = {
  name: "login",
  flags: [],
  examples: [],
  run: async (session) => {
    const { out, say } = session;
    present(session, session.answer(await session.run(onceSettingsHold(beginLogin))), (code) => {
      out.paragraph(say("login.heading"), "strong");
      out.gap();
      printFacts(session, [
        [say("login.address"), code.verificationUrl],
        [say("login.code"), code.userCode],
      ]);
      const { username } = code;
      printNotes(session, [...(username ? [say("login.replaces", { username })] : []), say("login.waiting")]);
      out.gap();
    });
    const ending = session.answer(await session.run(loginEnd));
    return present(session, ending, ({ pendingPlays }, [headline, ...notes]) => {
      if (ending.error) return;
      printHeadline(session, headline);
      if (notes.length > 0) printNotes(session, notes);
      if (pendingPlays > 0) printNotes(session, [say("login.pending", { plays: pendingPlays })]);
    });
  },
};

export const logout: CliCommand = {
  name: "logout",
  flags: [],
  examples: [],
  run: async (session) =>
    present(session, session.answer(await session.run(logOut)), ({ status }, [headline, ...notes]) => {
      printHeadline(session, headline, status === "local" ? "note" : "ok");
      printNotes(session, notes);
    }),
};
