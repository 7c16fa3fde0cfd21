import { InternalError, StorageError } from "../../domain/errors.js";
import { stackFrames } from "../../services/thrown.js";
import { ENVELOPES } from "../edge/envelope.js";
import { ReeltimeError } from "../edge/reeltime-error.js";
import { EXIT } from "./exit-codes.js";
import type { CliHost } from "./host.js";
import { parseArguments } from "./parse.js";
import { openSession, type Session } from "./session.js";
import { present } from "./views/answer.js";
import { inCommandLineWords } from "./wording.js";

export type { CliHost } from "./host.js";

/** Settled before parsing, so that a mistake in the arguments is JSON too. */
const wantsJson = (argv: readonly string[]): boolean =>
  argv[0] === "call" || argv.find((word) => word === "--json" || word === "--") === "--json";

const fail = (session: Session, error: ReeltimeError): number =>
  present(session, { body: ENVELOPES.diary.failure(error, undefined), error });

const runCommand = async (session: Session, argv: readonly string[]): Promise<number> => {
  const { host, err, say } = session;
  try {
    const invocation = parseArguments(session, argv);
    return invocation ? await invocation.command.run(session, invocation.operands, invocation.flags) : EXIT.done;
  } catch (error) {
    if (host.signal.aborted) {
      // The terminal has echoed ^C on the current line.
      if (err.isTerminal) err.write("\n");
      err.paragraph(say("cancelled"));
      return EXIT.cancelled;
    }
    if (error instanceof ReeltimeError) return fail(session, error);
    for (const frame of stackFrames(error)) err.line(err.paint("dim", frame));
    return fail(session, session.refuse(new InternalError({ reason: "internal_error" })));
  }
};

/** Runs one command and gives its exit code. `argv` holds only what follows the program's name. */
export const runCli = async (argv: readonly string[], host: CliHost): Promise<number> => {
  const json = wantsJson(argv);
  const app = host.openApp(json ? undefined : inCommandLineWords);
  const session = openSession(host, app, json);
  try {
    const exitCode = await runCommand(session, argv);
    const code = await session.out.flush();
    if (code === undefined) return exitCode;
    const unwritten = session.refuse(new StorageError({ reason: "output_unwritable", params: { code } }));
    return fail({ ...session, json: false }, unwritten);
  } finally {
    session.prompt?.close();
    await Promise.all([app.close(), session.err.flush()]);
  }
};
