import { randomUUID } from "node:crypto";
import { constants, copyFile, link, lstat, open, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InvalidInput } from "../../domain/errors.js";
import type { WrittenFile } from "../../services/ports/files.js";
import { systemCode } from "./system-error.js";

const WRITE_SIZE = 1 << 16;

function* gathered(chunks: Iterable<string>): Generator<string> {
  let text = "";
  for (const chunk of chunks) {
    text += chunk;
    // A chunk may end in half a surrogate pair, which must not be encoded alone.
    if (text.length < WRITE_SIZE || /[\ud800-\udbff]$/.test(text.slice(-1))) continue;
    yield text;
    text = "";
  }
  yield text;
}

const writeDraft = async (draft: string, chunks: Iterable<string>): Promise<number> => {
  const file = await open(draft, "wx", 0o600);
  try {
    await writeFile(file, gathered(chunks));
    await file.sync();
    return (await file.stat()).size;
  } finally {
    await file.close();
  }
};

/** Unlike a rename, a link fails if the name is taken, even by a symlink to nothing. FAT drives have no links. */
const publish = (draft: string, path: string): Promise<void> =>
  link(draft, path).catch(() => copyFile(draft, path, constants.COPYFILE_EXCL));

const fileExists = (path: string): InvalidInput => new InvalidInput({ reason: "file_exists", params: { path } });

const explained = (error: unknown, path: string): unknown => {
  const code = systemCode(error);
  if (code === undefined) return error;
  if (code === "EEXIST") return fileExists(path);
  return code === "ENOENT" || code === "ENOTDIR"
    ? new InvalidInput({ reason: "folder_missing", params: { folder: dirname(path) } })
    : new InvalidInput({ reason: "file_unwritable", params: { path, code } });
};

/** Writes under a passing name, so that the file appears whole or not at all. */
export const writeNew = async (path: string, chunks: Iterable<string>): Promise<WrittenFile> => {
  if (await lstat(path).catch(() => undefined)) throw fileExists(path);
  const draft = join(dirname(path), `.reeltime-${randomUUID()}.tmp`);
  try {
    const bytes = await writeDraft(draft, chunks);
    await publish(draft, path);
    return { path, bytes };
  } catch (error) {
    throw explained(error, path);
  } finally {
    // If the draft could not even be made, that is the error to report.
    await rm(draft, { force: true }).catch(() => undefined);
  }
};
