import { setTimeout as delay } from "node:timers/promises";
import { expect } from "vitest";
import { startTraktStandIn } from "../../src/testing.js";
import { startServer } from "../support/built-server.js";
import { harness } from "../support/harness.js";

const conversation = (server, trakt) => {
  const replies = [];
  const call = async (name, args) => {
    const { isError, body } = await server.call(name, args);
    expect(isError, JSON.stringify(body)).toBe(!body.success);
    replies.push(body);
    return body;
  };

  /** Makes a call that must succeed, and gives the plays that Trakt gained by it. */
  const stores = async (name, args) => {
    const known = new Set(trakt.plays().map(({ id }) => id));
    expect(await call(name, args), JSON.stringify(args)).toMatchObject({ success: true });
    return trakt.plays().filter(({ id }) => !known.has(id));
  };
  return { trakt, call, stores, replies };
};

/** The built executable after a device login, with a stand-in and a diary of its own. Takes the test's context. */
export const loggedInServer = async ({ onTestFinished }, env = {}) => {
  const trakt = await startTraktStandIn({ switches: { pollInterval: 0.05 } });
  onTestFinished(trakt.close);
  const server = await startServer({ TRAKT_CLIENT_ID: trakt.clientId, TRAKT_API_BASE_URL: trakt.url, ...env });
  onTestFinished(server.close);
  const { call, stores, replies } = conversation(server, trakt);
  trakt.approve((await call("authenticate")).data.userCode);
  while ((await call("authenticate", { action: "status" })).data.status === "pending") await delay(50);
  return { trakt, call, stores, said: () => JSON.stringify(replies) + server.stderr() };
};

const NOW = Date.parse("2025-06-18T12:00:00Z");

/** The same through the harness, which need not wait a second between two writes. */
export const loggedInHarness = async (settings = {}) => {
  const h = await harness({ now: NOW, settings });
  return conversation(h, h.trakt);
};

const DAY = 86_400_000;

export const daysAgo = (days) => (today) => new Date(today.getTime() - days * DAY);

/** The latest such weekday before today. Sunday is 0. */
export const last = (weekday) => (today) => daysAgo(((today.getUTCDay() - weekday + 6) % 7) + 1)(today);

/** Runs `log` and checks the day of its plays. If midnight passes meanwhile, either side of it will do. */
const expectDayBy =
  (now) =>
  async (dayFrom, log, label = "") => {
    const expected = () => dayFrom(new Date(Math.floor(now() / DAY) * DAY)).toISOString();
    const before = expected();
    const plays = await log();
    expect(plays.length, label).toBeGreaterThan(0);
    for (const { watchedAt } of plays) expect([before, expected()], label).toContain(watchedAt);
    return plays;
  };

export const expectDay = expectDayBy(() => NOW);
export const expectRealDay = expectDayBy(Date.now);
