import * as Effect from "effect/Effect";
import type { StorageError } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import { userViewpoint } from "../account/viewpoint.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import { backlogSize } from "../sync/backlog-size.js";
import { isLoggedIn } from "../sync/link.js";
import { waitingEntries } from "../titles/waiting.js";
import type { Finding } from "./check.js";

/** A path's permission bits, or nothing where they cannot be read or mean nothing. */
export type ModeOf = (path: string) => number | undefined;

type DiaryCheck = Effect.Effect<Finding, StorageError, Configuration | DiaryStore>;

export const checkIntegrity: DiaryCheck = Effect.gen(function* () {
  const { verify, read, path } = yield* DiaryStore;
  const version = yield* verify;
  const plays = yield* read((tables) => tables.plays.count({ visible: true }));
  return { status: "ok", text: phrase("doctor.diary_intact", { path, version, plays }) };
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
  const [changes, account] = yield* (yield* DiaryStore).read(
    (tables) => [backlogSize(tables), tables.account] as const,
  );
  if (changes === 0) return { status: "ok", text: phrase("doctor.nothing_pending") };
  if (!(yield* Configuration).trakt) return { status: "note", text: phrase("doctor.kept_locally", { changes }) };
  const remedy = phrase(isLoggedIn(account) ? "doctor.run_sync" : "doctor.run_login");
  return { status: "warning", text: phrase("doctor.pending", { changes }), remedy };
});

export const checkWaiting: DiaryCheck = Effect.gen(function* () {
  const entries = yield* (yield* DiaryStore).read((tables) => waitingEntries(tables).length);
  return entries === 0
    ? { status: "ok", text: phrase("doctor.nothing_waiting") }
    : { status: "warning", text: phrase("doctor.waiting", { entries }), remedy: phrase("doctor.run_sync") };
});
