import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { getMcpConfigForManifest, unpackExtension, validateManifest } from "@anthropic-ai/mcpb";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanEnvironment, executable, NODES, scratchFolder, startServer } from "../support/built-server.js";

const folder = scratchFolder();
const unpacked = join(folder, "unpacked");
afterAll(() => rmSync(folder, { recursive: true, force: true }));

beforeAll(async () => {
  const mcpbPath = join(folder, "reeltime.mcpb");
  execFileSync(process.execPath, ["scripts/bundle.mjs", "--built", dirname(dirname(executable())), "--out", mcpbPath]);
  await unpackExtension({ mcpbPath, outputDir: unpacked, silent: true });
});

const hasSqlite = (node) => spawnSync(node, ["--eval", "require('node:sqlite')"]).status === 0;
const [newer, older] = [NODES.find(hasSqlite), NODES.find((node) => !hasSqlite(node))];

/** The command as the host makes it from the settings form, most of which is left empty. */
const configured = (home) =>
  getMcpConfigForManifest({
    manifest: JSON.parse(readFileSync(join(unpacked, "manifest.json"), "utf8")),
    extensionPath: unpacked,
    systemDirs: {},
    pathSeparator: sep,
    userConfig: { reeltime_home: join(folder, home), reeltime_open_catalogues: false, reeltime_timezone: "Asia/Tokyo" },
  });

test("the bundle is valid, hides its keys, and holds no package, native module or code cache", () => {
  expect(validateManifest(join(unpacked, "manifest.json"))).toBe(true);
  const { user_config: form } = JSON.parse(readFileSync(join(unpacked, "manifest.json"), "utf8"));
  expect([form.trakt_client_secret.sensitive, form.tmdb_api_key.sensitive]).toEqual([true, true]);
  expect(
    readdirSync(unpacked, { recursive: true }).filter((name) => /node_modules|\.(node|cache)$/.test(name)),
  ).toEqual([]);
});

test.runIf(newer)("on a Node with SQLite it logs a watch, and prints no warning", async () => {
  const { args, env } = await configured("newer");
  const server = await startServer(env, undefined, [newer, ...args]);
  await server.call("log_text", { text: "watched Heat (1995) on 2024-03-01 at 9pm" });
  const { body } = await server.call("get_history").finally(server.close);
  expect(body.data.plays).toMatchObject([{ title: "Heat", watchedAt: expect.stringContaining("2024-03-01T12:00") }]);
  expect(server.stderr()).toBe("");
});

test.runIf(older)("on a Node without, a log and doctor say what to do", async () => {
  const { args, env } = await configured("older");
  const run = (...words) =>
    JSON.parse(spawnSync(older, [...args, ...words, "--json"], { env: cleanEnvironment(env) }).stdout);
  const suggestions = expect.arrayContaining([expect.stringContaining("Node 22.13")]);
  expect(run("log", "saw Heat").error).toMatchObject({ details: { reason: "sqlite_missing" }, suggestions });
  expect(run("doctor").data.checks).toContainEqual(expect.objectContaining({ name: "diary", suggestions }));
});
