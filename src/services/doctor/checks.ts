import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Failure, StorageError } from "../../domain/errors.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { outageKind } from "../../domain/sync/outage.js";
import { userViewpoint } from "../account/viewpoint.js";
import { readDiary } from "../call/call.js";
import { waitingUntil } from "../call/catalogue.js";
import { isLoggedIn } from "../call/session.js";
import { OpenCatalogues, type ServiceTitles } from "../ports/catalogues.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import type { MediaServer } from "../ports/media-servers.js";
import { Tmdb } from "../ports/tmdb.js";
import { Trakt } from "../ports/trakt.js";
import type { Services } from "../services.js";
import { backlogSize } from "../sync/push.js";
import { waitingEntries } from "../titles/waiting.js";

/** A `note` is a fact that needs no mending, such as a service that is not in use. A failure carries its own advice. */
export type Finding =
  | { readonly status: "ok" | "note" | "warning"; readonly text: Phrase; readonly remedy?: Phrase }
  | { readonly status: "failed"; readonly failure: Failure };

/** A path's permission bits, or nothing where they cannot be read or mean nothing. */
export type ModeOf = (path: string) => number | undefined;

type DiaryCheck = Effect.Effect<Finding, StorageError, Configuration | DiaryStore>;

export const checkIntegrity: DiaryCheck = Effect.gen(function* () {
  const { verify, read, path } = yield* DiaryStore;
  const version = yield* verify;
  const plays = yield* read((tables) => tables.plays.count({ visible: true }));
  return { status: "ok", text: phrase("doctor.diary_intact", { path, version, plays }) };
});

export const checkBackups: DiaryCheck = Effect.gen(function* () {
  const { backups, read } = yield* DiaryStore;
  // Reading makes the backup that is due.
  const plays = yield* Effect.orElseSucceed(
    read((tables) => tables.plays.count({ visible: true })),
    () => 0,
  );
  const [newest, ...older] = yield* backups.list;
  if (!newest && plays === 0) return { status: "ok", text: phrase("doctor.nothing_to_back_up") };
  if (!newest) return { status: "warning", text: phrase("doctor.no_backup"), remedy: phrase("doctor.mend_backups") };
  const params = { path: newest.path, backups: older.length + 1 };
  return (yield* backups.playsIn(newest.path)) === undefined
    ? { status: "warning", text: phrase("doctor.backup_damaged", params), remedy: phrase("doctor.list_backups") }
    : { status: "ok", text: phrase("doctor.backed_up", params) };
});

export const checkOtherDiary = (home: string): Finding => ({
  status: "warning",
  text: phrase("doctor.second_diary", { home }),
  remedy: phrase("doctor.merge_diary", { home }),
});

const OTHERS = 0o077;

export const checkPermissions = (modeOf: ModeOf): DiaryCheck =>
  Effect.gen(function* () {
    const wanted = [
      [(yield* DiaryStore).path, "600"],
      [(yield* Configuration).home, "700"],
    ] as const;
    for (const [path, safe] of wanted) {
      const mode = modeOf(path);
      if (mode === undefined) return { status: "note", text: phrase("doctor.permissions_unknown") };
      if (mode & OTHERS) {
        const text = phrase("doctor.shared", { path, mode: mode.toString(8) });
        return { status: "warning", text, remedy: phrase("doctor.chmod", { mode: safe }) };
      }
    }
    return { status: "ok", text: phrase("doctor.private") };
  });

export const checkZone: DiaryCheck = Effect.gen(function* () {
  const { hostTimezone } = yield* Configuration;
  // An unreadable diary hides the account's zone, and has a check of its own.
  const { zone, zoneSource } = yield* Effect.orElseSucceed(userViewpoint(), () => ({
    zone: hostTimezone,
    zoneSource: "host" as const,
  }));
  const remedy = zoneSource === "setting" ? undefined : phrase("doctor.set_zone");
  return {
    status: "ok",
    text: phrase(`doctor.zone.${zoneSource === "call" ? "setting" : zoneSource}`, { zone }),
    remedy,
  };
});

export const checkPending: DiaryCheck = Effect.gen(function* () {
  const [changes, account] = yield* readDiary((tables) => [backlogSize(tables), tables.account] as const);
  if (changes === 0) return { status: "ok", text: phrase("doctor.nothing_pending") };
  if (!(yield* Configuration).trakt) return { status: "note", text: phrase("doctor.kept_locally", { changes }) };
  const remedy = phrase(isLoggedIn(account) ? "doctor.run_sync" : "doctor.run_login");
  return { status: "warning", text: phrase("doctor.pending", { changes }), remedy };
});

export const checkWaiting: DiaryCheck = Effect.gen(function* () {
  const entries = yield* readDiary((tables) => waitingEntries(tables).length);
  return entries === 0
    ? { status: "ok", text: phrase("doctor.nothing_waiting") }
    : { status: "warning", text: phrase("doctor.waiting", { entries }), remedy: phrase("doctor.run_sync") };
});

type ServiceCheck = Effect.Effect<Finding, Failure, Services>;

/** A search needs the key and no login, and any answer will do. A service that is not set up has no catalogue to ask. */
const checkCatalogue = (name: ServiceTitles["name"], titles: ServiceTitles | undefined): ServiceCheck =>
  titles
    ? Effect.as(titles.search("Casablanca", "movie"), { status: "ok", text: phrase("doctor.answers") })
    : Effect.succeed({ status: "note", text: phrase(`doctor.no_${name}`), remedy: phrase(`doctor.set_${name}`) });

export const checkTrakt: ServiceCheck = Effect.flatMap(Trakt, ({ titles }) => checkCatalogue("trakt", titles));
export const checkTmdb: ServiceCheck = Effect.flatMap(Tmdb, ({ titles }) => checkCatalogue("tmdb", titles));

export const checkLogin = (traktAnswers: boolean): ServiceCheck =>
  Effect.gen(function* () {
    const trakt = yield* Trakt;
    const text = phrase("doctor.logged_out");
    if (!trakt.titles) return { status: "note", text };
    const account = yield* readDiary((tables) => tables.account);
    if (!isLoggedIn(account)) return { status: "warning", text, remedy: phrase("doctor.run_login") };
    const { username } = traktAnswers ? yield* trakt.as(account.id).profile : account.profile;
    return traktAnswers
      ? { status: "ok", text: phrase("doctor.logged_in", { username }) }
      : { status: "note", text: phrase("doctor.login_unconfirmed", { username }) };
  });

export const checkCatalogueInForce: ServiceCheck = Effect.gen(function* () {
  const { access, openCatalogues } = yield* Configuration;
  const text = phrase(`doctor.catalogue.${access.catalogue}`);
  if (access.catalogue === "none") return { status: "note", text, remedy: phrase("doctor.set_open_catalogues") };
  const remedy = openCatalogues && !openCatalogues.contact ? phrase("doctor.set_contact") : undefined;
  return { status: "ok", text, remedy };
});

/** The diary works without the open catalogues, so one that is out of reach is only a warning. */
export const checkOpenCatalogues: Effect.Effect<readonly Finding[], never, Services> = Effect.gen(function* () {
  const [failures] = yield* Effect.partition(
    yield* OpenCatalogues,
    ({ ping = Effect.void }) => waitingUntil(undefined, ping),
    { concurrency: "unbounded" },
  );
  return failures
    .filter((failure) => outageKind(failure) !== "throttled")
    .map(({ reason, params }) => ({
      status: "warning",
      text: phrase(`errors.${reason}.message`, params),
      remedy: phrase("doctor.kept_as_typed"),
    }));
});

/** Asks for the newest plays too, since a token may be let into one list and not the other. */
export const checkMediaServer = (server: MediaServer): ServiceCheck =>
  Effect.gen(function* () {
    const { name: user, plays } = yield* server.user;
    yield* plays(yield* Clock.currentTimeMillis);
    return { status: "ok", text: user ? phrase("doctor.server_answers", { user }) : phrase("doctor.answers") };
  });
