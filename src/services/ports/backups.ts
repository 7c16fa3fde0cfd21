import type * as Effect from "effect/Effect";
import type { StorageError } from "../../domain/errors.js";

export const OCCASIONS: readonly ["daily", "import", "login", "upgrade"] = ["daily", "import", "login", "upgrade"];
/** Why a backup was made. All but `daily` hold the diary as it was before the event. */
export type Occasion = (typeof OCCASIONS)[number];

export interface Backup {
  readonly name: string;
  readonly path: string;
  readonly at: number;
  readonly occasion: Occasion;
}

/** The diary's copies of itself. The store makes them unasked, except before a login. */
export interface Backups {
  /** Does nothing for a diary that has never held an entry. */
  readonly take: (occasion: Occasion) => Effect.Effect<void>;
  /** Newest first. */
  readonly list: Effect.Effect<readonly Backup[], StorageError>;
  /** Reads the whole of a diary or backup without changing it. Gives nothing if it is damaged or missing. */
  readonly playsIn: (path: string) => Effect.Effect<number | undefined, StorageError>;
  /** Makes the backup the diary. Gives the path at which the file that it replaced is kept, if there was one. */
  readonly putBack: (backup: Backup) => Effect.Effect<string | undefined, StorageError>;
}
