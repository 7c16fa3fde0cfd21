import { isNumber, isUnknown } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { DELIVERIES, type NewPlay, ORIGINS, type Play } from "../../domain/diary/play.js";
import type { Watch } from "../../domain/diary/watch.js";
import { DATINGS } from "../../domain/diary/watch.js";
import type { Scheme } from "../../domain/identity/ids.js";
import type { PlayFilter, PlayTable } from "../../services/ports/diary-store.js";
import { Conditions } from "./conditions.js";
import type { Parameters } from "./connection.js";
import { StoredAnnotations } from "./documents.js";
import { deleteRows, ENTRY_COLUMNS, entryValues, isEntryRow, SELECT_ENTRY, saveRows, toEntry } from "./entries.js";
import { reserveIds } from "./facts.js";
import { documentOf, maybeNumber, maybeText, oneOf, rowOf } from "./row.js";
import type { TitleRows } from "./titles.js";
import { VISIBLE, type View } from "./view.js";

const OWN_COLUMNS = [
  "watched_at",
  "delivery",
  "origin",
  "allowance",
  "withdrawn",
  "history_id",
  "sends",
  "sent_at",
  "successor_id",
  "source_key",
  "dating",
  "predates_login",
];

const Row = Schema.declare(
  rowOf(
    isNumber,
    isEntryRow,
    maybeNumber,
    oneOf(...DELIVERIES),
    oneOf(...ORIGINS),
    maybeNumber,
    isNumber,
    maybeNumber,
    isNumber,
    maybeNumber,
    maybeNumber,
    maybeText,
    oneOf(null, ...DATINGS),
    maybeNumber,
    isUnknown,
  ),
);

const annotationsIn = documentOf(StoredAnnotations);

const SELECT = `SELECT json_array(id, ${SELECT_ENTRY}, ${OWN_COLUMNS.join(", ")}, json(annotations)) AS row FROM plays`;
const WatchRow = Schema.declare(rowOf(isNumber, maybeNumber, maybeNumber, maybeText, maybeNumber, maybeNumber));
// An episode's name matters here only where it has no number.
const SELECT_WATCH =
  "SELECT json_array(title_id, season, episode, iif(episode IS NULL, episode_title, NULL), runtime, watched_at) AS row FROM plays";
const TotalsRow = Schema.declare(rowOf(isNumber, isNumber, isNumber, isNumber, maybeNumber, maybeNumber));
const SELECT_TOTALS =
  "SELECT json_array(title_id, count(*), count(runtime), total(runtime), min(watched_at), max(watched_at)) AS row FROM plays";
const AnnotatedRow = Schema.Tuple(Schema.Number, StoredAnnotations);
const TIME = "coalesce(watched_at, 0)";
const ORDERS = {
  to_send: "receipt_id, watched_at, id",
  last_entered: "id DESC",
  last_watched: `${TIME} DESC, season DESC, episode DESC, id DESC`,
};
const hasId = (...schemes: readonly Scheme[]): string =>
  `EXISTS (SELECT 1 FROM title_ids WHERE title_id = plays.title_id AND scheme IN ('${schemes.join("', '")}'))`;
const IS_FILM = "(SELECT kind FROM titles WHERE id = title_id) = 'movie'";
export const SENDABLE: string = `${hasId("trakt")} AND (episode_trakt_id IS NOT NULL OR ${IS_FILM})`;
const HAS_RUNTIME = "(SELECT facts ->> 'runtime' FROM titles WHERE id = title_id) IS NOT NULL";
// What Trakt or TMDB has identified stands for the open catalogues too.
const KNOWN_TO_OPEN = `iif(${IS_FILM}, ${hasId("wikidata")} OR (${hasId("tmdb", "trakt")} AND ${HAS_RUNTIME}),
  numbering IS NOT NULL OR (${hasId("tmdb", "trakt")} AND episode IS NOT NULL))`;
const knownTo = (scheme: Scheme): string => {
  if (scheme === "trakt") return SENDABLE;
  const isOpen = scheme === "tvmaze" || scheme === "wikidata";
  const isKnown = isOpen ? KNOWN_TO_OPEN : `${hasId(scheme, "trakt")} AND (episode IS NOT NULL OR ${IS_FILM})`;
  // An imported play that stands for a whole season still needs its show's list.
  return `${isKnown} AND mentions ->> '$[0].run' IS NULL`;
};
const ALONE = `NOT EXISTS (SELECT 1 FROM plays AS other WHERE other.title_id = plays.title_id AND other.owner = plays.owner
  AND other.episode_trakt_id IS plays.episode_trakt_id AND +other.withdrawn = 0
  AND +other.delivery IN ('unsent', 'in_doubt', 'accepted', 'confirmed', 'unlisted'))`;
const ROWS_A_READ = 1_000;

export const playTable = ({ connection, owned, newOwner }: View, titles: TitleRows): PlayTable => {
  const where = (filter: PlayFilter): Conditions => {
    const hasNarrowerIndex =
      filter.ids ?? filter.historyIds ?? filter.successorIds ?? filter.titles ?? filter.from ?? filter.withdrawn;
    return new Conditions(owned)
      .among("id", filter.ids)
      .among("history_id", filter.historyIds)
      .among("successor_id", filter.successorIds)
      .among("source_key", filter.sourceKeys)
      .among("title_id", filter.titles && titles.knownIds(filter.titles))
      .among(hasNarrowerIndex ? "+delivery" : "delivery", filter.deliveries)
      .compare(filter.titles ? "+receipt_id = ?" : "receipt_id = ?", filter.receiptId)
      .compare("(SELECT kind FROM titles WHERE id = title_id) = ?", filter.kind)
      .compare(`${TIME} >= ?`, filter.from)
      .compare(`${TIME} <= ?`, filter.to)
      .holds("watched_at IS NOT NULL", filter.dated)
      .holds("withdrawn = 1", filter.withdrawn)
      .holds(VISIBLE, filter.visible)
      .holds(ALONE, filter.alone)
      .holds(SENDABLE, filter.sendable)
      .holds(knownTo(filter.unknownTo ?? "trakt"), filter.unknownTo && false)
      .holds("problem IS NOT NULL", filter.waiting);
  };

  const read = (sql: string, parameters: Parameters): Play[] => {
    const rows = connection.rows(Row, sql, parameters);
    const titleOf = titles.load(rows.map((row) => row[1][0]));
    return rows.map((row) =>
      Object.assign(
        toEntry(row[1], titleOf),
        {
          id: row[0],
          watchedAt: row[2] ?? undefined,
          delivery: row[3],
          origin: row[4],
          allowance: row[5] ?? undefined,
          withdrawn: row[6] === 1,
          historyId: row[7] ?? undefined,
          sends: row[8],
          sentAt: row[9] ?? undefined,
          successorId: row[10] ?? undefined,
          sourceKey: row[11] ?? undefined,
          dating: row[12] ?? undefined,
          predatesLogin: row[13] === 1 || undefined,
        },
        annotationsIn(row[14]),
      ),
    );
  };

  const readWatches = (sql: string, parameters: Parameters): Watch[] => {
    const rows = connection.rows(WatchRow, sql, parameters);
    const titleOf = titles.load(rows.map((row) => row[0]));
    return rows.map((row) => ({
      title: titleOf(row[0]),
      season: row[1] ?? undefined,
      episode: row[2] ?? undefined,
      episodeTitle: row[3] ?? undefined,
      runtime: row[4] ?? undefined,
      watchedAt: row[5] ?? undefined,
    }));
  };

  function* inChunks<A>(
    filter: PlayFilter,
    select: string,
    reader: (sql: string, parameters: Parameters) => A[],
  ): Iterable<A> {
    const { sql, parameters } = where(filter);
    const ids = connection.rows(Schema.Number, `SELECT id AS row FROM plays WHERE ${sql} ORDER BY id`, parameters);
    for (let start = 0; start < ids.length; start += ROWS_A_READ) {
      const chunk = new Conditions("1").among("id", ids.slice(start, start + ROWS_A_READ));
      yield* reader(`${select} WHERE ${chunk.sql} ORDER BY id`, chunk.parameters);
    }
  }
  const each = (filter: PlayFilter): Iterable<Play> => inChunks(filter, SELECT, read);

  const values = (id: number, play: NewPlay): readonly unknown[] => [
    id,
    ...entryValues(play, titles.idOf(play.title)),
    play.watchedAt,
    play.delivery,
    play.origin,
    play.allowance,
    Number(play.withdrawn),
    play.historyId,
    play.sends,
    play.sentAt,
    play.successorId,
    play.sourceKey,
    play.dating,
    play.predatesLogin && 1,
    (play.note ?? play.with ?? play.where ?? play.tags) === undefined
      ? undefined
      : { note: play.note, with: play.with, where: play.where, tags: play.tags },
  ];

  return {
    each,
    watches: (filter) => inChunks(filter, SELECT_WATCH, readWatches),
    select: (filter, page) => {
      if (!page) return [...each(filter)];
      const { sql, parameters } = where(filter);
      const order = ORDERS[page.order];
      const bounds = { limit: page.limit ?? -1, offset: page.offset ?? 0 };
      return read(`${SELECT} WHERE ${sql} ORDER BY ${order} LIMIT :limit OFFSET :offset`, { ...parameters, ...bounds });
    },
    mostWatched: (filter, limit) => {
      const { sql, parameters } = where(filter);
      const ids = connection.rows(
        Schema.Number,
        `SELECT title_id AS row FROM plays WHERE ${sql} GROUP BY title_id ORDER BY count(*) DESC, max(id) DESC LIMIT :limit`,
        { ...parameters, limit },
      );
      return ids.map(titles.load(ids));
    },
    totals: (filter) => {
      const { sql, parameters } = where(filter);
      const rows = connection.rows(TotalsRow, `${SELECT_TOTALS} WHERE ${sql} GROUP BY title_id`, parameters);
      const titleOf = titles.load(rows.map(([id]) => id));
      return rows.map(([id, plays, timed, minutes, first, last]) => ({
        title: titleOf(id),
        plays,
        minutes: minutes + (plays - timed) * (titleOf(id).runtime ?? 0),
        first: first ?? undefined,
        last: last ?? undefined,
      }));
    },
    annotated: (filter, passes) => {
      const { sql, parameters } = where(filter).holds("annotations IS NOT NULL", true);
      return connection
        .rows(AnnotatedRow, `SELECT json_array(id, json(annotations)) AS row FROM plays WHERE ${sql}`, parameters)
        .flatMap(([id, annotations]) => (passes(annotations) ? id : []));
    },
    count: (filter) => {
      const { sql, parameters } = where(filter);
      return connection.value(Schema.Number, `SELECT count(*) FROM plays WHERE ${sql}`, parameters);
    },
    times: (filter) => {
      const { sql, parameters } = where(filter);
      return connection.rows(Schema.Number, `SELECT ${TIME} AS row FROM plays WHERE ${sql} ORDER BY 1`, parameters);
    },
    reserveIds: (count) => reserveIds(connection, count),
    apply: ({ insert = [], update = [], remove = [] }, owner = newOwner) => {
      const target = { table: "plays", columns: [...ENTRY_COLUMNS, ...OWN_COLUMNS, "annotations"], owner } as const;
      const firstId = insert.length > 0 ? reserveIds(connection, insert.length) : 0;
      deleteRows(connection, "plays", remove);
      saveRows(connection, target, update, (play) => values(play.id, play));
      saveRows(connection, target, insert, (play, index) => values(firstId + index, play));
      return insert.map((_, index) => firstId + index);
    },
  };
};
