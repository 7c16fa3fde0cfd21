import { runCli } from "./adapters/cli/run.js";
import { OwnProcess, openApp } from "./app.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
// Under npx one Ctrl-C arrives twice. A signal later than this ends the process at once.
const SAME_KEYSTROKE_MS = 500;

/** Runs one command on this process's streams, and gives its exit code. */
export const runCommands = async (argv: readonly string[], serveStdio: () => Promise<void>): Promise<number> => {
  const interruption = new AbortController();
  const interrupt = (): void => {
    setTimeout(stopListening, SAME_KEYSTROKE_MS).unref();
    interruption.abort();
  };
  const stopListening = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);

  return runCli(argv, {
    openApp: (reword) => openApp({}, { reword, replacements: OwnProcess }),
    serveStdio: () => {
      stopListening();
      return serveStdio();
    },
    serveHttp: async (app, address) => (await import("./serve-http.js")).startHttp(app, address),
    loadDemo: async () => (await import("./harness/demo/demo.js")).demo,
    stdin: process.stdin,
    stdout: process.stdout,
    stderr: process.stderr,
    env: process.env,
    signal: interruption.signal,
  }).finally(stopListening);
};
