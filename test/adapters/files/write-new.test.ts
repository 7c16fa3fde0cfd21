import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { afterEach, describe, expect, it, vi } from "vitest";
import { scratchFiles } from "./scratch-files.js";

const { folder, run, refusalAt } = scratchFiles();

const write = (path, chunks) => run((files) => files.writeNew(path, chunks));
const refusalOf = async (path, chunks) => (await run((files) => Effect.flip(files.writeNew(path, chunks)))).reason;

afterEach(() => vi.unstubAllEnvs());

describe("writeNew", () => {
  it("writes a private file, counts its bytes and leaves nothing else", async () => {
    const where = folder();
    const path = join(where, "out.csv");
    expect(await write(path, ["é".repeat(70_000), "end"])).toEqual({ path, bytes: 140_003 });
    expect(readFileSync(path, "utf8")).toBe(`${"é".repeat(70_000)}end`);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(readdirSync(where)).toEqual(["out.csv"]);
  });

  it("does not write through a symlink, even one to nothing", async () => {
    const where = folder();
    symlinkSync(join(where, "target"), join(where, "link"));
    expect(await refusalOf(join(where, "link"), ["a"])).toBe("file_exists");
    expect(existsSync(join(where, "target"))).toBe(false);
  });

  it("does not overwrite a file that appears while it writes", async () => {
    const where = folder();
    const path = join(where, "out.csv");
    function* racing() {
      yield "mine";
      writeFileSync(path, "theirs");
    }
    expect(await refusalOf(path, racing())).toBe("file_exists");
    expect(readFileSync(path, "utf8")).toBe("theirs");
    expect(readdirSync(where)).toEqual(["out.csv"]);
  });

  it("leaves no partial file", async () => {
    const where = folder();
    function* failing() {
      yield "a".repeat(200_000);
      throw new Error("no more");
    }
    await expect(write(join(where, "out.csv"), failing())).rejects.toThrow("no more");
    expect(readdirSync(where)).toEqual([]);
  });

  it("names a missing folder", async () => {
    expect(await refusalOf(join(folder(), "none", "out.csv"), ["a"])).toBe("folder_missing");
  });

  it("expands ~, as reading does", async () => {
    const home = folder();
    vi.stubEnv("HOME", home);
    vi.stubEnv("USERPROFILE", home);
    expect((await write("~/out.csv", ["a"])).path).toBe(join(home, "out.csv"));
    expect((await refusalAt("~/none.csv")).params.path).toBe(join(home, "none.csv"));
  });
});
