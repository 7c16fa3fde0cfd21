import * as Schema from "effect/Schema";
import { StorageError } from "../../domain/errors.js";
import type { Connection } from "./connection.js";

/** "Reel" in ASCII: what tells a diary from any other SQLite file. */
export const APPLICATION_ID: number = 0x5265656c;

/** Entry N takes a diary from version N to N + 1. A released entry is never edited. docs/storage.md explains the tables. */
const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT;

  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL
  ) STRICT;

  CREATE TABLE titles (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    name_key TEXT NOT NULL,
    trakt_id INTEGER,
    tmdb_id INTEGER,
    imdb_id TEXT,
    tvdb_id INTEGER,
    facts TEXT NOT NULL
  ) STRICT;
  CREATE INDEX titles_by_name ON titles (name_key);
  CREATE INDEX titles_by_trakt ON titles (trakt_id) WHERE trakt_id IS NOT NULL;
  CREATE INDEX titles_by_tmdb ON titles (tmdb_id) WHERE tmdb_id IS NOT NULL;
  CREATE INDEX titles_by_imdb ON titles (imdb_id) WHERE imdb_id IS NOT NULL;
  CREATE INDEX titles_by_tvdb ON titles (tvdb_id) WHERE tvdb_id IS NOT NULL;

  CREATE TABLE episode_lists (
    title_id INTEGER PRIMARY KEY REFERENCES titles,
    read_at INTEGER NOT NULL,
    episodes TEXT NOT NULL
  ) STRICT;

  CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    kind TEXT NOT NULL,
    zone TEXT NOT NULL,
    added INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    undone_at INTEGER
  ) STRICT;

  CREATE TABLE plays (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    title_id INTEGER NOT NULL REFERENCES titles,
    season INTEGER,
    episode INTEGER,
    episode_title TEXT,
    episode_trakt_id INTEGER,
    runtime REAL,
    receipt_id INTEGER REFERENCES receipts,
    mentions TEXT,
    problem TEXT,
    watched_at INTEGER,
    delivery TEXT NOT NULL,
    origin TEXT NOT NULL,
    allowance INTEGER,
    withdrawn INTEGER NOT NULL,
    history_id INTEGER,
    sends INTEGER NOT NULL,
    sent_at INTEGER,
    successor_id INTEGER,
    source_key TEXT
  ) STRICT;
  CREATE INDEX plays_by_title ON plays (title_id);
  CREATE INDEX plays_by_time ON plays (coalesce(watched_at, 0));
  CREATE INDEX plays_by_delivery ON plays (delivery, receipt_id, watched_at);
  CREATE INDEX plays_withdrawn ON plays (id) WHERE withdrawn = 1;
  CREATE INDEX plays_by_history ON plays (history_id) WHERE history_id IS NOT NULL;
  CREATE INDEX plays_by_receipt ON plays (receipt_id) WHERE receipt_id IS NOT NULL;
  CREATE INDEX plays_by_source ON plays (source_key) WHERE source_key IS NOT NULL;

  CREATE TABLE marks (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    title_id INTEGER NOT NULL REFERENCES titles,
    season INTEGER,
    episode INTEGER,
    episode_title TEXT,
    episode_trakt_id INTEGER,
    runtime REAL,
    receipt_id INTEGER REFERENCES receipts,
    mentions TEXT,
    problem TEXT,
    list TEXT NOT NULL,
    value INTEGER NOT NULL,
    previous INTEGER,
    pending INTEGER NOT NULL,
    marked_at INTEGER NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX marks_by_item ON marks (title_id, list, owner, coalesce(season, -1), coalesce(episode, episode_title, -1));
  CREATE INDEX marks_pending ON marks (id) WHERE pending = 1;
  `,
  `
  CREATE TABLE title_ids (
    title_id INTEGER NOT NULL REFERENCES titles,
    scheme TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (title_id, scheme, value)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX title_ids_by_value ON title_ids (value, scheme);
  INSERT INTO title_ids SELECT titles.id, ids.key, ids.value FROM titles, json_each(facts, '$.ids') AS ids;
  DROP INDEX titles_by_trakt;
  DROP INDEX titles_by_tmdb;
  DROP INDEX titles_by_imdb;
  DROP INDEX titles_by_tvdb;
  ALTER TABLE titles DROP COLUMN trakt_id;
  ALTER TABLE titles DROP COLUMN tmdb_id;
  ALTER TABLE titles DROP COLUMN imdb_id;
  ALTER TABLE titles DROP COLUMN tvdb_id;

  ALTER TABLE receipts ADD COLUMN format TEXT;
  UPDATE receipts SET added = added + (SELECT count(*) FROM plays WHERE receipt_id = receipts.id AND delivery = 'duplicate');

  ALTER TABLE receipts ADD COLUMN about TEXT;
  ALTER TABLE receipts ADD COLUMN undoes INTEGER REFERENCES receipts;
  CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    receipt_id INTEGER NOT NULL REFERENCES receipts,
    side TEXT NOT NULL,
    kind TEXT NOT NULL,
    title_id INTEGER NOT NULL REFERENCES titles,
    entry TEXT NOT NULL
  ) STRICT;
  CREATE INDEX revisions_by_receipt ON revisions (receipt_id);
  CREATE INDEX revisions_by_title ON revisions (title_id);

  CREATE TABLE pulls (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    server_user TEXT NOT NULL,
    receipt_id INTEGER REFERENCES receipts ON DELETE SET NULL,
    cursor TEXT NOT NULL
  ) STRICT;

  ALTER TABLE marks ADD COLUMN airs_at INTEGER;
  ALTER TABLE marks ADD COLUMN numbering TEXT;
  ALTER TABLE plays ADD COLUMN airs_at INTEGER;
  ALTER TABLE plays ADD COLUMN numbering TEXT;
  ALTER TABLE plays ADD COLUMN dating TEXT;
  ALTER TABLE plays ADD COLUMN annotations TEXT;
  ALTER TABLE plays ADD COLUMN predates_login INTEGER;
  UPDATE plays SET dating = iif(source_key GLOB '*#seen' AND allowance IS NOT NULL, 'seen', 'day')
    WHERE source_key GLOB '*#seen' OR source_key GLOB '*@????-??-??#*';

  -- A play's sources follow it when it proves to repeat another, and go when it goes.
  CREATE INDEX plays_by_successor ON plays (successor_id) WHERE successor_id IS NOT NULL;
  CREATE TRIGGER sources_follow AFTER UPDATE OF delivery ON plays WHEN new.delivery = 'duplicate' BEGIN
    UPDATE plays SET successor_id = new.successor_id WHERE successor_id = new.id AND +delivery = 'duplicate';
  END;
  CREATE TRIGGER sources_withdrawn AFTER UPDATE OF withdrawn ON plays WHEN new.withdrawn = 1 BEGIN
    DELETE FROM plays WHERE successor_id = new.id AND +delivery = 'duplicate';
  END;
  CREATE TRIGGER sources_deleted AFTER DELETE ON plays BEGIN
    DELETE FROM plays WHERE successor_id = old.id AND +delivery = 'duplicate';
  END;
  `,
];

export const FORMAT_VERSION: number = MIGRATIONS.length;

/** Refuses a file that is not a whole diary of a version that this release knows. It writes nothing. */
export const checkedVersion = (connection: Connection, path: string): number => {
  const version = connection.value(Schema.Number, "PRAGMA user_version");
  if (connection.value(Schema.Number, "PRAGMA application_id") !== APPLICATION_ID) {
    const isEmptied = connection.value(Schema.Number, "SELECT count(*) FROM sqlite_schema") === 0;
    throw new StorageError({ reason: isEmptied ? "diary_corrupt" : "diary_foreign", params: { path } });
  }
  if (version > FORMAT_VERSION) {
    throw new StorageError({ reason: "diary_newer", params: { path, version, known: FORMAT_VERSION } });
  }
  return version;
};

export const migrate = (connection: Connection, path: string): void =>
  connection.transaction("write", () => {
    // Asked under the write lock, as another process may have just done this.
    for (const migration of MIGRATIONS.slice(checkedVersion(connection, path))) connection.exec(migration);
    connection.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
  });

/** A newer release may upgrade the diary while this one is running. */
export const checkStillKnown = (connection: Connection, path: string): void => {
  if (connection.value(Schema.Number, "PRAGMA user_version") !== FORMAT_VERSION) checkedVersion(connection, path);
};
