import { basename } from "node:path";
import { InvalidInput } from "../../domain/errors.js";
import { mergeArchive, planArchive } from "../../domain/imports/archive.js";
import type { HistoryFile } from "../../domain/imports/restore.js";
import type { ReadOptions } from "../../domain/imports/row.js";
import type { Source } from "../../domain/imports/table.js";
import { readBytes } from "./read-bytes.js";
import { type RowBudget, rowBudget } from "./row-budget.js";
import { isZip, listMembers, unpack } from "./zip.js";

/** A member that marks a ZIP as an OpenDocument, Numbers or binary Excel workbook. */
const OTHER_WORKBOOK = /^(?:xl\/workbook\.bin|content\.xml|Index\/Document\.iwa)$/;

/** The container of an `.xls` file, and of an `.xlsx` that has a password. */
const COMPOUND_FILE = "d0cf11e0a1b11ae1";
const ENCRYPTED = Buffer.from("EncryptedPackage", "utf16le");

// Texts and workbooks each need a large library, which the other has no use for.
const texts = (): Promise<typeof import("./read-text.js")> => import("./read-text.js");
const workbooks = (): Promise<typeof import("./workbook.js")> => import("./workbook.js");

const readArchive = async (bytes: Buffer, source: Source, budget: RowBudget): Promise<HistoryFile> => {
  const file = source.fileName;
  const sizes = listMembers(bytes, file);
  if (sizes.has("xl/workbook.xml")) return (await workbooks()).readWorkbook(bytes, sizes, source, budget);
  const names = [...sizes.keys()];
  if (names.some((name) => OTHER_WORKBOOK.test(name)))
    throw new InvalidInput({ reason: "file_is_workbook", params: { file } });
  const plan = planArchive(names, source.watchlist);
  if (plan === undefined) throw new InvalidInput({ reason: "zip_without_history", params: { file } });
  const wanted = new Map([...plan.members, ...(plan.comments ?? [])].map((name) => [name, sizes.get(name) ?? 0]));
  const members = new Map<string, HistoryFile>();
  for (const [name, content] of unpack(bytes, wanted, file)) {
    // An empty member beside others has no rows to lose.
    if (content.length === 0 && wanted.size > 1) continue;
    members.set(name, (await texts()).readText(content, { ...source, fileName: basename(name) }, budget));
  }
  return mergeArchive(plan, members);
};

export const readHistory = async (path: string, options: ReadOptions): Promise<HistoryFile> => {
  const bytes = await readBytes(path);
  const file = basename(path);
  const [source, budget] = [{ ...options, fileName: file }, rowBudget(file)];
  if (bytes.toString("hex", 0, 8) === COMPOUND_FILE) {
    throw new InvalidInput({
      reason: bytes.includes(ENCRYPTED) ? "file_has_password" : "file_is_workbook",
      params: { file },
    });
  }
  return isZip(bytes) ? readArchive(bytes, source, budget) : (await texts()).readText(bytes, source, budget);
};
