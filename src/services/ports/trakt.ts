import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type * as Redacted from "effect/Redacted";
import type { RemoteMark, TraktList } from "../../domain/diary/mark.js";
import type { Item, Watch } from "../../domain/diary/watch.js";
import type { Episode } from "../../domain/episodes/episode.js";
import type { ConfigError, StorageError, TraktError } from "../../domain/errors.js";
import type { RemotePlay } from "../../domain/sync/absorb.js";
import type { Profile, Reset, Stamps, Tokens } from "../../domain/sync/account.js";
import type { Totals } from "../../domain/sync/belief.js";
import type { WatchedTitle } from "../../domain/sync/catch-up.js";
import type { HistoryPage, HistoryScope } from "../../domain/sync/pages.js";
import type { Written } from "../../domain/sync/written.js";
import type { Title, TitleKind } from "../../domain/titles/title.js";
import type { TitleFilter } from "../../domain/watch-next/filter.js";
import type { CatalogueTraits, ServiceTitles } from "./catalogues.js";

export type TraktFailure = TraktError | ConfigError | StorageError;
type Call<A> = Effect.Effect<A, TraktFailure>;

export interface DeviceCode {
  readonly deviceCode: Redacted.Redacted;
  /** The PKCE verifier, for an app with no secret. */
  readonly verifier?: Redacted.Redacted;
  readonly userCode: string;
  readonly verificationUrl: string;
  readonly expiresInMs: number;
  readonly intervalMs: number;
}

export interface LoginApi {
  readonly requestCode: Call<DeviceCode>;
  readonly poll: (code: DeviceCode) => Call<Tokens | "pending" | "slow_down">;
  readonly profileOf: (tokens: Tokens) => Call<Profile>;
  readonly revoke: (tokens: Tokens) => Call<void>;
}

export interface Airing {
  readonly show: Title;
  readonly episode: Episode & { readonly airsAt: number };
}

/** Calls made as one account. Writes keep to one a second across processes, and are never repeated blindly. */
export interface AccountApi {
  readonly stamps: Call<Stamps>;
  readonly profile: Call<Profile>;
  readonly historyPage: (scope: HistoryScope, page: number, size: number) => Call<HistoryPage>;
  readonly history: (scope: HistoryScope) => Call<readonly RemotePlay[]>;
  /** As `history`, with how many rows Trakt counted and did not list. */
  readonly listing: (scope: HistoryScope) => Call<Pick<HistoryPage, "rows" | "shortfall">>;
  /** How many plays Trakt counts up to an instant. Kept for programs that use this service. */
  readonly countPlays: (upTo: number) => Call<number | undefined>;
  readonly totals: Call<Totals>;
  readonly watchedTitles: Call<readonly WatchedTitle[]>;
  readonly addPlays: (watches: readonly Watch[]) => Call<Written>;
  readonly removePlays: (historyIds: readonly number[]) => Call<{ readonly at: number }>;
  readonly marks: (list: TraktList) => Call<readonly RemoteMark[]>;
  /** As `marks`, with how many rows Trakt counted and did not list. */
  readonly markListing: (
    list: TraktList,
  ) => Call<{ readonly rows: readonly RemoteMark[]; readonly shortfall?: number }>;
  readonly setMarks: (list: TraktList, marks: readonly RemoteMark[]) => Call<Written>;
  readonly removeMarks: (list: TraktList, items: readonly Item[]) => Call<{ readonly at: number }>;
  /** Trakt ids of the shows that are hidden from progress. */
  readonly hiddenShows: Call<readonly number[]>;
  readonly resets: Call<readonly Reset[]>;
  /** Both calendars take one of Trakt's windows: a UTC day and at most 33 days from it. */
  readonly showCalendar: (firstDay: string, days: number) => Call<readonly Airing[]>;
  readonly movieCalendar: (firstDay: string, days: number) => Call<readonly Title[]>;
  readonly recommended: (kind: TitleKind) => Call<readonly Title[]>;
}

export interface TraktApi {
  /** Missing when no Trakt app is set. The other calls then fail with advice. */
  readonly titles: ServiceTitles | undefined;
  readonly login: LoginApi;
  readonly as: (accountId: number) => AccountApi;
  readonly chart: (chart: "trending" | "popular", kind: TitleKind, filter: TitleFilter) => Call<readonly Title[]>;
  readonly related: (title: Title) => Call<readonly Title[]>;
}

export const TRAKT_CATALOGUE: CatalogueTraits = {
  name: "trakt",
  isTracker: true,
  isComplete: true,
  kinds: ["movie", "show"],
  scheme: "trakt",
  findsBy: ["trakt", "tmdb", "imdb", "tvdb"],
  readsBy: ["trakt"],
  hasAirTimes: true,
};

/** True while a list of names is looked up, when fewer requests matter more than a quick answer to each. */
export class ManySearches extends Context.Reference<ManySearches>()("reeltime/ManySearches", {
  defaultValue: (): boolean => false,
}) {}

export class Trakt extends Context.Tag("reeltime/Trakt")<Trakt, TraktApi>() {}
