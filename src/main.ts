// Each branch loads only what it needs: a client waits for the server's first reply, and a person for a command's.

const serve = async (): Promise<void> => {
  const { serveStdio } = await import("./mcp/stdio.js");
  await serveStdio(async () => (await import("./app.js")).openApp());
};

await serve();

export {};
