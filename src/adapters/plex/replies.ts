import * as Schema from "effect/Schema";
import type { LibraryTitle, ServerPlay } from "../../domain/imports/server-plays.js";
import { titleIds, toInstant, toMinutes } from "../remote/media-server.js";

const text = Schema.optional(Schema.String);
const number = Schema.optional(Schema.Number);

/** An empty list is left out. */
const listOf = <A, I>(item: Schema.Schema<A, I>) => Schema.optionalWith(Schema.Array(item), { default: () => [] });

export const Accounts = Schema.Struct({
  MediaContainer: Schema.Struct({ Account: listOf(Schema.Struct({ id: Schema.Number, name: text })) }),
});

/** The row of an item that has left the library has no keys. */
const HistoryRow = Schema.Struct({
  type: text,
  title: text,
  ratingKey: text,
  originallyAvailableAt: text,
  viewedAt: number,
  accountID: number,
  grandparentTitle: text,
  grandparentKey: text,
  parentIndex: number,
  index: number,
});
export type HistoryRow = typeof HistoryRow.Type;

export const History = Schema.Struct({
  MediaContainer: Schema.Struct({ totalSize: number, Metadata: listOf(HistoryRow) }),
});

const Item = Schema.Struct({
  ratingKey: Schema.String,
  type: text,
  year: number,
  duration: number,
  guid: text,
  Guid: listOf(Schema.Struct({ id: Schema.String })),
  Media: listOf(Schema.Struct({ Part: listOf(Schema.Struct({ file: text })) })),
});
export type Item = typeof Item.Type;

export const Metadata = Schema.Struct({ MediaContainer: Schema.Struct({ Metadata: listOf(Item) }) });

/** The legacy, HAMA and NFO agents put the one id that they know into `guid`. */
const AGENT_ID = /(?:\.(?:the)?(imdb|tvdb|moviedb):\/\/|\/(imdb|tmdb|tvdb)[-_])(\w+)/;

const agentId = (guid = ""): string => {
  const [, agent, named, value] = AGENT_ID.exec(guid) ?? [];
  return `${agent === "moviedb" ? "tmdb" : (agent ?? named)}:${value}`;
};

export const toLibraryTitle = ({ type, year, duration, guid, Guid }: Item): LibraryTitle => ({
  ids: titleIds(type === "show" ? "show" : "movie", [agentId(guid), ...Guid.map(({ id }) => id.replace("://", ":"))]),
  year,
  runtime: toMinutes(duration),
});

/** Keys go into a path, so only digits are taken. */
export const keyIn = (path = ""): string | undefined => /(?:^|\/)(\d+)$/.exec(path)?.[1];

export const isVideo = ({ type }: HistoryRow): boolean => type === "movie" || type === "episode";

export const toPlay = (row: HistoryRow, file?: string): ServerPlay => {
  const [playedAt, released] = [row.viewedAt ? row.viewedAt * 1000 : undefined, toInstant(row.originallyAvailableAt)];
  if (row.type === "movie") {
    const year = released === undefined ? undefined : new Date(released).getUTCFullYear();
    return {
      kind: "movie",
      name: row.title ?? "",
      year,
      libraryKey: keyIn(row.ratingKey),
      playedAt,
      file: row.ratingKey,
    };
  }
  return {
    kind: "show",
    name: row.grandparentTitle ?? "",
    libraryKey: keyIn(row.grandparentKey),
    season: row.parentIndex,
    episode: row.index,
    episodeName: row.title,
    airsAt: released,
    playedAt,
    file,
  };
};
