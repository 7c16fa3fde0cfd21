import type { Viewpoint } from "../dates/viewpoint.js";
import { itemKey } from "../diary/watch.js";
import { isPlainAscii } from "../text.js";
import { fromWallClock } from "../zones/wall-clock.js";
import { rowKey } from "./drafts.js";
import { itemOf } from "./mention.js";
import type { ImportedFile, ImportRow, Mention, RowTime } from "./row.js";

// Version 0.1 read some rows otherwise, and so gave their plays other fingerprints. Those must still be recognised.

/** It read these as spreadsheets: with no ids or years, UTC as local time, and often with no date at all. */
const AS_SPREADSHEET = /^(?:tvtime|simkl|yamtrack|douban|prime|plain)/;
const WITH_NO_DATE = /^(?:tvtime-(?:seen|records)|yamtrack|prime-request|plain)/;

const timesOf = (watched: RowTime, format: string, { zone }: Viewpoint): readonly RowTime[] => [
  watched,
  ...(watched.kind === "instant" && format.startsWith("tvtime")
    ? [{ kind: watched.kind, instant: fromWallClock(watched.instant, zone) }]
    : []),
  ...(WITH_NO_DATE.test(format) ? [{ kind: "unknown" as const }] : []),
];

/** Where a title has several readings, another of them may have come first. */
const mentionsOf = ({ mentions }: ImportRow, format: string): readonly Mention[] =>
  AS_SPREADSHEET.test(format)
    ? mentions.flatMap((one) => [one, { ...one, ids: undefined }, { ...one, ids: undefined, year: undefined }])
    : mentions;

const respelt = (mention: Mention, { formerSpellings }: ImportedFile): readonly Mention[] => {
  const { name, episodeName } = mention;
  if (!formerSpellings || isPlainAscii(name + (episodeName ?? ""))) return [];
  const episodeNames = episodeName === undefined ? [] : formerSpellings(episodeName);
  return formerSpellings(name).map((former, at) => ({ ...mention, name: former, episodeName: episodeNames[at] }));
};

/** For each row that one of these stored fingerprints was made from, that fingerprint. */
export const formerKeys = (
  file: ImportedFile,
  stored: Iterable<string>,
  view: Viewpoint,
): ReadonlyMap<ImportRow, string> => {
  const { rows, format } = file;
  const unclaimed = new Set(stored);
  const found = new Map<ImportRow, string>();
  for (const row of unclaimed.size > 0 ? rows : []) {
    const mentions = mentionsOf(row, format).flatMap((mention) => [mention, ...respelt(mention, file)]);
    if (row.watched === undefined || mentions.length === 1) continue;
    const items = mentions.map((mention) => itemKey(itemOf(mention)));
    const keys = timesOf(row.watched, format, view).flatMap((time) => items.map((item) => rowKey(item, time, 0, view)));
    const key = keys.find((one) => unclaimed.delete(one));
    if (key !== undefined) found.set(row, key);
  }
  return found;
};
