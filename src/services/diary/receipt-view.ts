import { describePlays } from "../../domain/diary/describe.js";
import { phrase } from "../../domain/phrase.js";
import type { Receipt, Tables } from "../ports/diary-store.js";
import type { Translator } from "../ports/texts.js";
import { receiptName } from "./commit.js";

/** A change in one line. An undo is told by the change that it took back, or made again. */
export const describeChange = (tables: Tables, receipt: Receipt, texts: Translator): string => {
  let [first, undos] = [receipt, 0];
  for (
    let earlier = tables.receipts.get(first.undoes ?? 0);
    earlier;
    earlier = tables.receipts.get(first.undoes ?? 0)
  ) {
    [first, undos] = [earlier, undos + 1];
  }
  const { id, kind, about, format, added: plays, zone } = first;
  // A log of format version 1 has only its plays to go by.
  const what = about ?? (kind === "log" ? describePlays(tables.plays.select({ receiptId: id }), zone) : format);
  const line = texts.say(phrase(`changes.${kind}`, { what: what || receiptName(first), plays }));
  if (undos === 0) return line;
  return texts.say(phrase(undos % 2 === 1 ? "changes.undo" : "changes.redo", { what: line }));
};
