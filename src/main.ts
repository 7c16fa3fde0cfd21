// Each branch loads only what it needs: a client waits for the server's first reply, and a person for a command's.

const serve = async (): Promise<void> => {
  const { serveStdio } = await import("./mcp/stdio.js");
  await serveStdio(async () => (await import("./app.js")).openApp());
};

const argv = process.argv.slice(2);

if (argv.length === 0) {
  await serve();
} else {
  const { runCommands } = await import("./commands.js");
  process.exitCode = await runCommands(argv, serve);
}
