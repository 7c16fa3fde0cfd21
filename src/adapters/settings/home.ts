import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import * as Either from "effect/Either";
import type { CheckedSettings } from "../../services/ports/configuration.js";
import type { Environment } from "./settings.js";

/** A file in the standard folder that names the folder in use, for programs that could not find it by themselves. */
const POINTER = "location.txt";

const ifPossible = <A>(work: () => A): A | undefined => Either.getOrUndefined(Either.try(work));

/**
 * The standard folder, and then those in which an earlier release may have made a diary. The first depends on nothing
 * but the user's own folder, since assistants pass on few variables, and on Windows some redirect AppData.
 */
const places = (user: string, environment: Environment, platform: string): readonly [string, ...string[]] => {
  if (platform === "darwin") return [join(user, "Library", "Application Support", "reeltime")];
  if (platform !== "win32") {
    const { XDG_DATA_HOME } = environment;
    return [join(user, ".local", "share", "reeltime"), ...(XDG_DATA_HOME ? [resolve(XDG_DATA_HOME, "reeltime")] : [])];
  }
  const local = environment.LOCALAPPDATA || join(user, "AppData", "Local");
  const packages = ifPossible(() => readdirSync(join(local, "Packages"))) ?? [];
  const redirected = packages.map((name) => join(local, "Packages", name, "LocalCache", "Local"));
  return [join(user, ".reeltime"), ...[local, ...redirected].map((folder) => join(folder, "reeltime", "Data"))];
};

/** A diary is made with an empty folder of backups, which stays empty until its first entry. */
const holdsDiary = (folder: string): boolean => {
  const backups = ifPossible(() => readdirSync(join(folder, "backups")));
  return backups ? backups.length > 0 : existsSync(join(folder, "diary.db"));
};

/** Where the diary is, and where others are. A diary found outside the standard folder is pointed to from there. */
export const findHome = (
  given: string | undefined,
  environment: Environment,
  platform: string = process.platform,
): Pick<CheckedSettings, "home" | "otherHomes"> => {
  if (given !== undefined) return { home: resolve(given.replace(/^~(?=$|[/\\])/, () => homedir())) };

  const user = environment[platform === "win32" ? "USERPROFILE" : "HOME"] || homedir();
  const [standard, ...released] = places(user, environment, platform);
  const pointed = ifPossible(() => readFileSync(join(standard, POINTER), "utf8").trim());
  const found = [...(pointed ? [pointed] : []), standard, ...released].filter(holdsDiary);
  const real = found.map((folder) => realpathSync(folder));
  const [home = standard, ...otherHomes] = found.filter((_, index) => real.indexOf(real[index] ?? "") === index);

  if (home !== standard && home !== pointed) {
    ifPossible(() => {
      mkdirSync(standard, { recursive: true, mode: 0o700 });
      writeFileSync(join(standard, POINTER), `${home}\n`, { mode: 0o600 });
    });
  }
  return { home, otherHomes };
};
