import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import { titleKey } from "../../domain/diary/watch.js";
import { nameKey } from "../../domain/titles/name-key.js";
import { hasAnyId, type Title } from "../../domain/titles/title.js";
import type { TitleTable } from "../../services/ports/diary-store.js";
import { type Parameters, toJson } from "./connection.js";
import { StoredEpisode, StoredTitle } from "./documents.js";
import { inList, VISIBLE, type View } from "./view.js";

/** How the other tables go between titles and their row ids. */
export interface TitleRows extends TitleTable {
  /** Makes a row if there is none. */
  readonly idOf: (title: Title) => number;
  readonly knownIds: (titles: readonly Title[]) => readonly number[];
  /** Loads the titles in one query, and gives the way to look each up. */
  readonly load: (ids: readonly number[]) => (id: number) => Title;
}

const Row = Schema.Tuple(Schema.Number, StoredTitle);
const EpisodeList = Schema.Struct({ readAt: Schema.Number, episodes: Schema.Array(StoredEpisode) });
const SELECT = "SELECT json_array(id, json(facts)) AS row FROM titles";

const isSame = Schema.equivalence(StoredTitle);
const storedFacts = Schema.decodeSync(StoredTitle);

const defined = <A extends object>(value: A): Partial<A> =>
  Object.assign(
    {},
    Record.filter({ ...value }, (fact) => fact !== undefined),
  );

const merged = (weaker: Title, stronger: Title): Title =>
  storedFacts({ ...weaker, ...defined(stronger), ids: { ...weaker.ids, ...defined(stronger.ids) } });

const storedKey = (name: string): string => toJson(nameKey(name)).slice(1, -1);

const columns = (title: Title): Parameters => ({
  kind: title.kind,
  name: storedKey(title.name),
  trakt: title.ids.trakt ?? null,
  tmdb: title.ids.tmdb ?? null,
  imdb: title.ids.imdb ?? null,
  tvdb: title.ids.tvdb ?? null,
});

// Titles with different Trakt ids are different, whatever else they share. Only titles with no id go by name.
const SAME_TITLE = `${SELECT} WHERE kind = :kind AND (trakt_id = :trakt
  OR (tmdb_id = :tmdb OR imdb_id = :imdb OR tvdb_id = :tvdb) AND (trakt_id IS NULL OR :trakt IS NULL)
  OR name_key = :name AND coalesce(trakt_id, tmdb_id, imdb_id, tvdb_id, :trakt, :tmdb, :imdb, :tvdb) IS NULL
    AND facts ->> 'year' IS :year)
  ORDER BY trakt_id IS NULL, id`;

export const titleTable = ({ connection, owned }: View): TitleRows => {
  // Within a transaction each title is one object, which lets callers do per-title work once.
  const byId = new Map<number, Title>();
  const idByKey = new Map<string, number>();
  const kept = new WeakMap<Title, number>();

  const remember = ([id, title]: readonly [number, Title]): Title => {
    byId.set(id, title);
    kept.set(title, id);
    return title;
  };
  const titleOf = (id: number): Title => {
    const title = byId.get(id);
    if (!title) throw new RangeError("A play refers to a title that is not in the diary.");
    return title;
  };

  const findId = (title: Title): number | undefined => {
    const known = kept.get(title) ?? idByKey.get(titleKey(title));
    if (known !== undefined) return known;
    const row = connection
      .rows(Row, SAME_TITLE, { ...columns(title), year: title.year ?? null })
      .find(([, stored]) => hasAnyId(title.ids) || titleKey(stored) === titleKey(title));
    if (!row) return undefined;
    if (!byId.has(row[0])) remember(row);
    idByKey.set(titleKey(title), row[0]);
    return row[0];
  };

  const store = (title: Title, refresh: boolean): number => {
    const found = findId(title);
    const before = found === undefined ? undefined : titleOf(found);
    if (found !== undefined && kept.has(title)) return found;
    const after = refresh || !before ? merged(before ?? title, title) : merged(title, before);
    const id = found ?? connection.value(Schema.Number, "SELECT coalesce(max(id), 0) + 1 FROM titles");
    if (!before || !isSame(before, after)) {
      connection.run(
        `INSERT INTO titles VALUES (:id, :kind, :name, :trakt, :tmdb, :imdb, :tvdb, :facts) ON CONFLICT DO UPDATE
          SET name_key = :name, trakt_id = :trakt, tmdb_id = :tmdb, imdb_id = :imdb, tvdb_id = :tvdb, facts = :facts`,
        { ...columns(after), id, facts: toJson(after) },
      );
      remember([id, after]);
    }
    idByKey.set(titleKey(title), id);
    kept.set(title, id);
    return id;
  };

  return {
    idOf: (title) => store(title, false),
    keep: (title) => titleOf(store(title, false)),
    refresh: (title) => titleOf(store(title, true)),
    knownIds: (titles) => [...new Set(titles.flatMap((title) => findId(title) ?? []))],
    load: (ids) => {
      const missing = [...new Set(ids)].filter((id) => !byId.has(id));
      if (missing.length > 0) {
        connection.rows(Row, `${SELECT} WHERE ${inList("id", "ids")}`, { ids: toJson(missing) }).forEach(remember);
      }
      return titleOf;
    },
    watched: ({ kind, name }) =>
      connection
        .rows(
          Row,
          `${SELECT} WHERE kind = coalesce(:kind, kind) AND ${name === undefined ? ":name IS NULL" : "name_key = :name"}
            AND EXISTS (SELECT 1 FROM plays WHERE title_id = titles.id AND ${owned} AND ${VISIBLE})`,
          { kind: kind ?? null, name: name === undefined ? null : storedKey(name) },
        )
        .map((row) => byId.get(row[0]) ?? remember(row)),
    episodeList: (show) =>
      connection.rows(
        EpisodeList,
        "SELECT json_object('readAt', read_at, 'episodes', json(episodes)) AS row FROM episode_lists WHERE title_id = :id",
        { id: findId(show) ?? null },
      )[0],
    forgetEpisodeLists: (before) => connection.run("DELETE FROM episode_lists WHERE read_at < :before", { before }),
    saveEpisodeList: (show, episodes, readAt) =>
      connection.run("INSERT OR REPLACE INTO episode_lists VALUES (:id, :readAt, :episodes)", {
        id: store(show, false),
        readAt,
        episodes: toJson(episodes),
      }),
  };
};
