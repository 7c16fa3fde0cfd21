import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { strToU8, zipSync } from "fflate";
import { afterAll } from "vitest";
import { FilesLive } from "../../../src/adapters/files/live.js";
import { Files } from "../../../src/services/ports/files.js";

const view = { now: Date.parse("2025-06-01T12:00:00Z"), zone: "Europe/Berlin" };

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

const run = (use) => Effect.runPromise(Effect.provide(Effect.flatMap(Files, use), FilesLive));

/** The real file adapter, over a folder that is removed after the test file. */
export const scratchFiles = () => {
  const root = mkdtempSync(join(tmpdir(), "reeltime-files-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const folder = () => mkdtempSync(join(root, "case-"));
  const save = (content, name = "history.csv") => {
    const path = join(folder(), name);
    writeFileSync(path, content);
    return path;
  };
  const reading = (path, options) => (files) => files.readHistory(path, { view, ...options });
  const refusalAt = (path, options) => run((files) => Effect.flip(reading(path, options)(files)));
  return {
    folder,
    save,
    run,
    refusalAt,
    attempt: (content) => run((files) => Effect.either(reading(save(content))(files))),
    read: (content, { name, ...options } = {}) => run(reading(save(content, name), options)),
    refusal: (content, { name, ...options } = {}) => refusalAt(save(content, name), options),
  };
};

export const day = (text) => ({ kind: "day", day: text });
export const instant = (text) => ({ kind: "instant", instant: Date.parse(text) });
export const firstMentions = (file) => file.rows.map((row) => row.mentions[0]);
export const skips = (file) => file.skipped.map(({ line, reason }) => [line, reason]);

export const zipOf = (members) =>
  zipSync(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, strToU8(text)])));
