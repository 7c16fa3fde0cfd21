import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { inject } from "vitest";
import { callOver, createSdkClient } from "../../src/harness/connection.js";

/** The bundled executable, built for this run from the source as it stands. */
export const executable = () => {
  const build = inject("build");
  if (build.failure) throw new Error(`The executable did not build:\n${build.failure}`);
  return build.executable;
};

/** This Node, and the one at OTHER_NODE if that is set. */
export const NODES = [process.execPath, process.env.OTHER_NODE || process.execPath];

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "reeltime-"));

/** Nothing is inherited, so a developer's own settings and diary stay out of the tests, as do the real catalogues. */
export const cleanEnvironment = (env) => ({
  PATH: process.env.PATH,
  LANG: "C.UTF-8",
  TZ: "UTC",
  REELTIME_OPEN_CATALOGUES: "false",
  ...env,
});

export const startServer = async (
  env = {},
  answer = undefined,
  [command, ...args] = [process.execPath, executable()],
) => {
  const scratch = env.REELTIME_HOME ? undefined : scratchFolder();
  const transport = new StdioClientTransport({
    command,
    args,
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
