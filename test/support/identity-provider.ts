import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair } from "jose";
import { onTestFinished } from "vitest";

/** A server on a free loopback port, whose handler may be attached once the address is known. */
export const listen = async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
};

export const signingKey = async (kid) => {
  const { privateKey, publicKey } = await generateKeyPair("ES256", { extractable: true });
  const jwk = async (key) => ({ ...(await exportJWK(key)), kid, alg: "ES256" });
  return { kid, privateKey, secret: await jwk(privateKey), published: await jwk(publicKey) };
};

/** oidc-provider, with dynamic registration and its own sign-in pages, which take any name. */
export const startIdentityProvider = async () => {
  const { default: Provider } = await import("oidc-provider");
  const { server, url } = await listen();
  const provider = new Provider(url, {
    jwks: { keys: [(await signingKey("only")).secret] },
    cookies: { keys: ["for tests"] },
    scopes: ["openid", "offline_access", "diary"],
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    ttl: { AccessToken: 600, Grant: 600, Interaction: 600, Session: 600 },
    features: {
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: () => ({ scope: "diary", accessTokenFormat: "jwt", jwt: { sign: { alg: "ES256" } } }),
      },
    },
  });
  server.on("request", provider.callback());
  return url;
};

/** Plays the browser through the sign-in and consent pages. Gives the address that it is sent back to. */
export const signIn = async (start, login) => {
  const cookies = new Map();
  const visit = async (url, body?) => {
    const headers = { cookie: [...cookies.values()].join("; ") };
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
    const page = await response.text();
    if (response.headers.has("location")) {
      const next = new URL(response.headers.get("location"), url);
      return next.origin === start.origin ? visit(next) : next;
    }
    const prompt = /name="prompt" value="(\w+)"/.exec(page)?.[1];
    if (!prompt) throw new Error(`The provider answered ${response.status}: ${page}`);
    return visit(url, new URLSearchParams({ prompt, login, password: "any" }));
  };
  return visit(start);
};
