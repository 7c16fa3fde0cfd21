import type { LoggedRequest, Reply } from "../loopback.js";
import type { Account } from "./account.js";
import type { Logins } from "./logins.js";
import type { RateLimits } from "./rate-limits.js";
import { type Call, FORBIDDEN, NOT_FOUND, type Route } from "./route.js";
import { calendarRoutes } from "./routes/calendar.js";
import { catalogueRoutes } from "./routes/catalogue.js";
import { discoveryRoutes } from "./routes/discovery.js";
import { historyRoutes } from "./routes/history.js";
import { answerOAuth } from "./routes/oauth.js";
import { progressRoutes } from "./routes/progress.js";
import { ratingRoutes } from "./routes/ratings.js";
import { searchRoutes } from "./routes/search.js";
import { userRoutes } from "./routes/user.js";
import { watchedRoutes } from "./routes/watched.js";
import { watchlistRoutes } from "./routes/watchlist.js";
import type { TraktSwitches } from "./switches.js";
import type { Titles } from "./titles.js";

export interface Service {
  readonly clientId: string;
  readonly now: () => number;
  readonly switches: Readonly<TraktSwitches>;
  readonly titles: Titles;
  readonly logins: Logins;
  readonly rateLimits: RateLimits;
  readonly account: (username: string) => Account;
  /** The user whose request passed the login and the limits earlier, and is carried out only now. */
  readonly admitted?: string;
}

// Discovery comes before the catalogue, which would read "trending" as a slug.
const ROUTES: readonly Route[] = [
  ...discoveryRoutes,
  ...catalogueRoutes,
  ...searchRoutes,
  ...historyRoutes,
  ...watchlistRoutes,
  ...ratingRoutes,
  ...watchedRoutes,
  ...progressRoutes,
  ...calendarRoutes,
  ...userRoutes,
];

const BLOCKED: Reply = {
  status: 403,
  headers: { "content-type": "text/html; charset=UTF-8", "cf-ray": "0000000000000000-XXX" },
  body: "<!DOCTYPE html><html><head><title>Blocked</title></head><body>This request was blocked.</body></html>",
};

const answerApi = (request: LoggedRequest, service: Service): Reply => {
  const { method, path, query, headers, body } = request;
  if (headers["trakt-api-key"] !== service.clientId) return FORBIDDEN;
  if (headers["trakt-api-version"] !== "2") return { status: 412 };
  const atPath = ROUTES.filter((route) => route.path.test(path));
  const route = atPath.find((candidate) => candidate.method === method);
  if (route === undefined) return atPath.length === 0 ? NOT_FOUND : { status: 405 };

  const { titles, switches } = service;
  const now = service.now();
  const username = service.logins.userOf(headers.authorization);
  const params = route.path.exec(path)?.groups ?? {};
  const call: Call = { params, query, body, titles, switches, now, extended: new Set(query.extended?.split(",")) };
  if (!route.needsLogin) return service.rateLimits.refusal(method, username, now) ?? route.answer(call);
  if (service.admitted !== undefined) return route.answer(call, service.account(service.admitted));
  if (username === undefined) return { status: 401, body: "Unauthorized" };
  return service.rateLimits.refusal(method, username, now) ?? route.answer(call, service.account(username));
};

/** Checks a request's headers, login and allowance, then carries it out. */
export const answer = (request: LoggedRequest, service: Service): Reply => {
  if (!request.headers["user-agent"]) return BLOCKED;
  if (!request.headers["content-type"]?.startsWith("application/json")) return { status: 412 };
  if (request.path.startsWith("/oauth/")) return answerOAuth(request, service.logins, service.clientId);
  const reply = answerApi(request, service);
  const isLimit = reply.status === 420 || reply.status === 429;
  return isLimit && !service.switches.limitHeaders ? { status: reply.status } : reply;
};
