import * as Effect from "effect/Effect";
import type { Failure } from "../../domain/errors.js";
import { phrase } from "../../domain/phrase.js";
import { Configuration, type MediaSource } from "../ports/configuration.js";
import { MediaServers } from "../ports/media-servers.js";
import type { Services } from "../services.js";
import {
  checkBackups,
  checkCatalogueInForce,
  checkIntegrity,
  checkLogin,
  checkMediaServer,
  checkOpenCatalogues,
  checkOtherDiary,
  checkPending,
  checkPermissions,
  checkTmdb,
  checkTrakt,
  checkWaiting,
  checkZone,
  type Finding,
  type ModeOf,
} from "./checks.js";

export type CheckName =
  | "settings"
  | "zone"
  | "diary"
  | "second_diary"
  | "backups"
  | "permissions"
  | "trakt"
  | "login"
  | "pending"
  | "waiting"
  | "tmdb"
  | "catalogue"
  | MediaSource;

export type Check = Finding & { readonly name: CheckName };

const failed = (failure: Failure): Finding => ({ status: "failed", failure });

type Examination = Effect.Effect<Finding, Failure, Services>;

const run = (name: CheckName, check: Examination): Effect.Effect<Check, never, Services> =>
  Effect.match(check, {
    onSuccess: (finding) => ({ name, ...finding }),
    onFailure: (failure) => ({ name, ...failed(failure) }),
  });

/** Runs every check, whichever of them fail. */
export const examine = (modeOf: ModeOf): Effect.Effect<readonly Check[], never, Services> =>
  Effect.gen(function* () {
    const { otherHomes = [] } = yield* Configuration;
    const problems = (yield* Configuration).problems.map(({ error }) => failed(error));
    const settings: Finding[] =
      problems.length > 0 ? problems : [{ status: "ok", text: phrase("doctor.settings_hold") }];
    const [diary, trakt, tmdb] = yield* Effect.all(
      [run("diary", checkIntegrity), run("trakt", checkTrakt), run("tmdb", checkTmdb)],
      { concurrency: "unbounded" },
    );
    const ifReadable = (check: Examination): Examination =>
      diary.status === "failed" ? Effect.succeed({ status: "note", text: phrase("doctor.diary_unread") }) : check;

    return [
      ...settings.map((finding): Check => ({ name: "settings", ...finding })),
      yield* run("zone", checkZone),
      diary,
      ...otherHomes.map((home): Check => ({ name: "second_diary", ...checkOtherDiary(home) })),
      yield* run("backups", checkBackups),
      yield* run("permissions", checkPermissions(modeOf)),
      yield* run("pending", ifReadable(checkPending)),
      yield* run("waiting", ifReadable(checkWaiting)),
      trakt,
      yield* run("login", ifReadable(checkLogin(trakt.status === "ok"))),
      tmdb,
      yield* run("catalogue", checkCatalogueInForce),
      ...(yield* checkOpenCatalogues).map((finding): Check => ({ name: "catalogue", ...finding })),
      ...(yield* Effect.forEach(yield* MediaServers, (server) => run(server.source, checkMediaServer(server)))),
    ];
  });
