import type { Logins } from "./account/logins.js";
import type { Configuration } from "./configuration.js";
import type { DiaryStore } from "./diary-store.js";
import type { Files } from "./files.js";
import type { Texts } from "./texts.js";
import type { Tmdb } from "./tmdb.js";
import type { Trakt } from "./trakt.js";

/** Everything that a tool may ask for. */
export type Services = Configuration | Texts | DiaryStore | Trakt | Tmdb | Files | Logins;
