import { setTimeout as delay } from "node:timers/promises";
import { defaultCatalogue } from "../catalogue/default-catalogue.js";
import type { SampleCatalogue, SampleMovie, SampleShow } from "../catalogue/sample.js";
import { type LoggedRequest, type Outcome, startLoopback } from "../loopback.js";
import { Account } from "./account.js";
import { accountHandle, type TraktAccount } from "./account-handle.js";
import { type Fault, Faults, type FaultTarget, type HeldRequest, type HoldTarget } from "./faults.js";
import { answer, type Service } from "./gate.js";
import { DEFAULT_USER, Logins } from "./logins.js";
import { RateLimits } from "./rate-limits.js";
import { DEFAULT_SWITCHES, type TraktSwitches } from "./switches.js";
import { Titles } from "./titles.js";

export interface TraktStandInOptions {
  /** The only clock the stand-in reads, in epoch milliseconds. Default `Date.now`. */
  readonly now?: () => number;
  readonly catalogue?: SampleCatalogue;
  readonly switches?: Partial<TraktSwitches>;
}

type DefaultAccount = Pick<
  TraktAccount,
  "plays" | "addPlay" | "addPlays" | "removePlay" | "movePlay" | "watchlist" | "addToWatchlist" | "ratings"
>;

/** A Trakt of one's own. The methods it shares with an account act on the default account, "viewer". */
export interface TraktStandIn extends DefaultAccount {
  /** Serves both the API and OAuth. */
  readonly url: string;
  readonly clientId: string;
  readonly switches: TraktSwitches;
  close(): Promise<void>;

  readonly catalogue: SampleCatalogue;
  /** A title that is there already is replaced, which is how a show gains an episode. */
  addTitles(titles: Partial<SampleCatalogue>): void;
  /** Throws if there is none of that name, or if it takes a year to tell which is meant. */
  movie(title: string, year?: number): SampleMovie;
  show(title: string, year?: number): SampleShow;

  readonly requests: readonly LoggedRequest[];
  /** Also starts `maxConcurrent` afresh. */
  clearRequests(): void;
  /** The most requests that awaited an answer at once. Answers are instant unless `latency` or `hold` delays them. */
  readonly maxConcurrent: number;

  failNext(fault: Fault, target?: FaultTarget): void;
  /** Carries out the requests that the "late" fault answered with 504, oldest first, and gives how many. */
  landLateWrites(): number;
  /** Leaves the next matching request hanging until it is released. */
  hold(target: HoldTarget): HeldRequest;
  /** Forgets the faults and holds still to come. A request that hangs already stays so. */
  clearFaults(): void;

  /** By default, approves the newest device code for the default account. */
  approve(userCode?: string, username?: string): void;
  deny(userCode?: string): void;
  /** Every access token so far gets 401, but can be refreshed. */
  expireTokens(): void;
  /** Every token so far is dead, refresh tokens too. */
  revokeTokens(): void;

  /** An account is made on first use. */
  account(username?: string): TraktAccount;
}

const CLIENT_ID = "stand-in-client-id";
/** Real history ids no longer fit in 32 bits. */
const FIRST_ROW_ID = 9_000_000_001;

const accountsOn = (now: () => number): ((username: string) => Account) => {
  const accounts = new Map<string, Account>();
  let nextId = FIRST_ROW_ID;
  return (username) => {
    const account = accounts.get(username) ?? new Account(username, now, () => nextId++);
    accounts.set(username, account);
    return account;
  };
};

/** Starts a server on this machine that answers as Trakt does, awkward habits included. */
export const startTraktStandIn = async (options: TraktStandInOptions = {}): Promise<TraktStandIn> => {
  const { now = Date.now, catalogue = defaultCatalogue() } = options;
  const switches = { ...DEFAULT_SWITCHES, ...options.switches };
  const titles = new Titles();
  titles.add(catalogue);
  const logins = new Logins(now, switches);
  const faults = new Faults();
  const service: Service = {
    clientId: CLIENT_ID,
    now,
    switches,
    titles,
    logins,
    rateLimits: new RateLimits(),
    account: accountsOn(now),
  };

  const handle = async (request: LoggedRequest): Promise<Outcome> => {
    if (switches.down) return "drop";
    const username = logins.userOf(request.headers.authorization);
    const outcome = await faults.intercept(request, (when) =>
      answer(request, when === "late" ? { ...service, admitted: username } : service),
    );
    if (switches.latency > 0) await delay(switches.latency);
    return outcome;
  };
  const server = await startLoopback(handle, now);

  const account = (username = DEFAULT_USER): TraktAccount => accountHandle(service.account(username), titles);
  const { plays, addPlay, addPlays, removePlay, movePlay, watchlist, addToWatchlist, ratings } = account();
  return {
    url: server.url,
    clientId: CLIENT_ID,
    switches,
    close: server.close,
    catalogue: titles.catalogue,
    addTitles: (more) => titles.add(more),
    movie: (title, year) => titles.movie(title, year),
    show: (title, year) => titles.show(title, year),
    requests: server.requests,
    clearRequests: server.clearRequests,
    get maxConcurrent() {
      return server.maxConcurrent();
    },
    failNext: (fault, target) => faults.failNext(fault, target),
    landLateWrites: () => faults.landLate(),
    hold: (target) => faults.hold(target),
    clearFaults: () => faults.clear(),
    approve: (userCode, username) => logins.decide("approved", userCode, username),
    deny: (userCode) => logins.decide("denied", userCode),
    expireTokens: () => logins.expireTokens(),
    revokeTokens: () => logins.revokeTokens(),
    account,
    plays,
    addPlay,
    addPlays,
    removePlay,
    movePlay,
    watchlist,
    addToWatchlist,
    ratings,
  };
};
