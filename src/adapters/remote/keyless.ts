import * as Effect from "effect/Effect";
import { CatalogueError } from "../../domain/errors.js";
import type { Configuration } from "../../services/ports/configuration.js";
import { type Rate, sharedBudget } from "./budget.js";
import { makeClient, type RemoteClient, sharedPause } from "./client.js";
import type { RemoteFailure } from "./exchange.js";
import { RemoteStore } from "./store.js";
import type { Transport } from "./transport.js";

export type KeylessNeeds = Configuration | Transport | RemoteStore;

// What a caller with no time to spare, such as a log, still allows.
const LEAST_WAIT_MS = 2_000;
const LEAST_TIMEOUT_MS = 2_000;

const toError = (service: string, failure: RemoteFailure): CatalogueError => {
  if (failure._tag === "Throttled") {
    const { seconds, own } = failure;
    const facts = { params: { service, seconds }, details: { service, retryAfter: seconds }, retryable: true };
    return new CatalogueError({ reason: own ? "read_budget_spent" : "catalogue_rate_limited", ...facts });
  }
  const facts = { details: { service }, retryable: true };
  if (failure._tag === "BadBody")
    return new CatalogueError({ reason: "catalogue_bad_reply", params: { service }, ...facts });
  const cause = failure._tag === "NoReply" ? failure.code : `HTTP ${failure.reply.status}`;
  return new CatalogueError({ reason: "catalogue_unavailable", params: { service, cause }, ...facts });
};

/**
 * The client of a free service that the diary can do without. It counts requests by address and not by key, so every
 * process keeps to one budget. Nothing is tried twice, so that being offline takes no time.
 */
export const keylessClient = (
  service: string,
  rate: Rate,
  maxInFlight: number,
): Effect.Effect<RemoteClient<CatalogueError>, never, KeylessNeeds> =>
  Effect.flatMap(RemoteStore, (store) => {
    const budget = sharedBudget(store, service, rate);
    return makeClient({
      toError: (failure) => toError(service, failure),
      backoffMs: [],
      budgetOf: () => budget,
      maxInFlight,
      maxWaitMs: (timeLeft) => Math.min(330_000, Math.max(LEAST_WAIT_MS, timeLeft)),
      timeoutMs: (timeLeft) => Math.min(15_000, Math.max(LEAST_TIMEOUT_MS, timeLeft / 4)),
      pause: sharedPause(store, service, 5),
    });
  });
