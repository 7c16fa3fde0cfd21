import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { describeItems } from "../../../domain/diary/describe.js";
import type { Mark } from "../../../domain/diary/mark.js";
import type { Play } from "../../../domain/diary/play.js";
import { withinLength } from "../../../domain/limits.js";
import { type Phrase, phrase, type TextKey } from "../../../domain/phrase.js";
import { titleLabel } from "../../../domain/titles/title.js";
import { readDiary } from "../../call/call.js";
import { receiptName } from "../../diary/commit.js";
import { countKinds, KindCounts, MOST_PLAYS_LISTED, noteShortener, PlayView, viewPlay } from "../../diary/play-view.js";
import { viewRated } from "../../diary/ratings.js";
import { describeChange } from "../../diary/receipt-view.js";
import { type Undone, type UndoTarget, undoReceipt } from "../../diary/undo.js";
import type { Receipt } from "../../ports/diary-store.js";
import { Texts } from "../../ports/texts.js";
import { conflict, optionalFlag, optionalText } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ receipt: optionalText, latest: optionalFlag, brief: optionalFlag });

const output = Schema.Struct({
  /** The change that was undone. */
  receipt: Schema.String,
  /** This undo's own receipt. Undoing it makes the change again. */
  undoReceipt: Schema.optional(Schema.String),
  /** A change that came after the newest log, and was left as it is. */
  newerChange: Schema.optional(Schema.String),
  alreadyUndone: Schema.Boolean,
  removed: KindCounts,
  plays: Schema.Array(PlayView),
  /** How many plays stay, as another log or import recorded them too. */
  kept: Schema.Number,
  /** Plays that are back, or that have their earlier title, date or annotations again. */
  restored: Schema.Array(PlayView),
  backOnWatchlist: Schema.Array(Schema.String),
  ratingsRestored: Schema.Number,
  pending: Schema.Number,
  hasMore: Schema.Boolean,
});

const RECEIPT_LENGTH = 100;

const isListed = ({ list, value }: Mark): boolean => list === "watchlist" && value > 0;
const countRatings = (marks: readonly Mark[]): number => marks.filter(({ list }) => list === "ratings").length;

const notesOnLog = ({ removed, kept, restored, changed, marks }: Undone): readonly Phrase[] => {
  const about = (key: TextKey, plays: readonly Play[]): Phrase[] =>
    plays.length > 0 ? [phrase(key, { what: describeItems(plays) })] : [];
  const ratings = countRatings(marks);
  const takenBack = [...about("notes.undone", removed), ...about("notes.annotations_undone", changed)];
  return [
    ...(takenBack.length > 0 ? takenBack : [phrase("notes.undone_no_plays")]),
    ...about("notes.kept_by_other_source", kept),
    ...about("notes.dates_restored", restored),
    ...(ratings > 0 ? [phrase("notes.ratings_restored", { ratings })] : []),
    ...(marks.some(isListed) ? [phrase("notes.back_on_watchlist")] : []),
  ];
};

const outcomeOf = (undone: Undone, describe: (receipt: Receipt) => string): readonly Phrase[] => {
  const { receipt, own } = undone;
  if (!own) return [phrase("notes.already_undone", { receipt: receiptName(receipt) })];
  if (receipt.kind === "log" || receipt.kind === "import") return notesOnLog(undone);
  return [phrase("notes.change_undone", { change: describe(own) })];
};

const notesOn = (undone: Undone, describe: (receipt: Receipt) => string): readonly Phrase[] => {
  const { newer, superseded } = undone;
  return [
    ...outcomeOf(undone, describe),
    ...(superseded.length > 0 ? [phrase("notes.changed_since", { what: describeItems(superseded) })] : []),
    ...(newer ? [phrase("notes.newer_change", { receipt: receiptName(newer), change: describe(newer) })] : []),
  ];
};

export const undoLog: Tool<"undo_log", typeof input.Type, typeof output.Type> = {
  name: "undo_log",
  toolset: "diary",
  access: "destructive",
  input,
  output,
  fit: (data) => {
    const shorten = noteShortener();
    return { ...data, plays: shorten(data.plays), restored: shorten(data.restored) };
  },
  run: ({ receipt: given, latest, brief }) =>
    Effect.gen(function* () {
      if (given !== undefined && latest) return yield* conflict("latest", "receipt");
      const unnamed: UndoTarget = latest ? "latest" : "newest_log";
      const undone = yield* undoReceipt(
        given === undefined ? unnamed : { name: yield* withinLength("receipt", given.trim(), RECEIPT_LENGTH) },
      );

      const { receipt, own, newer, removed, kept, marks, pending, failure } = undone;
      const [most, texts] = [brief ? 0 : MOST_PLAYS_LISTED, yield* Texts];
      const back = [...undone.restored, ...undone.changed];
      const listed = marks.filter(isListed).map(({ title }) => titleLabel(title));
      const { restored, notes } = yield* readDiary((tables) => ({
        restored: viewRated(
          tables,
          tables.plays.select({ ids: back.slice(0, most).map(({ id }) => id) }),
          receipt.zone,
        ),
        notes: notesOn(undone, (change) => describeChange(tables, change, texts)),
      }));
      return {
        data: {
          receipt: receiptName(receipt),
          undoReceipt: own && receiptName(own),
          newerChange: newer && receiptName(newer),
          alreadyUndone: own === undefined,
          removed: countKinds(removed),
          plays: removed.slice(0, most).map((play) => viewPlay(play, receipt.zone)),
          kept: kept.length,
          restored,
          backOnWatchlist: listed.slice(0, most),
          ratingsRestored: countRatings(marks),
          pending,
          hasMore: Math.max(removed.length, back.length, listed.length) > most,
        },
        notes: [...notes, ...undone.notes],
        failure,
      };
    }),
};
