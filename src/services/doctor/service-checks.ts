import * as Effect from "effect/Effect";
import type { Failure } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import type { TitleSource } from "../ports/catalogues.js";
import { DiaryStore } from "../ports/diary-store.js";
import { Tmdb } from "../ports/tmdb.js";
import { Trakt } from "../ports/trakt.js";
import type { Services } from "../services.js";
import { isLoggedIn } from "../sync/link.js";
import type { Finding } from "./check.js";

type ServiceCheck = Effect.Effect<Finding, Failure, Services>;

/** A search needs the key and no login, and any answer will do. A service that is not set up has no source to ask. */
const checkSource = (name: TitleSource["name"], source: TitleSource | undefined): ServiceCheck =>
  source
    ? Effect.as(source.search("Casablanca", "movie"), { status: "ok", text: phrase("doctor.answers") })
    : Effect.succeed({ status: "note", text: phrase(`doctor.no_${name}`), remedy: phrase(`doctor.set_${name}`) });

export const checkTrakt: ServiceCheck = Effect.flatMap(Trakt, ({ titles }) => checkSource("trakt", titles));
export const checkTmdb: ServiceCheck = Effect.flatMap(Tmdb, ({ titles }) => checkSource("tmdb", titles));

export const checkLogin = (traktAnswers: boolean): ServiceCheck =>
  Effect.gen(function* () {
    const trakt = yield* Trakt;
    const text = phrase("doctor.logged_out");
    if (!trakt.titles) return { status: "note", text };
    const account = yield* (yield* DiaryStore).read((tables) => tables.account);
    if (!isLoggedIn(account)) return { status: "warning", text, remedy: phrase("doctor.run_login") };
    const { username } = traktAnswers ? yield* trakt.as(account.id).profile : account.profile;
    return traktAnswers
      ? { status: "ok", text: phrase("doctor.logged_in", { username }) }
      : { status: "note", text: phrase("doctor.login_unconfirmed", { username }) };
  });
