import type { Stats } from "node:fs";
import { constants, open, stat } from "node:fs/promises";
import { InvalidInput, ValidationError } from "../../domain/errors.js";
import { LIMITS } from "../../domain/limits.js";
import { systemCode } from "./system-error.js";

export const tooLarge = (file: string): ValidationError =>
  new ValidationError({
    reason: "file_too_large",
    params: { file, megabytes: LIMITS.importBytes / 1_000_000 },
    details: { limit: LIMITS.importBytes },
  });

const check = (stats: Stats, path: string): void => {
  if (stats.isDirectory()) throw new InvalidInput({ reason: "file_is_folder", params: { path } });
  if (!stats.isFile()) throw new InvalidInput({ reason: "file_not_regular", params: { path } });
  if (stats.size === 0) throw new InvalidInput({ reason: "file_empty", params: { file: path } });
  if (stats.size > LIMITS.importBytes) throw tooLarge(path);
};

const explained = (error: unknown, path: string): unknown => {
  const code = systemCode(error);
  if (code === undefined) return error;
  return code === "ENOENT" || code === "ENOTDIR"
    ? new InvalidInput({ reason: "file_missing", params: { path } })
    : new InvalidInput({ reason: "file_unreadable", params: { path, code } });
};

/** Reads an ordinary file within the size limit. */
export const readBytes = async (path: string): Promise<Buffer> => {
  try {
    // Checked before opening, as opening a device can act on it, and after, in case the path has changed hands.
    check(await stat(path), path);
    const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      check(await file.stat(), path);
      return await file.readFile();
    } finally {
      await file.close();
    }
  } catch (error) {
    throw explained(error, path);
  }
};
