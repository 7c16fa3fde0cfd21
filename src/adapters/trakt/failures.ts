import { TraktError } from "../../domain/errors.js";
import type { HttpReply, RemoteFailure } from "../remote/exchange.js";

export const loginExpired = (): TraktError => new TraktError({ reason: "login_expired", details: { status: 401 } });

/** The error for a status that is not a success. The body is never quoted: it may echo a token. */
export const statusFailure = (reply: HttpReply): TraktError => {
  const { status } = reply;
  const facts = { params: { status }, details: { status } };
  if (status === 401) return loginExpired();
  if (status === 403) {
    const isPage = reply.header("content-type")?.includes("html") || reply.text.trimStart().startsWith("<");
    return isPage
      ? new TraktError({ reason: "trakt_blocked", ...facts })
      : new TraktError({ reason: "client_id_refused", ...facts });
  }
  if (status === 404) return new TraktError({ reason: "trakt_no_such_record", ...facts });
  if (status === 409) return new TraktError({ reason: "trakt_conflict", ...facts });
  if (status === 420) {
    const limit = Number(reply.header("x-account-limit")) || undefined;
    return new TraktError({ reason: "account_limit_reached", details: { status, limit } });
  }
  if (status === 423) return new TraktError({ reason: "account_locked", ...facts });
  if (status === 426) return new TraktError({ reason: "vip_only", ...facts });
  if (status >= 500) return new TraktError({ reason: "trakt_unavailable", ...facts, retryable: true });
  if (status < 400) return new TraktError({ reason: "trakt_redirected", ...facts });
  return new TraktError({ reason: "trakt_rejected", ...facts });
};

export const toTraktError = (failure: RemoteFailure): TraktError => {
  switch (failure._tag) {
    case "BadStatus":
      return statusFailure(failure.reply);
    case "BadBody":
      return new TraktError({ reason: "trakt_bad_reply", retryable: true });
    case "NoReply":
      return failure.timedOut
        ? new TraktError({ reason: "trakt_timeout", retryable: true })
        : new TraktError({ reason: "trakt_unreachable", params: { code: failure.code }, retryable: true });
    case "Throttled": {
      const { seconds, own } = failure;
      const details = { status: own ? undefined : 429, retryAfter: seconds };
      return new TraktError({
        reason: own ? "read_budget_spent" : "rate_limited",
        params: { seconds },
        details,
        retryable: true,
      });
    }
  }
};
