import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Failure, NotFound } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { ambiguousTitle } from "../../domain/titles/failures.js";
import { distinctTitles, matchListed } from "../../domain/titles/lists.js";
import { nearTitles } from "../../domain/titles/near.js";
import type { TitleRequest } from "../../domain/titles/query.js";
import { type Title, titleLabel } from "../../domain/titles/title.js";
import { type Following, followingOf, marksFor, type Status } from "../../domain/watch-next/status.js";
import { readDiary, type Work } from "../call/call.js";
import { tryCatalogue } from "../call/catalogue.js";
import { tryTrakt } from "../call/session.js";
import { writeChange } from "../diary/change.js";
import { showRecords } from "../diary/following.js";
import type { Receipt } from "../ports/diary-store.js";
import { pullPlaysOf } from "../sync/pull.js";
import { push, SHORT_BACKLOG_MS } from "../sync/push.js";
import { pullStatuses } from "../sync/shows.js";
import { resolveTitle } from "../titles/resolve.js";
import { concludeMarks, refreshList } from "./marks.js";

export interface UpdatedShow {
  readonly show: Title;
  readonly before: Following;
  readonly after: Following;
  /** Trakt has yet to be told of a drop, or of its end. */
  readonly pending: boolean;
  readonly receipt?: Receipt;
  readonly notes: readonly Phrase[];
  readonly failure?: Failure;
}

/** With no catalogue to check it, a name that the diary lacks is more likely mistyped than new. */
const inDiary = Effect.fnUntraced(function* (request: TitleRequest) {
  const shows = yield* readDiary(({ titles, marks }) =>
    distinctTitles([...titles.watched({ kind: "show" }).map((title) => ({ title })), ...marks.select({})]).filter(
      ({ kind }) => kind === "show",
    ),
  );
  const match = matchListed(request, shows, yield* Clock.currentTimeMillis);
  if (match.kind === "found") return match;
  if (match.kind === "ambiguous") return yield* ambiguousTitle(request.query, match.titles);
  const { name } = request.query;
  const offers = nearTitles(name, shows).map(titleLabel);
  return yield* new NotFound({ reason: "show_not_in_diary", params: { name }, offers });
});

/** Gives a show a status, in the diary and then, for a drop or its end, on Trakt. */
export const updateStatus: (request: TitleRequest, status: Status) => Work<UpdatedShow> = Effect.fn("updateStatus")(
  function* (request, status) {
    yield* refreshList("dropped");
    const found =
      (yield* tryCatalogue("show", (catalogue) => resolveTitle(catalogue, request))) ?? (yield* inDiary(request));
    yield* tryTrakt(Effect.zipRight(pullPlaysOf([found.title]), pullStatuses));

    const markedAt = yield* Clock.currentTimeMillis;
    const about = (): string => titleLabel(found.title);
    const { result, receipt } = yield* writeChange({ kind: "status", format: status, about }, (tables) => {
      const show = tables.titles.keep(found.title);
      const record = showRecords(tables)(show);
      const wanted = marksFor(status, record, markedAt).map((mark) => ({
        ...mark,
        title: show,
        pending: true,
        markedAt,
      }));
      // With no Trakt id, Trakt cannot have been told of a mark, so it needs only to be forgotten.
      const isForgotten = ({ value }: { readonly value: number }): boolean =>
        value === 0 && show.ids.trakt === undefined;
      const forgotten = wanted.filter(isForgotten).map(({ list }): string => list);
      tables.marks.apply({
        save: wanted.filter((mark) => !isForgotten(mark)),
        remove: record.marks.filter(({ list }) => forgotten.includes(list)).map(({ id }) => id),
      });
      return { show, before: followingOf(record), after: followingOf(showRecords(tables)(show)), record };
    });
    yield* push({ backlogMs: SHORT_BACKLOG_MS });

    const { record, ...outcome } = result;
    const drops = yield* readDiary(({ marks }) => marks.select({ list: "dropped", titles: [result.show] }));
    const { notes, failure } = yield* concludeMarks(drops);
    const staysHidden = record.isHidden && (status === "watching" || status === "rewatching");
    return {
      ...outcome,
      receipt,
      pending: drops.some(({ pending }) => pending),
      notes: [...found.notes, ...(staysHidden ? [phrase("notes.hidden_on_trakt")] : []), ...notes],
      failure,
    };
  },
);
