import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import type { InvalidInput, StorageError } from "../../domain/errors.js";
import { parseZone } from "../../domain/zones/zone.js";
import { readDiary } from "../call/call.js";
import { Configuration } from "../ports/configuration.js";
import type { DiaryStore } from "../ports/diary-store.js";

export interface UserViewpoint extends Viewpoint {
  readonly zoneSource: "call" | "setting" | "account" | "host";
}

/** Now, in the user's zone: the call's, else the setting, else the Trakt account's, else the host's. */
export const userViewpoint = (
  timezone?: string,
): Effect.Effect<UserViewpoint, InvalidInput | StorageError, Configuration | DiaryStore> =>
  Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis;
    if (timezone !== undefined) return { now, zone: yield* parseZone(timezone), zoneSource: "call" };
    const settings = yield* Configuration;
    if (settings.timezone !== undefined) return { now, zone: settings.timezone, zoneSource: "setting" };
    const named = yield* readDiary(({ account }) => account?.profile.timezone);
    const zone = named === undefined ? undefined : Either.getOrUndefined(parseZone(named));
    return zone ? { now, zone, zoneSource: "account" } : { now, zone: settings.hostTimezone, zoneSource: "host" };
  });
