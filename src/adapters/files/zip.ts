import { Unzip, type UnzipFile, UnzipInflate, unzipSync } from "fflate";
import { InvalidInput, ValidationError } from "../../domain/errors.js";
import { LIMITS } from "../../domain/limits.js";
import { tooLarge } from "./read-bytes.js";

/** Deflate grows at most a thousandfold, so a step this small cannot pass the limit by much. */
const STEP = 4096;

export const isZip = (bytes: Buffer): boolean => ["504b0304", "504b0506"].includes(bytes.toString("hex", 0, 4));

const DIRECTORY_ENTRY = "PK\x01\x02";

/** fflate does not tell a locked member from a damaged one. The first flag of its entry in the directory does. */
const hasPassword = (bytes: Buffer): boolean => {
  const end = bytes.lastIndexOf("PK\x05\x06");
  let at = end < 0 || end + 20 > bytes.length ? -1 : bytes.indexOf(DIRECTORY_ENTRY, bytes.readUInt32LE(end + 16));
  for (; at >= 0; at = bytes.indexOf(DIRECTORY_ENTRY, at + 46)) if ((bytes[at + 8] ?? 0) & 1) return true;
  return false;
};

const damaged = (file: string): InvalidInput => new InvalidInput({ reason: "zip_damaged", params: { file } });

/** Each member's name and the size it claims, with nothing unpacked. */
export const listMembers = (bytes: Buffer, file: string): ReadonlyMap<string, number> => {
  if (hasPassword(bytes)) throw new InvalidInput({ reason: "file_has_password", params: { file } });
  const sizes = new Map<string, number>();
  try {
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        // A second member of one name would escape the limit.
        if (sizes.has(name)) throw damaged(file);
        sizes.set(name, originalSize);
        return false;
      },
    });
  } catch {
    throw damaged(file);
  }
  return sizes;
};

/** Unpacks the wanted members one by one. The limit is held against the bytes that come out, not only the claims. */
export function* unpack(bytes: Buffer, wanted: ReadonlyMap<string, number>, file: string): Generator<[string, Buffer]> {
  if ([...wanted.values()].reduce((sum, size) => sum + size, 0) > LIMITS.importBytes) throw tooLarge(file);
  const awaited = new Set(wanted.keys());
  const ready: [string, Buffer][] = [];
  let unpacked = 0;

  const receive = (member: UnzipFile): void => {
    if (!wanted.has(member.name)) return;
    const content = Buffer.allocUnsafe(wanted.get(member.name) ?? 0);
    let filled = 0;
    member.ondata = (error, data, isLast) => {
      if (error) throw error;
      if (filled + data.length <= content.length) content.set(data, filled);
      filled += data.length;
      unpacked += data.length;
      if (unpacked > LIMITS.importBytes) throw tooLarge(file);
      if (!isLast) return;
      if (filled !== content.length || !awaited.delete(member.name)) throw damaged(file);
      ready.push([member.name, content]);
    };
    member.start();
  };

  const unzip = new Unzip(receive);
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && awaited.size > 0; at += STEP) {
    try {
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    } catch (error) {
      throw error instanceof ValidationError ? error : damaged(file);
    }
    yield* ready.splice(0);
  }
  if (awaited.size > 0) throw damaged(file);
}
