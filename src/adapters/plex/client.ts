import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Redacted from "effect/Redacted";
import { mayShareFile } from "../../domain/imports/server-plays.js";
import type { ServerAccess } from "../../services/ports/configuration.js";
import type { ServerAnswer, ServerUser } from "../../services/ports/media-servers.js";
import { type Decode, jsonBody, withoutBlanks } from "../remote/decode.js";
import { urlOf } from "../remote/exchange.js";
import {
  choosePerson,
  PAGE_SIZE,
  type Page,
  type Person,
  readByKeys,
  readPages,
  type ServerClient,
  userNeeded,
} from "../remote/media-server.js";
import {
  Accounts,
  History,
  type HistoryRow,
  type Item,
  isVideo,
  keyIn,
  Metadata,
  toLibraryTitle,
  toPlay,
} from "./replies.js";

/** On the server, whatever their id at plex.tv. */
const OWNER = "1";

/** Account 0 stands for the clients that are signed out. */
export const decodePeople: Decode<readonly Person[]> = (reply) =>
  Either.map(jsonBody(Accounts, withoutBlanks)(reply), ({ MediaContainer }) =>
    MediaContainer.Account.flatMap(({ id, name }) => (id === 0 ? [] : { id: String(id), name })),
  );

export const decodeHistory: Decode<Page<HistoryRow>> = (reply) =>
  Either.map(jsonBody(History, withoutBlanks)(reply), ({ MediaContainer }) => ({
    items: MediaContainer.Metadata,
    total: MediaContainer.totalSize,
  }));

/** 404 says that none of the items exists any more. */
export const decodeItems: Decode<readonly Item[]> = (reply) =>
  reply.status === 404
    ? Either.right([])
    : Either.map(jsonBody(Metadata, withoutBlanks)(reply), ({ MediaContainer }) => MediaContainer.Metadata);

/** Plex lists the episodes of one file apart, and only the library can tell them from marks. */
const playedTogether = (rows: readonly HistoryRow[]): readonly string[] => {
  const episodes = rows.filter(({ type }) => type === "episode");
  return mayShareFile(episodes, ({ viewedAt = 0 }) => viewedAt * 1000).flatMap(
    ({ ratingKey }) => keyIn(ratingKey) ?? [],
  );
};

export const plexUser: (client: ServerClient, access: ServerAccess) => ServerAnswer<ServerUser> = Effect.fn("plexUser")(
  function* (client, { address, token, user }) {
    const usual = {
      "x-plex-token": Redacted.value(token),
      "x-plex-client-identifier": "reeltime",
      accept: "application/json",
    };
    const get = <A>(url: URL, decode: Decode<A>, headers: Record<string, string> = {}): ServerAnswer<A> =>
      client.request({ method: "GET", url, headers: { ...usual, ...headers } }, decode);

    // Only the owner may list the accounts. Anyone else's token is shown its own history alone.
    const people = yield* get(urlOf(`${address}/accounts`), decodePeople).pipe(
      Effect.catchIf(
        ({ reason }) => reason === "server_token_refused" && user === undefined,
        () => Effect.succeed(undefined),
      ),
    );
    const owner = people?.some(({ id }) => id === OWNER) ? OWNER : undefined;
    const person = people && (yield* choosePerson("plex", people, user ?? owner));

    const historyPage = (from: number, start: number): ServerAnswer<Page<HistoryRow>> => {
      const url = urlOf(`${address}/status/sessions/history/all`, {
        sort: "viewedAt:desc",
        accountID: person?.id,
        "viewedAt>": from > 0 ? Math.floor(from / 1000) : undefined,
      });
      // A size with no start is ignored.
      const page = { "x-plex-container-start": String(start), "x-plex-container-size": String(PAGE_SIZE) };
      return get(url, decodeHistory, page);
    };

    const lookUp = <A>(keys: readonly string[], take: (item: Item) => A): ServerAnswer<ReadonlyMap<string, A>> =>
      readByKeys(keys, (batch) =>
        get(urlOf(`${address}/library/metadata/${batch.join(",")}`, { includeGuids: 1 }), decodeItems).pipe(
          Effect.map((items) => items.map((item) => [item.ratingKey, take(item)] as const)),
        ),
      );

    return {
      key: `plex ${address} ${person?.id ?? ""}`,
      name: person?.name,
      plays: Effect.fnUntraced(function* (from) {
        const listed = yield* readPages(
          "plex",
          (start) => historyPage(from, start),
          ({ viewedAt = 0 }) => viewedAt * 1000 < from,
        );
        const viewers = [...new Set(listed.map(({ accountID }) => String(accountID)))].map((id) => ({ id }));
        if (!person && viewers.length > 1) return yield* userNeeded("plex", viewers);
        const rows = listed.filter((row) => isVideo(row) && (!person || String(row.accountID) === person.id));
        const files = yield* lookUp(playedTogether(rows), ({ Media }) => Media[0]?.Part[0]?.file);
        return rows.map((row) => toPlay(row, files.get(row.ratingKey ?? "")));
      }),
      titles: (keys) => lookUp(keys, toLibraryTitle),
    };
  },
);
