import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startLoopback } from "../../../src/adapters/stand-ins/loopback.js";
import { harness } from "../../support/harness.js";

const POLL = "/oauth/device/token";
const sent = (h, path) => h.trakt.requests.filter((request) => request.path === path);
const status = async (h, after = 1_000) => {
  h.clock.advance(after);
  return (await h.call("authenticate", { action: "status" })).body;
};
const pending = async (options = {}) => {
  const h = await harness({ login: false, ...options });
  return Object.assign(h, { code: await h.data("authenticate") });
};

describe("a device login", () => {
  it("gives the code at once, the same one while it waits, and polls in the background", async () => {
    const h = await pending();
    expect(h.code).toMatchObject({ status: "pending", verificationUrl: `${h.trakt.url}/activate` });
    expect((await h.data("authenticate")).userCode).toBe(h.code.userCode);
    expect((await status(h)).data.status).toBe("pending");
    h.trakt.approve(h.code.userCode);
    h.clock.advance("1 second");
    await vi.waitFor(() => expect(sent(h, "/users/settings")).not.toEqual([]), 10_000);
    expect(sent(h, POLL).map(({ status }) => status)).toEqual([400, 200]);
    await status(h);
    await h.restart();
    expect((await status(h)).data).toMatchObject({ status: "logged_in", username: "viewer" });
  });

  it.each([
    [401, "client_id_refused"],
    [403, "client_id_refused"],
    [404, "login_code_unusable"],
    [409, "login_code_unusable"],
    [410, "login_code_expired"],
    [418, "login_denied"],
  ])("stops at a poll answered %i, with advice, and can start again", async (code, reason) => {
    const h = await pending();
    h.trakt.failNext({ status: code }, { path: POLL });
    expect((await status(h)).error).toMatchObject({ details: { reason }, suggestions: [expect.any(String)] });
    await status(h, 60_000);
    expect(sent(h, POLL)).toHaveLength(1);
    expect((await h.data("authenticate")).userCode).not.toBe(h.code.userCode);
  });

  it("polls more slowly after a 429", async () => {
    const h = await pending();
    h.trakt.failNext({ status: 429 }, { path: POLL });
    h.trakt.approve();
    expect((await status(h)).data.status).toBe("pending");
    expect((await status(h)).data.status).toBe("pending");
    expect((await status(h, 5_000)).data.status).toBe("logged_in");
  });

  it.each([
    [{ status: 503 }, POLL, 1],
    ["drop", POLL, 1],
    [{ status: 503 }, "/users/settings", 3],
  ])("outlasts %j at %s", async (fault, path, times) => {
    const h = await pending();
    h.trakt.failNext(fault, { path, times });
    h.trakt.approve();
    expect((await status(h)).data.status).toBe("pending");
    expect((await status(h)).data.status).toBe("logged_in");
  });

  it("gives up when the code's time is over", async () => {
    expect((await status(await pending(), 601_000)).error.details.reason).toBe("login_code_expired");
  });

  it("says which setting is missing or wrong", async () => {
    for (const [options, code] of [
      [{ trakt: false }, "CONFIG_ERROR"],
      [{ login: false, settings: { traktClientId: "mistyped" } }, "TRAKT_API_ERROR"],
    ]) {
      const { error } = (await (await harness(options)).call("authenticate")).body;
      expect([error.code, error.suggestions.join()]).toEqual([code, expect.stringContaining("TRAKT_CLIENT_ID")]);
    }
  });

  it("goes to the OAuth address when one is set", async () => {
    const oauth = await startLoopback(() => ({ status: 503 }));
    onTestFinished(oauth.close);
    const h = await harness({ login: false, settings: { traktAuthBaseUrl: oauth.url } });
    await h.call("authenticate");
    expect([oauth.requests.map(({ path }) => path), h.trakt.requests]).toEqual([["/oauth/device/code"], []]);
  });
});

it.each([undefined, "the-app-secret"])(
  "OAuth sends the secret %s, or else PKCE, and no bearer token",
  async (traktClientSecret) => {
    const h = await harness({ login: false, settings: { traktClientSecret, traktRedirectUri: "reeltime://done" } });
    await h.login();
    h.trakt.expireTokens();
    await h.data("get_history");
    await h.data("authenticate", { action: "logout" });
    const app = { client_id: h.trakt.clientId, client_secret: traktClientSecret };
    const token = expect.stringMatching(/^\w{64}$/);
    const pkce = traktClientSecret ? undefined : expect.stringMatching(/^[\w-]{43}$/);
    const oauth = h.trakt.requests.filter(({ path }) => path.startsWith("/oauth"));
    expect(oauth.map(({ path, body }) => [path, body])).toEqual([
      [
        "/oauth/device/code",
        { client_id: h.trakt.clientId, ...(pkce && { code_challenge: pkce, code_challenge_method: "S256" }) },
      ],
      [POLL, { ...app, code: token, code_verifier: pkce }],
      ["/oauth/token", { ...app, grant_type: "refresh_token", refresh_token: token, redirect_uri: "reeltime://done" }],
      ["/oauth/revoke", { ...app, token }],
    ]);
    expect(oauth.filter(({ headers }) => headers.authorization)).toEqual([]);
  },
);

it("a logout erases the login even if Trakt cannot be told, and keeps the history", async () => {
  const h = await harness();
  await h.data("log_watch", { movieName: "Heat" });
  h.trakt.failNext({ status: 503 }, { path: "/oauth/revoke" });
  expect((await h.call("authenticate", { action: "logout" })).body.message).toMatch(/could not be told/);
  h.trakt.clearRequests();
  expect((await status(h)).data).toMatchObject({ status: "logged_out", authenticated: false });
  expect((await h.data("get_history")).total).toBe(1);
  expect(h.trakt.requests).toEqual([]);
});

describe("an expired token", () => {
  it.each([
    ["by the clock", (h) => h.clock.advance("8 days")],
    ["by a 401", (h) => h.trakt.expireTokens()],
  ])("known %s is refreshed once for five calls at once", async (_, expire) => {
    const h = await harness();
    expire(h);
    const films = ["Heat", "Alien", "Saw", "Inception", "Interstellar"];
    await Promise.all(films.map((movieName) => h.data("log_watch", { movieName })));
    expect([sent(h, "/oauth/token").length, h.trakt.plays().length]).toEqual([1, 5]);
    await h.restart();
    expire(h);
    expect((await h.data("get_history")).complete).toBe(true);
  });

  it.each([[{ status: 429 }], [{ status: 500 }], [{ status: 503 }], ["drop"], [{ status: 200, body: "<html>" }]])(
    "keeps its login when the refresh gets %j",
    async (fault) => {
      const h = await harness();
      h.trakt.expireTokens();
      h.trakt.failNext(fault, { path: "/oauth/token", times: Number.POSITIVE_INFINITY });
      const { error } = (await h.call("log_watch", { movieName: "Heat" })).body;
      expect(error.details).toMatchObject({ saved: true, retryable: true });
      expect((await status(h)).data.status).toBe("logged_in");
      h.trakt.clearFaults();
      await h.data("log_watch", { movieName: "Heat" });
      expect(h.trakt.plays()).toHaveLength(1);
    },
  );

  it("that cannot be refreshed asks for a new login, which sends the watch", async () => {
    const h = await harness();
    h.trakt.revokeTokens();
    const { error } = (await h.call("log_watch", { movieName: "Heat" })).body;
    expect(error.details).toMatchObject({ reason: "login_expired", saved: true });
    expect(error.suggestions.join()).toContain("authenticate");
    expect((await status(h)).data).toMatchObject({ status: "logged_out", pendingPlays: 1 });
    await h.login();
    expect(h.trakt.plays()).toHaveLength(1);
  });

  it("is replaced even if the call that asked is cancelled", async () => {
    const h = await harness();
    h.trakt.expireTokens();
    const held = h.trakt.hold({ path: "/oauth/token", applied: true });
    const cancel = new AbortController();
    const call = h.call("get_history", {}, { signal: cancel.signal });
    await held.arrived;
    cancel.abort();
    await expect(call).rejects.toThrow();
    held.release();
    expect((await h.data("get_history")).complete).toBe(true);
    expect(sent(h, "/oauth/token")).toHaveLength(1);
  });
});
