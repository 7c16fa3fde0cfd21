import * as Arr from "effect/Array";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { Entry } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import { draftsOfFile, type FileDrafts, type RowDraft } from "../../domain/imports/drafts.js";
import { formerKeys } from "../../domain/imports/former-readings.js";
import { mentionsOf } from "../../domain/imports/mention.js";
import type { HistoryFile } from "../../domain/imports/restore.js";
import type { SkippedRow } from "../../domain/imports/row.js";
import { needsList, spreadRuns } from "../../domain/imports/runs.js";
import { bothParts, finishedViews, mayBeDouble } from "../../domain/imports/viewed.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { clipped, isPlainAscii } from "../../domain/text.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { Title } from "../../domain/titles/title.js";
import { type DiaryServices, type PerCall, readDiary, type Work } from "../call/call.js";
import { cataloguesFor } from "../call/catalogue.js";
import { Caller } from "../ports/caller.js";
import type { Tables } from "../ports/diary-store.js";
import { BACKLOG_LOOKUP_MS } from "../titles/backlog.js";
import { episodeListsOf } from "../titles/imported-shows.js";
import { identify, isKnownTo } from "../titles/mentions.js";
import { receiptName } from "./commit.js";

/** What is kept of a source's rows, which are a third of an import's memory. */
interface DraftedImport extends FileDrafts, Pick<HistoryFile, "format" | "listsEachPlayOnce" | "layout" | "backup"> {
  readonly rows: number;
  readonly skipped: readonly SkippedRow[];
  readonly warnings: readonly Phrase[];
}

export interface ReadImport extends DraftedImport {
  /** The titles that the catalogue found. */
  readonly checkedTitles: readonly Title[];
  /** How many rows there was no time to look up. */
  readonly unchecked: number;
}

const TITLES_SHOWN = 3;
const LONGEST_SHOWN = 80;

const inAMoment = Effect.map(Clock.currentTimeMillis, (now) => now + BACKLOG_LOOKUP_MS);

/** The fingerprints that version 0.1 stored, each with its receipt. Its receipts come first, and name no format. */
const formerImports = ({ receipts, plays }: Tables): ReadonlyMap<string, string> => {
  const keys = new Map<string, string>();
  for (let receipt = receipts.get(1); receipt && !receipt.format; receipt = receipts.get(receipt.id + 1)) {
    if (receipt.kind !== "import") continue;
    for (const { sourceKey } of plays.each({ receiptId: receipt.id, withdrawn: false })) {
      if (sourceKey) keys.set(sourceKey, receiptName(receipt));
    }
  }
  return keys;
};

/** Only a person can see that a guessed encoding is wrong. */
const encodingNotes = ({ layout, rows, listed = [] }: HistoryFile): readonly Phrase[] => {
  const { encoding = "ascii" } = layout ?? {};
  if (/^(?:ascii|utf)/i.test(encoding)) return [];
  const all = [...rows, ...listed];
  const texts = [
    ...all.flatMap(({ mentions: [{ name, episodeName = "" }] }) => [name, episodeName]),
    ...all.map(({ note = "" }) => note),
  ];
  const shown = [...new Set(texts.filter((text) => !isPlainAscii(text)))].slice(0, TITLES_SHOWN);
  const titles = shown.map((text) => clipped(text, LONGEST_SHOWN)).join(", ");
  return titles === "" ? [] : [phrase("notes.encoding_guessed", { encoding, titles })];
};

/** Makes drafts of a source's rows, with one for each episode of a season or a run. */
const draftImport: (source: HistoryFile, view: Viewpoint, deadline: number) => Work<DraftedImport> = Effect.fn(
  "draftImport",
)(function* (source, view, deadline) {
  const [catalogue] = yield* cataloguesFor("show");
  const until = catalogue?.isComplete ? deadline : yield* inAMoment;
  const listOf = yield* episodeListsOf(
    catalogue ? source.rows.filter(needsList).map(({ mentions }) => mentions) : [],
    until,
  );
  const file = yield* spreadRuns(
    source,
    ({ mentions }) => listOf(mentions)?.episodes ?? (catalogue && "later"),
    view.now,
  );
  const stored = yield* readDiary(formerImports);
  const former = formerKeys(file, stored.keys(), view);
  const drafts = draftsOfFile(file, view, former);
  const receipts = [...new Set(drafts.reread.map((key) => stored.get(key)))].join(", ");
  return {
    ...drafts,
    format: file.format,
    listsEachPlayOnce: file.listsEachPlayOnce,
    layout: file.layout,
    backup: source.backup,
    rows: source.rows.length + source.skipped.length,
    skipped: file.skipped,
    warnings: [
      ...encodingNotes(source),
      ...(file.warnings ?? []),
      ...(receipts ? [phrase("notes.read_otherwise_before", { rows: drafts.reread.length, receipts })] : []),
    ],
  };
});

/** The shortest views get what the open catalogues answer at once, so that few abandoned ones are ever saved. */
const withRuntimes = Effect.fnUntraced(function* (drafts: RowDraft[]) {
  const timed = drafts
    .filter(({ viewed }) => viewed)
    .sort((a, b) => (a.viewed?.reached ?? 0) - (b.viewed?.reached ?? 0));
  const reached = yield* identify(timed, { isPlay: true, deadline: yield* inAMoment });
  return drafts.map((draft) => {
    const found = reached.get(draft);
    return found && !found.problem ? found : draft;
  });
});

/** Looks the titles up until the deadline, and then settles what depends on their episodes and lengths. */
const lookUpImport: (file: DraftedImport, deadline: number) => Work<ReadImport> = Effect.fn("lookUpImport")(
  function* (file, deadline) {
    // The open catalogues are asked once the import is saved, so that it never waits on their limits.
    const [open, catalogues] = Arr.partition(yield* cataloguesFor(), ({ isComplete }) => isComplete);
    const checked: Entry[] = [];
    let unchecked = 0;

    const lookUp = Effect.fnUntraced(function* <E extends Entry>(entries: E[], isPlay: boolean) {
      const unknown = entries.filter((entry) => !isKnownTo(catalogues, entry, isPlay));
      if (unknown.length === 0) return entries;
      const reached = yield* identify(unknown, { isPlay, deadline });
      unchecked += unknown.length - reached.size;
      for (const entry of reached.values()) if (!entry.problem) checked.push(entry);
      return entries.map((entry) => reached.get(entry) ?? entry);
    });

    const found = yield* open.length > 0 ? withRuntimes(file.drafts) : lookUp(file.drafts, true);
    const doubles = new Set(file.drafts.filter((draft, at) => mayBeDouble(draft, found[at] ?? draft)));
    // These answers are cached, and so need only a moment past the deadline.
    const listOf = yield* episodeListsOf([...doubles].map(mentionsOf), yield* inAMoment);
    const parted = file.drafts.flatMap((draft, at) => {
      const list = doubles.has(draft) ? listOf(mentionsOf(draft)) : undefined;
      return (list && bothParts(draft, list)) ?? found[at] ?? [];
    });
    const inDiary = parted.some(({ viewed }) => viewed) ? yield* readDiary(({ titles }) => titles.watched({})) : [];
    const { drafts, abandoned } = finishedViews(parted, inDiary);

    const [ratings, listed] = [yield* lookUp(file.ratings, false), yield* lookUp(file.listed, false)];
    const skipped = [...file.skipped, ...abandoned];
    return { ...file, drafts, ratings, listed, skipped, checkedTitles: distinctTitles(checked), unchecked };
  },
);

/** From a source to what can be committed. Looking titles up may take half of what is left of the call's time. */
export const prepareImport = Effect.fnUntraced(function* <R>(
  read: Effect.Effect<HistoryFile, Failure, R>,
  view: Viewpoint,
): Effect.fn.Return<ReadImport, Failure, R | DiaryServices | PerCall> {
  const now = yield* Clock.currentTimeMillis;
  const deadline = now + ((yield* Caller).deadline - now) / 2;
  // No variable holds the source, so that its rows can be freed once they are drafts.
  return yield* lookUpImport(yield* Effect.flatMap(read, (source) => draftImport(source, view, deadline)), deadline);
});
