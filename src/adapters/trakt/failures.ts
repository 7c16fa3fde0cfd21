import { TraktError } from "../../domain/errors.js";
import type { HttpReply, NoReply } from "../remote/transport.js";

// What Trakt's own importer waits when a 429 names no time.
const DEFAULT_RETRY_AFTER_S = 5;

export const retryAfterSeconds = (reply: HttpReply, now: number): number => {
  const header = reply.header("retry-after") ?? "";
  // Date.parse finds a date in almost anything, "-3" included.
  const until = header.endsWith("GMT") ? Date.parse(header) : Number.NaN;
  const seconds = /^\d+(\.\d+)?$/.test(header) ? Number(header) : (until - now) / 1000;
  return Number.isNaN(seconds) ? DEFAULT_RETRY_AFTER_S : Math.max(1, Math.ceil(seconds));
};

export const rateLimited = (seconds: number): TraktError =>
  new TraktError({
    reason: "rate_limited",
    params: { seconds },
    details: { status: 429, retryAfter: seconds },
    retryable: true,
  });

export const loginExpired = (): TraktError => new TraktError({ reason: "login_expired", details: { status: 401 } });

export const badReply = (): TraktError => new TraktError({ reason: "trakt_bad_reply", retryable: true });

export const noReplyFailure = ({ timedOut, code }: NoReply): TraktError =>
  timedOut
    ? new TraktError({ reason: "trakt_timeout", retryable: true })
    : new TraktError({ reason: "trakt_unreachable", params: { code }, retryable: true });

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
