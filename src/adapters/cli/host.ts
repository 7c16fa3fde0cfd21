import type { Readable, Writable } from "node:stream";
import type { Translator } from "../../services/ports/texts.js";
import type { App } from "../edge/app.js";

export type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** One line of the demo's conversation. */
export interface DemoLine {
  readonly speaker: "person" | "assistant" | "reeltime";
  readonly text: string;
}

export interface Demo {
  readonly converse: (texts: Translator) => Promise<readonly DemoLine[]>;
  /** The report of a made-up year, as HTML. */
  readonly reportPage: (texts: Translator) => Promise<string>;
}

/** Everything that the command line needs from outside. */
export interface CliHost {
  /** `reword` changes how the app words its notes and errors. */
  readonly openApp: (reword?: (texts: Translator) => Translator) => App;
  readonly serveStdio: () => Promise<void>;
  readonly serveHttp: (
    app: App,
    address: { readonly host?: string; readonly port?: number },
  ) => Promise<{ readonly url: string; readonly close: () => Promise<void> }>;
  readonly loadDemo: () => Promise<Demo>;
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Aborted by Ctrl-C or a request to stop. */
  readonly signal: AbortSignal;
}
