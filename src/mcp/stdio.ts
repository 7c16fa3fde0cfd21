import { once } from "node:events";
import { PassThrough } from "node:stream";
import { setTimeout as delay, setImmediate as nextTurn } from "node:timers/promises";
import { StdioServerTransport, serveStdio as serveEveryRevision } from "@modelcontextprotocol/server/stdio";
import type { App } from "../adapters/edge/app.js";
import { hostIn, type McpHost } from "./host.js";
import { createMcpServer } from "./server.js";

// Long enough to answer requests piped in just before the end. A play cut off later is already in the diary.
const LAST_REPLIES_MS = 3_000;

/** Serves until the client closes stdin. The app is opened by the first request that needs it, and closed at the end. */
export const serveStdio = async (openApp: () => Promise<App>): Promise<void> => {
  let opened: Promise<App> | undefined;
  const running = new Set<Promise<unknown>>();
  const withApp: McpHost["withApp"] = (work) => {
    opened ??= openApp();
    const reply = opened.then(work).finally(() => running.delete(reply));
    running.add(reply);
    return reply;
  };

  const host = hostIn(process.env, withApp);
  // The SDK would cancel the calls under way as soon as its input ended.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  const transport = new StdioServerTransport(input);
  const server = serveEveryRevision(({ era }) => createMcpServer(host, era), { transport });
  // The SDK stops reading for good after a message that is over its limit.
  await Promise.race([once(process.stdin, "end"), once(process.stdout, "error"), once(input, "pause")]).catch(() => {});

  await nextTurn();
  const app = await opened;
  await Promise.race([Promise.allSettled(running), delay(LAST_REPLIES_MS, undefined, { ref: false })]);
  await nextTurn();
  await server.close();
  process.stdin.destroy();
  await app?.close();
};
