import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { SignJWT, UnsecuredJWT } from "jose";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startHttp } from "../../../src/serve-http.js";
import { listen, signIn, signingKey, startIdentityProvider } from "../../support/identity-provider.js";
import { httpServer, TOKEN, tmdbApp } from "../../support/tmdb-app.js";

const PUBLIC = "https://diary.example";
const SETTINGS = { publicUrl: PUBLIC, oauthIssuer: "https://login.example", oauthSubject: "owner" };
const METADATA = "/.well-known/oauth-protected-resource";
const [FIRST, SECOND] = [await signingKey("first"), await signingKey("second")];

const captureLogs = () => {
  const spies = ["log", "info", "warn", "error"].map((level) => vi.spyOn(console, level).mockImplementation(() => {}));
  onTestFinished(() => void vi.restoreAllMocks());
  return () => JSON.stringify(spies.map((spy) => spy.mock.calls));
};

/** Reeltime, and a provider that is only its two documents. */
const start = async ({ path = "", metadataAt = `${path}/.well-known/openid-configuration`, settings = {} } = {}) => {
  const { server, url: origin } = await listen();
  const issuer = origin + path;
  const provider = { isUp: true, reads: 0, metadata: { issuer, jwks_uri: `${origin}/keys` }, keys: [FIRST.published] };
  server.on("request", ({ url }, response) => {
    if (url === "/keys") provider.reads++;
    const body = { [metadataAt]: provider.metadata, "/keys": { keys: provider.keys } }[url];
    response.writeHead(provider.isUp ? (body ? 200 : 404) : 502).end(JSON.stringify(body));
  });
  const { url, clock } = await httpServer({ ...SETTINGS, oauthIssuer: issuer, ...settings });
  const seconds = () => Math.floor(clock.now() / 1000);
  const claims = (changes = {}) => ({
    iss: issuer,
    aud: `${PUBLIC}/mcp`,
    sub: "owner",
    exp: seconds() + 60,
    ...changes,
  });
  const sign = (changes?, { kid, privateKey } = FIRST) =>
    new SignJWT(claims(changes)).setProtectedHeader({ alg: "ES256", kid }).sign(privateKey);
  // As a tunnel passes it on, with the public name, which `fetch` will not set.
  const get = async (route, token?, host = "diary.example") => {
    const headers = { host, ...(token && { authorization: `Bearer ${token}` }) };
    const [response] = await once(request(url + route, { headers }).end(), "response");
    return { status: response.statusCode, headers: response.headers, body: await json(response) };
  };
  const use = async (token) => get("/api/tmdb/search?keyword=Dune&type=movie", await token);
  const status = async (token) => (await use(token)).status;
  return { issuer, provider, clock, seconds, claims, sign, get, use, status };
};

it.each([
  [{ publicUrl: "" }, /Not set: REELTIME_PUBLIC_URL\./],
  [{ oauthIssuer: "", oauthSubject: " " }, /Not set: REELTIME_OAUTH_ISSUER, REELTIME_OAUTH_SUBJECT\./],
  [{ publicUrl: "http://diary.example" }, /^REELTIME_PUBLIC_URL must be/],
  [{ publicUrl: "diary.example" }, /^REELTIME_PUBLIC_URL must be/],
  [{ publicUrl: `${PUBLIC}/?key=hunter2` }, /^REELTIME_PUBLIC_URL must be/],
  [{ oauthIssuer: "http://127.0.0.1.example" }, /^REELTIME_OAUTH_ISSUER must be/],
  [{ oauthIssuer: "https://me:hunter2@login.example" }, /^REELTIME_OAUTH_ISSUER must be/],
  [{ oauthScopes: 'openid "diary"' }, /^REELTIME_OAUTH_SCOPES holds a quote/],
])("does not start with %j, though it has a fixed token", async (changes, message) => {
  const { app } = await tmdbApp({ ...SETTINGS, ...changes });
  const error = await startHttp(app, { port: 0 }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "CONFIG_ERROR", message: expect.stringMatching(message) });
  expect(error.message).not.toContain("hunter2");
  expect((await app.call("GET_TIME", {})).error).toBeUndefined();
});

it("tells a caller with no token where to sign in, under the public name only", async () => {
  const { get, issuer } = await start({ settings: { publicUrl: "https://Diary.example:443/" } });
  for (const route of ["/mcp", "/elsewhere", `${METADATA}/../../mcp`]) {
    expect(await get(route)).toMatchObject({
      status: 401,
      headers: { "www-authenticate": `Bearer realm="reeltime", resource_metadata="${PUBLIC}${METADATA}/mcp"` },
    });
  }
  for (const route of [METADATA, `${METADATA}/mcp`]) {
    expect((await get(route)).body).toMatchObject({ resource: `${PUBLIC}/mcp`, authorization_servers: [issuer] });
  }
  expect((await get(METADATA, TOKEN, "other.example")).status).toBe(403);
});

describe("an access token", () => {
  it("is let in only if all of it is right, and is never repeated", async () => {
    const logs = captureLogs();
    const { sign, claims, seconds, use, status } = await start();
    const good = [TOKEN, sign(), sign({ aud: ["other", `${PUBLIC}/mcp`] }), sign({ nbf: seconds() + 30 })];
    expect(await Promise.all(good.map(status))).toEqual([200, 200, 200, 200]);

    const sharedSecret = new TextEncoder().encode(JSON.stringify(FIRST.published));
    const bad = [
      ["JWT", "an-opaque-token"],
      ["alg", new UnsecuredJWT(claims()).encode()],
      ["alg", await new SignJWT(claims()).setProtectedHeader({ alg: "HS256", kid: "first" }).sign(sharedSecret)],
      ["kid", await sign({}, SECOND)],
      ["signature", await sign({}, { ...SECOND, kid: "first" })],
      ["exp", await sign({ exp: seconds() })],
      ["exp", await sign({ exp: seconds() - 3600 })],
      ["exp", await sign({ exp: undefined })],
      ["nbf", await sign({ nbf: seconds() + 3600 })],
      ["iss", await sign({ iss: "https://other.example" })],
      ["aud", await sign({ aud: PUBLIC })],
      ["aud", await sign({ aud: undefined })],
      ["sub", await sign({ sub: "Owner" })],
      ["sub", await sign({ sub: undefined })],
    ];
    for (const [part, token] of bad) {
      const reply = await use(token);
      expect(reply).toMatchObject({ status: 401, body: { details: { part } } });
      expect(reply.headers["www-authenticate"]).toMatch(/resource_metadata=.*error="invalid_token"/);
      expect(JSON.stringify(reply) + logs()).not.toContain(token);
    }
  });

  it("is refused while the keys cannot be had, unlike the fixed token", async () => {
    const { provider, clock, sign, use, status } = await start();
    provider.isUp = false;
    expect(await use(sign())).toMatchObject({ status: 503, body: { error: expect.stringContaining("HTTP 502") } });
    expect(await status(TOKEN)).toBe(200);

    provider.isUp = true;
    clock.advance("6 seconds");
    expect(await status(sign())).toBe(200);

    provider.isUp = false;
    clock.advance("9 minutes");
    expect([await status(sign()), await status(sign({}, SECOND))]).toEqual([200, 503]);
    clock.advance("2 minutes");
    expect(await status(sign())).toBe(503);
  });

  it("may have a new key, which is looked for once however many ask", async () => {
    const { provider, clock, sign, status } = await start();
    expect(await status(sign())).toBe(200);
    provider.keys = [SECOND.published];
    clock.advance("6 seconds");
    expect(await Promise.all([sign({}, SECOND), sign({}, SECOND)].map(status))).toEqual([200, 200]);
    expect([await status(sign()), provider.reads]).toEqual([401, 2]);
  });

  it.each([
    { path: "/realms/home" },
    { path: "/tenant", metadataAt: "/.well-known/oauth-authorization-server/tenant" },
    { path: "/", metadataAt: "/.well-known/openid-configuration" },
  ])("may come from the issuer %j", async (issuer) => {
    const { sign, status } = await start(issuer);
    expect(await status(sign())).toBe(200);
  });

  it.each([
    [{ issuer: "https://other.example" }, "calls itself https://other.example"],
    [{ jwks_uri: "ftp://127.0.0.1/keys" }, "jwks_uri"],
  ])("is not checked against a provider whose metadata has %j", async (changes, cause) => {
    const { provider, sign, use } = await start();
    Object.assign(provider.metadata, changes);
    expect(await use(sign())).toMatchObject({ status: 503, body: { error: expect.stringContaining(cause) } });
    expect(provider.reads).toBe(0);
  });
});

it("lets a client that knows only the address register, sign its owner in and log a watch", async () => {
  const logs = captureLogs();
  const [oauthIssuer, tunnel, assistant] = [await startIdentityProvider(), await listen(), await listen()];
  // The provider refuses a sign-in that asks for no scope, and the client knows of none by itself.
  const settings = { publicUrl: tunnel.url, oauthIssuer, oauthScopes: "diary", httpToken: "" };
  const { url, clock } = await httpServer({ ...SETTINGS, ...settings });
  clock.advance(Date.now() - clock.now());
  tunnel.server.on("request", (sent, response) => {
    const { method, headers } = sent;
    sent.pipe(
      request(url + sent.url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ).on("error", () => response.destroy()),
    );
  });

  const connectAs = async (login) => {
    const saved = {};
    const keep = (name) => (value) => void Object.assign(saved, { [name]: value });
    const redirectUrl = `${assistant.url}/callback`;
    const authProvider = {
      redirectUrl,
      clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
      saveClientInformation: keep("client"),
      clientInformation: () => saved.client,
      saveTokens: keep("tokens"),
      tokens: () => saved.tokens,
      saveCodeVerifier: keep("verifier"),
      codeVerifier: () => saved.verifier,
      saveDiscoveryState: keep("discovery"),
      discoveryState: () => saved.discovery,
      redirectToAuthorization: keep("page"),
    };
    const transport = () => new StreamableHTTPClientTransport(new URL("/mcp", tunnel.url), { authProvider });
    const newClient = () =>
      new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    const first = transport();
    await expect(newClient().connect(first)).rejects.toThrow(UnauthorizedError);
    await first.finishAuth((await signIn(saved.page, login)).searchParams);
    const client = newClient();
    onTestFinished(() => client.close());
    return { client, token: saved.tokens.access_token, connect: () => client.connect(transport()) };
  };

  const { client, token, connect } = await connectAs("owner");
  await connect();
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("export_history");
  const logged = await client.callTool({ name: "log_watch", arguments: { movieName: "Dune", year: 2021 } });
  expect(logged.structuredContent.data.logged).toMatchObject([{ title: "Dune", year: 2021 }]);
  expect(logs()).not.toContain(token);

  const guest = await connectAs("guest");
  const refusal = await fetch(`${tunnel.url}/mcp`, { headers: { authorization: `Bearer ${guest.token}` } });
  expect([refusal.status, (await refusal.json()).details.part]).toEqual([401, "sub"]);
});
