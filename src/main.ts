import { isatty } from "node:tty";
import { settingText, VARIABLES } from "./adapters/settings/settings.js";

// Only the executable uses the network unasked. A program that embeds the library must say so.
process.env[VARIABLES.openCatalogues] = settingText({}, process.env)("openCatalogues") ?? "true";

// Each branch loads only what it needs: a client waits for the server's first reply, and a person for a command's.

const serve = async (): Promise<void> => {
  const { serveStdio } = await import("./mcp/stdio.js");
  await serveStdio(async () => {
    const { openApp, OwnProcess } = await import("./app.js");
    return openApp({}, { replacements: OwnProcess });
  });
};

const main = async (argv: readonly string[]): Promise<void> => {
  if (argv.length === 0 && !isatty(0)) return serve();
  const { runCommands } = await import("./commands.js");
  process.exitCode = await runCommands(argv.length === 0 ? ["serve"] : argv, serve);
};

// Not awaited, as the bundle runs as a script (see launch.ts).
void main(process.argv.slice(2));
