import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { constants, deflateRawSync } from "node:zlib";
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { SKIP_REASONS } from "../../../src/domain/imports/entry.js";
import { LIMITS } from "../../../src/domain/limits.js";
import { fixture, scratchFiles } from "./scratch-files.js";

const { folder, read, refusal, refusalAt, save } = scratchFiles();

/** A ZIP of one member with the given deflated data, whose headers claim any size. */
const zipClaiming = (size, deflated, filename = "diary.csv") => {
  const pieces = [];
  const zip = new Zip((_error, piece) => pieces.push(piece));
  const member = { filename, compression: 8, size, crc: 0 };
  zip.add(member);
  member.ondata(null, deflated, true);
  zip.end();
  return Buffer.concat(pieces);
};

describe("what is refused", () => {
  it("a missing file, a folder and an empty path", async () => {
    expect((await refusalAt(join(folder(), "none.csv"))).reason).toBe("file_missing");
    expect((await refusalAt(folder())).reason).toBe("file_is_folder");
    expect((await refusalAt(" ")).reason).toBe("empty_text");
    expect((await refusalAt(join(folder(), "a\0b"))).reason).toBe("file_unreadable");
  });

  it.skipIf(process.platform === "win32")("a pipe that nothing writes to, and a device", async () => {
    const pipe = join(folder(), "pipe.csv");
    execFileSync("mkfifo", [pipe]);
    expect((await refusalAt(pipe)).reason).toBe("file_not_regular");
    expect((await refusalAt("/dev/null")).reason).toBe("file_not_regular");
  });

  it.each([
    ["file_empty", ""],
    ["file_binary", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
    ["file_is_workbook", zipSync({ "xl/workbook.xml": strToU8("<a/>") })],
    ["zip_without_history", zipSync({ "photo.jpg": strToU8("a") })],
    ["zip_damaged", zipSync({ "diary.csv": strToU8(fixture("diary.csv")) }).subarray(0, -30)],
    ["zip_damaged", zipClaiming(60, deflateRawSync(fixture("diary.csv")))],
    ["json_malformed", fixture("trakt-history.json").slice(0, -20)],
    ["json_malformed", fixture("trakt-history.json").repeat(2)],
    ["csv_malformed", `Title,Year\n${",".repeat(1_100_000)}a`],
  ])("%s", async (reason, content) => {
    expect((await refusal(content)).reason).toBe(reason);
  });

  it.each([
    "TOKEN=hunter2\n",
    "name,url,username,password\nbank,u,me,hunter2\n",
    "Title,Url,Password\nbank,u,hunter2\n",
    "Date,Name,Amount\n2024-01-01,hunter2,5\n",
    '{"token":"hunter2"}',
    '[{"token":"hunter2"}]',
  ])("%j, quoting none of it", async (content) => {
    const error = await refusal(content);
    expect(error.reason).toBe("not_a_history");
    expect(JSON.stringify(error)).not.toContain("hunter2");
  });

  it("a file past the size limit", async () => {
    const path = save("Title,Date\n");
    truncateSync(path, LIMITS.importBytes + 1);
    expect(await refusalAt(path)).toMatchObject({ _tag: "ValidationError", reason: "file_too_large" });
  });

  it("a ZIP or a workbook that unpacks past it, whatever its headers claim", async () => {
    const megabyte = deflateRawSync(Buffer.alloc(1_000_000, "a"), { finishFlush: constants.Z_FULL_FLUSH });
    const deflated = Buffer.concat([...Array(101).fill(megabyte), deflateRawSync("")]);
    for (const claim of [101_000_000, 500]) {
      expect((await refusal(zipClaiming(claim, deflated))).reason).toBe("file_too_large");
    }
    expect((await refusal(zipClaiming(101_000_000, deflated, "xl/workbook.xml"))).reason).toBe("file_too_large");
  });

  it("one row past the row limit", async () => {
    const error = await refusal(`Title,Date\n${"a,\n".repeat(LIMITS.importRows)}a,1`);
    expect(error).toMatchObject({ reason: "too_many_rows", params: { limit: 200_000 } });
  });
});

it("reads a ZIP that was written as a stream, with no sizes before its data", async () => {
  const pieces = [];
  const zip = new Zip((_error, piece) => pieces.push(piece));
  for (const name of ["profile.csv", "diary.csv"]) {
    const member = new ZipDeflate(name);
    zip.add(member);
    member.push(strToU8(fixture("diary.csv")), true);
  }
  zip.end();
  expect((await read(Buffer.concat(pieces))).rows).toHaveLength(3);
});

it.each(["en", "zh-CN", "ja"])("explains every skip in %s", async (language) => {
  const texts = await import(`../../../locales/${language}/files.json`);
  expect(Object.keys(texts.skips).sort()).toEqual([...SKIP_REASONS].sort());
});
