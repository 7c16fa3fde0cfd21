import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { StorageError } from "../../domain/errors.js";
import type { DiaryStore, Tables } from "../ports/diary-store.js";
import type { Tmdb } from "../ports/tmdb.js";
import type { Trakt } from "../ports/trakt.js";
import { attempt, type Link, openLink } from "../sync/link.js";
import { refreshList } from "../sync/lists.js";
import { type Catalogue, openCatalogue } from "../titles/catalogue.js";
import { identifyTyped } from "./open-library.js";

export interface OpenWatchlist {
  readonly catalogue: Catalogue;
  readonly link: Link | undefined;
}

export const watchlistOf = ({ marks }: Tables): readonly Mark[] =>
  marks.select({ list: "watchlist" }).filter(({ value }) => value > 0);

/** Brings the diary's copy of the watchlist up to date, as far as Trakt and the catalogue allow. */
export const openWatchlist: Effect.Effect<OpenWatchlist, StorageError, DiaryStore | Trakt | Tmdb> = Effect.gen(
  function* () {
    const [catalogue, link] = [yield* openCatalogue, yield* openLink];
    yield* attempt(link, (open) => refreshList(open, "watchlist", { distrust: true }));
    yield* identifyTyped(catalogue, link);
    return { catalogue, link };
  },
);
