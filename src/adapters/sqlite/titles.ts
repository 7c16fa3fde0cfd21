import * as Schema from "effect/Schema";
import { StoredTitle } from "../../domain/diary/stored.js";
import { groupBy } from "../../domain/group-by.js";
import { writeIds } from "../../domain/identity/ids.js";
import { mergeTitles, recordsOf, sameByName, type TitleRecord, withFactsOf } from "../../domain/identity/same-title.js";
import { nameKey } from "../../domain/titles/name-key.js";
import { hasAnyId, ownNames, type Title } from "../../domain/titles/title.js";
import type { TitleTable } from "../../services/ports/diary-store.js";
import { type Parameters, toJson } from "./connection.js";
import { StoredEpisode } from "./documents.js";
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
const Lead = Schema.Tuple(Schema.String, Schema.Number);
const EpisodeList = Schema.Struct({ readAt: Schema.Number, episodes: Schema.Array(StoredEpisode) });
const SELECT = "SELECT json_array(id, json(facts)) AS row FROM titles";
const isSame = Schema.equivalence(StoredTitle);
const storedFacts = Schema.decodeSync(StoredTitle);

const storedKey = (name: string): string => toJson(nameKey(name)).slice(1, -1);
const nameLeads = (title: Title): readonly string[] =>
  ownNames(title).map((name) => `${title.kind} name:${storedKey(name)}`);
const idLeads = ({ kind, ids }: Title): readonly string[] => writeIds(ids).map((id) => `${kind} ${id}`);
/** What leads to the records that may be this title: its ids, or else its name. */
const leadsTo = (title: Title): readonly string[] => (hasAnyId(title.ids) ? idLeads(title) : nameLeads(title));

const FOLLOW_LEADS = `
  SELECT json_array(kind || ' name:' || name_key, id) AS row FROM titles WHERE ${inList("name_key", "values")}
  UNION ALL SELECT json_array(kind || ' ' || scheme || ':' || value, id)
    FROM title_ids JOIN titles ON id = title_id WHERE ${inList("value", "values")}`;

const SAVE = [
  `INSERT INTO titles SELECT value ->> 0, value ->> '$[2].kind', value ->> 1, value ->> 2 FROM json_each(:rows) WHERE true
    ON CONFLICT DO UPDATE SET name_key = excluded.name_key, facts = excluded.facts`,
  `INSERT OR IGNORE INTO title_ids SELECT title.value ->> 0, ids.key, ids.value
    FROM json_each(:rows) AS title, json_each(title.value, '$[2].ids') AS ids`,
];
// Filed among the ids, a title's other names lead to it and follow it through a merge just as they do.
const SAVE_NAMES = "INSERT OR IGNORE INTO title_ids SELECT value ->> 0, 'name', value ->> 1 FROM json_each(:names)";
const IS_NAMED = "name_key = :name OR id IN (SELECT title_id FROM title_ids WHERE value = :name AND scheme = 'name')";

// Of two marks on one item the later stands. What waited on a question is looked up again, as more is known now.
const MERGE = [
  `DELETE FROM marks WHERE title_id IN (:kept, :gone) AND EXISTS (
    SELECT 1 FROM marks AS later WHERE later.title_id = :kept + :gone - marks.title_id
      AND (later.list, later.owner) = (marks.list, marks.owner) AND later.season IS marks.season
      AND coalesce(later.episode, later.episode_title) IS coalesce(marks.episode, marks.episode_title)
      AND (later.marked_at, later.id) > (marks.marked_at, marks.id))`,
  // Looked up by the name as it was typed, a mark would only raise its question again.
  "UPDATE marks SET mentions = NULL WHERE title_id IN (:kept, :gone) AND problem ->> 'reason' = 'which_title'",
  ...["plays", "marks"].map(
    (table) => `UPDATE ${table} SET title_id = :kept, problem = iif(problem ->> 'refused', problem, NULL)
      WHERE title_id IN (:kept, :gone)`,
  ),
  ...["title_ids", "episode_lists", "revisions"].map(
    (table) => `UPDATE OR REPLACE ${table} SET title_id = :kept WHERE title_id = :gone`,
  ),
  "DELETE FROM titles WHERE id = :gone AND id <> :kept",
];

/** `afterMerge` is told of titles that now hold the plays of several. */
export const titleTable = ({ connection, owned }: View, afterMerge: (titles: readonly Title[]) => void): TitleRows => {
  // Within a transaction each title is one object, which lets callers do per-title work once.
  const byId = new Map<number, Title>();
  const kept = new WeakMap<Title, number>();
  const byLead = new Map<string, readonly number[]>();
  const mergedInto = new Map<number, number>();
  const unsaved = new Set<number>();
  let lastId: number | undefined;

  const current = (id: number): number => {
    const into = mergedInto.get(id);
    return into === undefined ? id : current(into);
  };
  const titleOf = (id: number): Title => {
    const title = byId.get(current(id));
    if (!title) throw Object.assign(new Error("An entry's title is not in the diary."), { code: "SQLITE_CORRUPT" });
    return title;
  };
  const remember = (id: number, title: Title): Title => {
    byId.set(id, title);
    kept.set(title, id);
    return title;
  };
  const read = (condition: string, parameters: Parameters): readonly Title[] =>
    connection
      .rows(Row, `${SELECT} WHERE ${condition}`, parameters)
      .map(([id, title]) => byId.get(id) ?? remember(id, title));
  const load = (ids: readonly number[]): ((id: number) => Title) => {
    const missing = [...new Set(ids)].filter((id) => !byId.has(id));
    if (missing.length > 0) read(inList("id", "ids"), { ids: toJson(missing) });
    return titleOf;
  };

  /** Reads the records behind many leads in one go, since a query a title is what makes a large import slow. */
  const follow = (leads: readonly string[]): void => {
    const unread = leads.filter((lead) => !byLead.has(lead));
    if (unread.length === 0) return;
    const values = toJson(unread.map((lead) => lead.slice(lead.indexOf(":") + 1)));
    const found = connection.rows(Lead, FOLLOW_LEADS, { values });
    const rows = groupBy(found, ([lead]) => lead);
    for (const lead of unread) byLead.set(lead, rows.get(lead)?.map(([, id]) => id) ?? []);
    load(found.map(([, id]) => id));
  };
  const recordsBehind = (leads: readonly string[]): readonly TitleRecord[] =>
    [...new Set(leads.flatMap((lead) => byLead.get(lead) ?? []).map(current))].map((id) => ({
      id,
      title: titleOf(id),
    }));
  const find = (title: Title): readonly TitleRecord[] => {
    const id = kept.get(title);
    return id === undefined
      ? recordsOf(title, recordsBehind(leadsTo(title)))
      : [{ id: current(id), title: titleOf(id) }];
  };
  const unknown = (titles: readonly Title[]): readonly Title[] => titles.filter((title) => !kept.has(title));

  const change = (id: number, facts: Title): void => {
    const [before, title] = [byId.get(id), storedFacts(facts)];
    if (before && isSame(before, title)) return;
    remember(id, title);
    unsaved.add(id);
    for (const lead of [...nameLeads(title), ...idLeads(title)]) {
      const ids = byLead.get(lead);
      if (ids && !ids.includes(id)) byLead.set(lead, [...ids, id]);
    }
  };
  const save = (): void => {
    if (unsaved.size === 0) return;
    const rows = toJson([...unsaved].map((id) => [id, storedKey(titleOf(id).name), titleOf(id)]));
    for (const sql of SAVE) connection.run(sql, { rows });
    const names = [...unsaved].flatMap((id) => titleOf(id).otherNames?.map((name) => [id, storedKey(name)]) ?? []);
    if (names.length > 0) connection.run(SAVE_NAMES, { names: toJson(names) });
    unsaved.clear();
  };
  /** Gives the id of the record that is left, the oldest. */
  const merge = (records: readonly TitleRecord[], merged: Set<number>): number | undefined => {
    const [oldest, ...others] = records.toSorted((a, b) => a.id - b.id);
    if (!oldest || others.length === 0) return oldest?.id;
    save();
    for (const { id } of others) {
      for (const sql of MERGE) connection.run(sql, { kept: oldest.id, gone: id });
      mergedInto.set(id, oldest.id);
    }
    change(
      oldest.id,
      mergeTitles(
        oldest.title,
        others.map(({ title }) => title),
      ),
    );
    merged.add(oldest.id);
    return oldest.id;
  };
  const store = (title: Title, found: number | undefined, refresh = false): number => {
    if (found !== undefined && kept.has(title)) return found;
    lastId ??= connection.value(Schema.Number, "SELECT coalesce(max(id), 0) FROM titles");
    const [id, before] = found === undefined ? [++lastId, title] : [found, titleOf(found)];
    change(id, refresh ? withFactsOf(title, before) : mergeTitles(before, [title]));
    kept.set(title, id);
    return id;
  };

  /** The namesakes of these records. One whose entries were all taken back has no say. */
  const namesakesInUse = (given: ReadonlySet<number>): readonly TitleRecord[] => {
    const leads = [...given].flatMap((id) => nameLeads(titleOf(id)));
    follow(leads);
    const all = recordsBehind(leads);
    const inUse = new Set(
      read(
        `${inList("id", "ids")} AND (EXISTS (SELECT 1 FROM plays WHERE title_id = titles.id AND ${owned} AND ${VISIBLE})
          OR EXISTS (SELECT 1 FROM marks WHERE title_id = titles.id AND ${owned} AND marks.value > 0))`,
        { ids: toJson(all.flatMap(({ id }) => (given.has(id) ? [] : id))) },
      ),
    );
    return all.filter(({ id, title }) => given.has(id) || inUse.has(title));
  };
  /** A record takes part in one merge a round, since what it learns there bears on its other names. */
  const mergeNamesakes = (ids: readonly number[], merged: Set<number>): void => {
    const [given, changed] = [new Set(ids.map(current)), new Set<number>()];
    for (const group of sameByName(namesakesInUse(given))) {
      if (!group.some(({ id }) => given.has(id)) || group.some(({ id }) => changed.has(id))) continue;
      merge(group, merged);
      for (const { id } of group) changed.add(id);
    }
    save();
    if ([...changed].some((id) => titleOf(id).otherNames)) mergeNamesakes(ids, merged);
  };

  const keepAll: TitleTable["keepAll"] = (titles, { refresh, byName } = {}) => {
    const merged = new Set<number>();
    follow(unknown(titles).flatMap(leadsTo));
    const ids = titles.map((title) => store(title, merge(find(title), merged), refresh));
    save();
    if (byName) mergeNamesakes(ids, merged);
    if (merged.size > 0) afterMerge([...merged].map(titleOf));
    return ids.map(titleOf);
  };
  const knownIds = (titles: readonly Title[]): readonly number[] => {
    follow(unknown(titles).flatMap(leadsTo));
    return [...new Set(titles.flatMap(find).map(({ id }) => id))];
  };
  const idOf = (title: Title): number => {
    const known = kept.get(title);
    if (known !== undefined) return current(known);
    const id = store(title, knownIds([title])[0]);
    save();
    return id;
  };

  return {
    idOf,
    knownIds,
    load,
    keepAll,
    keep: (title) => keepAll([title])[0] ?? title,
    refresh: (title) => keepAll([title], { refresh: true })[0] ?? title,
    watched: ({ kind, name }) =>
      read(
        `kind = coalesce(:kind, kind) AND (${name === undefined ? ":name IS NULL" : IS_NAMED})
          AND EXISTS (SELECT 1 FROM plays WHERE title_id = titles.id AND ${owned} AND ${VISIBLE})`,
        { kind: kind ?? null, name: name === undefined ? null : storedKey(name) },
      ),
    episodeList: (show) =>
      connection.rows(
        EpisodeList,
        "SELECT json_object('readAt', read_at, 'episodes', json(episodes)) AS row FROM episode_lists WHERE title_id = :id",
        { id: knownIds([show])[0] ?? null },
      )[0],
    forgetEpisodeLists: (before) => connection.run("DELETE FROM episode_lists WHERE read_at < :before", { before }),
    saveEpisodeList: (show, episodes, readAt) =>
      connection.run("REPLACE INTO episode_lists VALUES (:id, :readAt, :episodes)", {
        id: idOf(show),
        readAt,
        episodes: toJson(episodes),
      }),
  };
};
