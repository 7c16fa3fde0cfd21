import type { Play } from "../../domain/diary/play.js";
import { groupBy } from "../../domain/group-by.js";
import type { Tables } from "../ports/diary-store.js";

/** The zone in which each play's day was meant. */
export const zonesOf = ({ receipts }: Tables): ((play: Play) => string) => {
  const zones = new Map<number | undefined, string>();
  return ({ receiptId }) => {
    const zone = zones.get(receiptId) ?? receipts.get(receiptId ?? 0)?.zone ?? "UTC";
    zones.set(receiptId, zone);
    return zone;
  };
};

/** A play that turns out to be a duplicate was never added. */
export const discountDuplicates = ({ receipts }: Tables, duplicates: readonly Play[]): void => {
  for (const [id, plays] of groupBy(duplicates, (play) => play.receiptId ?? 0)) {
    const receipt = receipts.get(id);
    if (receipt) receipts.save({ ...receipt, added: receipt.added - plays.length });
  }
};
