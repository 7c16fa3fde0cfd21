import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { StorageError } from "../../domain/errors.js";
import { Caller } from "../ports/caller.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import { identifyBacklog } from "../titles/backlog.js";
import type { Catalogue } from "../titles/catalogue.js";
import { refreshCopy } from "./copy.js";
import { type Delivered, deliver } from "./deliver.js";
import { attempt, type Link } from "./link.js";

export interface Synced extends Readonly<Delivered> {
  /** The copy of Trakt's history is whole and current. */
  readonly complete: boolean;
}

const retryRefused = ({ plays, marks }: Tables): void => {
  const refused = plays.select({ deliveries: ["unsent"], waiting: true }).filter(({ problem }) => problem?.refused);
  plays.apply({ update: refused.map((play) => ({ ...play, problem: undefined })) });
  const refusedMarks = marks.select({ pending: true }).filter(({ problem }) => problem?.refused);
  marks.apply({ save: refusedMarks.map((mark) => ({ ...mark, problem: undefined })) });
};

/** Looks the backlog up, sends it and reads Trakt's history. `full` retries what was refused and reads everything. */
export const syncBothWays = (
  catalogue: Catalogue,
  link: Link | undefined,
  full: boolean | undefined,
): Effect.Effect<Synced, StorageError, DiaryStore> =>
  Effect.gen(function* () {
    const [diary, { deadline }] = [yield* DiaryStore, yield* Caller];
    if (full) yield* diary.write(retryRefused);

    // Half the time at most, so that every call also sends some of what it has found.
    const budgetMs = link ? (deadline - (yield* Clock.currentTimeMillis)) / 2 : undefined;
    const merged = yield* identifyBacklog(catalogue, { retryWaiting: true, budgetMs });
    const before = yield* deliver(link);
    const status = yield* attempt(link, (open) => refreshCopy(open, { full }));
    // Reading history can bring more to do, such as the late copy of a write that was given up for lost.
    const after = yield* deliver(link);
    return {
      sent: before.sent + after.sent,
      removed: before.removed + after.removed,
      duplicates: merged + before.duplicates + after.duplicates,
      marks: before.marks + after.marks,
      complete: status === "whole",
    };
  });
