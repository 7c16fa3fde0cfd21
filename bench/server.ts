import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const EXECUTABLE = process.env.REELTIME_BIN ?? fileURLToPath(new URL("../dist/bin/reeltime.js", import.meta.url));
const PROBE = fileURLToPath(new URL("probe.cjs", import.meta.url));

const SCRATCH = mkdtempSync(join(tmpdir(), "reeltime-bench-"));
process.once("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = (): string => mkdtempSync(join(SCRATCH, "run-"));

/** The built server over stdio, read line by line so that anything on stdout but the protocol is seen. */
export const startServer = async (env: Record<string, string>) => {
  const child = spawn(process.execPath, ["--expose-gc", "--require", PROBE, EXECUTABLE], {
    env: { LANG: "C.UTF-8", TZ: "UTC", REELTIME_OPEN_CATALOGUES: "false", ...env },
    stdio: ["pipe", "pipe", "inherit", "ipc"],
  });
  const awaited = new Map();
  const strayLines: string[] = [];
  let lastId = 0;

  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = line.startsWith("{") ? JSON.parse(line) : undefined;
    const deliver = message?.jsonrpc === "2.0" && awaited.get(message.id);
    if (!deliver) return void strayLines.push(line);
    awaited.delete(message.id);
    deliver(message.result);
  });
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method: string, params: object) =>
    new Promise((deliver) => {
      awaited.set(++lastId, deliver);
      send({ id: lastId, method, params });
    });

  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  send({ method: "notifications/initialized" });
  const call = async (name: string, args: object = {}) =>
    JSON.parse((await request("tools/call", { name, arguments: args })).content[0].text);

  return {
    call,
    strayLines,
    /** The stand-in must approve codes by itself. */
    login: async () => {
      await call("authenticate");
      while ((await call("authenticate", { action: "status" })).data.status === "pending") await setTimeout(20);
    },
    /** In megabytes: the process's peak, and what it holds after a collection. */
    memory: async (): Promise<{ peak: number; resident: number; heap: number }> => {
      child.send("memory");
      return (await once(child, "message"))[0];
    },
    close: async () => {
      child.stdin.end();
      await once(child, "exit");
    },
  };
};

export const traktSettings = ({ clientId, url }: { clientId: string; url: string }): Record<string, string> => ({
  TRAKT_CLIENT_ID: clientId,
  TRAKT_API_BASE_URL: url,
});
