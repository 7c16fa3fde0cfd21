import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { App } from "../adapters/edge/app.js";
import { createMcpServer } from "./server.js";

// Long enough to answer requests piped in just before the end. A play cut off later is already in the diary.
const LAST_REPLIES_MS = 3_000;

/** Serves until the client closes stdin. */
export const serveStdio = async (app: App): Promise<void> => {
  const running = new Set<Promise<unknown>>();
  const call: App["call"] = (...request) => {
    const reply = app.call(...request).finally(() => running.delete(reply));
    running.add(reply);
    return reply;
  };
  const server = createMcpServer({ ...app, call });
  const clientLeft = Promise.race([once(process.stdin, "end"), once(process.stdout, "error")]).catch(() => {});
  await server.connect(new StdioServerTransport());
  await clientLeft;

  const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  await nextTurn();
  await Promise.race([
    Promise.allSettled(running),
    new Promise((resolve) => setTimeout(resolve, LAST_REPLIES_MS).unref()),
  ]);
  await nextTurn();
  await server.close();
};
