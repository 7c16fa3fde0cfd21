import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Redacted from "effect/Redacted";
import * as Schema from "effect/Schema";
import type { ServerAccess } from "../../services/ports/configuration.js";
import type { ServerAnswer, ServerUser } from "../../services/ports/media-servers.js";
import { type Decode, jsonBody, withoutBlanks } from "../remote/decode.js";
import { type Query, urlOf } from "../remote/exchange.js";
import { choosePerson, PAGE_SIZE, readByKeys, readPages, type ServerClient } from "../remote/media-server.js";
import { Items, playedAt, toLibraryTitle, toPlay, User } from "./replies.js";

const decodeItems = jsonBody(Items, withoutBlanks);
const decodeUsers = jsonBody(Schema.Array(User), withoutBlanks);

/** An API key is nobody's, and is answered with 400. */
export const decodeMe: Decode<typeof User.Type | undefined> = (reply) =>
  reply.status === 400 ? Either.right(undefined) : jsonBody(User, withoutBlanks)(reply);

const PLAYED: Query = {
  recursive: "true",
  includeItemTypes: "Movie,Episode",
  isPlayed: "true",
  sortBy: "DatePlayed",
  sortOrder: "Descending",
  // Otherwise the films of a collection may be left out.
  collapseBoxSetItems: "false",
  limit: PAGE_SIZE,
};

export const jellyfinUser: (client: ServerClient, access: ServerAccess) => ServerAnswer<ServerUser> = Effect.fn(
  "jellyfinUser",
)(function* (client, { address, token, user }) {
  // Version 12 takes no other header. A Device or a Version in it would rename the token's device.
  const headers = { authorization: `MediaBrowser Token="${Redacted.value(token)}"`, accept: "application/json" };
  const get = <A>(path: string, decode: Decode<A>, query?: Query): ServerAnswer<A> =>
    client.request({ method: "GET", url: urlOf(address + path, query), headers }, decode);

  const owner = user === undefined ? yield* get("/Users/Me", decodeMe) : undefined;
  const users = owner ? [owner] : yield* get("/Users", decodeUsers);
  const people = users.map(({ Id, Name }) => ({ id: Id, name: Name }));
  const { id, name } = yield* choosePerson("jellyfin", people, user);
  const items = (query: Query): ServerAnswer<typeof Items.Type> =>
    get("/Items", decodeItems, { userId: id, fields: "ProviderIds", enableImages: "false", ...query });

  return {
    key: `jellyfin ${id}`,
    name,
    // No filter goes by the date played, so the list is read until it is old enough.
    plays: (from) =>
      readPages(
        "jellyfin",
        (startIndex) =>
          Effect.map(items({ ...PLAYED, startIndex }), (page) => ({ items: page.Items, total: page.TotalRecordCount })),
        (item) => (playedAt(item) ?? 0) < from,
      ).pipe(Effect.map((listed) => listed.flatMap((item) => toPlay(item) ?? []))),
    titles: (keys) =>
      readByKeys(keys, (batch) =>
        Effect.map(items({ ids: batch.join(",") }), (shows) =>
          shows.Items.map((show) => [show.Id, toLibraryTitle("show", show)] as const),
        ),
      ),
  };
});
