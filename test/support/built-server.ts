import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { callOver, createSdkClient } from "../../src/adapters/testing/connection.js";

let built: string | undefined;

/** The bundled executable, built once a worker from the source as it stands. */
export const executable = () => {
  if (!built) {
    const out = resolve(`node_modules/.cache/reeltime-test-${process.pid}`);
    execFileSync(process.execPath, ["scripts/build.mjs", "--bundle-only", "--out", out]);
    process.once("exit", () => rmSync(out, { recursive: true, force: true }));
    built = join(out, "bin/reeltime.js");
  }
  return built;
};

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "reeltime-"));

/** Nothing is inherited, so a developer's own settings and diary stay out of the tests. */
export const cleanEnvironment = (env) => ({ PATH: process.env.PATH, LANG: "C.UTF-8", TZ: "UTC", ...env });

export const startServer = async (env = {}, answer = undefined) => {
  const scratch = env.REELTIME_HOME ? undefined : scratchFolder();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [executable()],
    env: cleanEnvironment({ REELTIME_HOME: scratch, ...env }),
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const client = createSdkClient(answer);
  await client.connect(transport);
  await client.listTools();
  return {
    client,
    pid: transport.pid,
    stderr: () => stderr,
    call: (name, args, options) => callOver(client, name, args, options),
    close: async () => {
      await client.close();
      if (scratch) rmSync(scratch, { recursive: true, force: true });
    },
  };
};

export const runCommand = (args, env) =>
  new Promise((done) => {
    const child = execFile(
      process.execPath,
      [executable(), ...args],
      { env: cleanEnvironment(env) },
      (_, stdout, stderr) => done({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });
