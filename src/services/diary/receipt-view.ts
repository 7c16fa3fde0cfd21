import { describePlays } from "../../domain/diary/describe.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { STATUSES } from "../../domain/watch-next/status.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import type { Translator } from "../ports/texts.js";

/** What a log was of. One of format version 1 has only its plays to go by. */
export const aboutOf = ({ plays }: Tables, { id, kind, about, zone }: Receipt): string | undefined =>
  about ?? (kind === "log" ? describePlays(plays.select({ receiptId: id }), zone) || undefined : undefined);

const lineOf = (tables: Tables, receipt: Receipt): Phrase => {
  const { kind, format, added: plays } = receipt;
  const what = aboutOf(tables, receipt) ?? format;
  if (what === undefined) return phrase(kind === "import" ? "changes.some_import" : "changes.some_log", { plays });
  if (kind === "rating" || kind === "watchlist") {
    return phrase(`changes.${kind}.${format === "remove" ? "remove" : "add"}`, { what });
  }
  if (kind === "status") {
    return phrase(`changes.status.${STATUSES.find((status) => status === format) ?? "watching"}`, { what });
  }
  return phrase(`changes.${kind}`, { what, plays });
};

/** A change in one line. An undo is told by the change that it took back, or made again. */
export const describeChange = (tables: Tables, receipt: Receipt, texts: Translator): string => {
  let [first, undos] = [receipt, 0];
  while (first.undoes !== undefined) {
    const earlier = tables.receipts.get(first.undoes);
    if (!earlier) break;
    [first, undos] = [earlier, undos + 1];
  }
  const line = texts.say(lineOf(tables, first));
  if (undos === 0) return line;
  return texts.say(phrase(undos % 2 === 1 ? "changes.undo" : "changes.redo", { what: line }));
};
