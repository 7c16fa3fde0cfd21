import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findHome } from "../../../src/adapters/settings/home.js";
import { startServer } from "../../support/built-server.js";
import { commandLine } from "../cli/command-line.js";

/** It holds five plays. */
const releasedDiaryIn = (folder) => {
  mkdirSync(folder, { recursive: true });
  copyFileSync(new URL("fixtures/version-1.db", import.meta.url), join(folder, "diary.db"));
  return folder;
};

/** A shell that sets XDG_DATA_HOME, and an assistant that does not pass it on. */
const person = async () => {
  const { json, path } = await commandLine();
  const assistant = { REELTIME_HOME: "", HOME: path("user"), USERPROFILE: path("user") };
  const shell = { ...assistant, XDG_DATA_HOME: path("data") };
  const total = async (env) => (await json("history", { env })).data.total;
  return { json, path, assistant, shell, total };
};

describe.runIf(process.platform === "linux")("with XDG_DATA_HOME set only in the shell", () => {
  test("an MCP client reads what the shell logged", async () => {
    const { json, shell, assistant } = await person();
    await json("log saw Heat", { env: shell });
    const server = await startServer(assistant);
    const { body } = await server.call("get_history").finally(server.close);
    expect(body.data.plays).toMatchObject([{ title: "Heat" }]);
  });

  test("a released diary there is found by both, even if the assistant looked first", async () => {
    const { path, shell, assistant, total } = await person();
    releasedDiaryIn(path("data/reeltime"));
    expect([await total(assistant), await total(shell), await total(assistant)]).toEqual([0, 5, 5]);
  });

  test("of two diaries both use the same, and doctor names the other and a way to merge it", async () => {
    const { json, path, shell, assistant, total } = await person();
    await json("log saw Heat", { env: assistant });
    const other = releasedDiaryIn(path("data/reeltime"));
    expect([await total(shell), await total(assistant)]).toEqual([1, 1]);
    const { checks } = (await json("doctor", { env: shell })).data;
    expect(checks.find(({ name }) => name === "second_diary")).toMatchObject({
      status: "warning",
      message: expect.stringContaining(other),
      suggestions: [expect.stringContaining("--format backup")],
    });
    await json(["export", path("other.json"), "--format", "backup"], { env: { REELTIME_HOME: other } });
    await json(["import", path("other.json"), "--confirm"], { env: shell });
    expect(await total(assistant)).toBe(6);
  });
});

test("on Windows a new diary is outside AppData, and one that was redirected is found", async () => {
  const { path } = await commandLine();
  const home = (LOCALAPPDATA) => findHome(undefined, { USERPROFILE: path("user"), LOCALAPPDATA }, "win32").home;
  expect(home(path("local"))).toBe(path("user/.reeltime"));
  const redirected = releasedDiaryIn(path("local/Packages/Claude_1/LocalCache/Local/reeltime/Data"));
  expect([home(path("local")), home(undefined)]).toEqual([redirected, redirected]);
});
