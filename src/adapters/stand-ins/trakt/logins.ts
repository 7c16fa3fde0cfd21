import { createHash, randomBytes } from "node:crypto";
import type { Reply } from "../loopback.js";
import { NOT_FOUND, ok } from "./route.js";
import type { TraktSwitches } from "./switches.js";

export const DEFAULT_USER: string = "viewer";

const CODE_SECONDS = 600;
/** Revoking ends refreshing at once, but the access token lingers. */
const REVOKED_TOKEN_LINGERS = 600_000;

interface DeviceCode {
  readonly userCode: string;
  readonly expiresAt: number;
  readonly interval: number;
  readonly challenge?: string;
  state: "pending" | "approved" | "denied" | "redeemed";
  username: string;
  polledAt?: number;
}

interface Grant {
  readonly username: string;
  readonly refreshToken: string;
  expiresAt: number;
}

const randomHex = (bytes: number): string => randomBytes(bytes).toString("hex");

/** Device codes and the tokens they lead to. */
export class Logins {
  readonly #codes = new Map<string, DeviceCode>();
  readonly #byAccessToken = new Map<string, Grant>();
  readonly #byRefreshToken = new Map<string, Grant>();
  readonly #now: () => number;
  readonly #switches: Readonly<TraktSwitches>;

  constructor(now: () => number, switches: Readonly<TraktSwitches>) {
    this.#now = now;
    this.#switches = switches;
  }

  issueCode(origin: string, challenge?: string): Reply {
    const deviceCode = randomHex(32);
    const userCode = randomHex(4).toUpperCase();
    const interval = this.#switches.pollInterval;
    const expiresAt = this.#now() + CODE_SECONDS * 1000;
    this.#codes.set(deviceCode, { userCode, expiresAt, interval, challenge, state: "pending", username: DEFAULT_USER });
    return ok({
      device_code: deviceCode,
      user_code: userCode,
      verification_url: `${origin}/activate`,
      expires_in: CODE_SECONDS,
      interval,
    });
  }

  poll(deviceCode: string, verifier = ""): Reply {
    const code = this.#codes.get(deviceCode);
    const now = this.#now();
    if (code === undefined) return NOT_FOUND;
    if (code.challenge && code.challenge !== createHash("sha256").update(verifier).digest("base64url"))
      return { status: 401 };
    if (code.state === "redeemed") return { status: 409 };
    if (now >= code.expiresAt) return { status: 410 };
    if (code.state === "denied") return { status: 418 };
    if (code.polledAt !== undefined && Math.abs(now - code.polledAt) < code.interval * 1000) return { status: 429 };
    code.polledAt = now;
    if (code.state === "pending" && !this.#switches.autoApprove) return { status: 400 };
    code.state = "redeemed";
    return ok(this.#grant(code.username));
  }

  refresh(refreshToken: string): Reply {
    const old = this.#byRefreshToken.get(refreshToken);
    if (old === undefined) {
      return { status: 400, body: { error: "invalid_grant", error_description: "session not found" } };
    }
    this.#byRefreshToken.delete(refreshToken);
    const token = this.#grant(old.username);
    return ok({ ...token, expires_at: token.created_at + token.expires_in });
  }

  revoke(accessToken: string): Reply {
    const grant = this.#byAccessToken.get(accessToken);
    if (grant !== undefined) {
      this.#byRefreshToken.delete(grant.refreshToken);
      grant.expiresAt = Math.min(grant.expiresAt, this.#now() + REVOKED_TOKEN_LINGERS);
    }
    return { status: 200 };
  }

  /** Whose live token an Authorization header holds. */
  userOf(authorization: string | undefined): string | undefined {
    const grant = this.#byAccessToken.get(authorization?.match(/^Bearer (.+)$/)?.[1] ?? "");
    return grant !== undefined && this.#now() < grant.expiresAt ? grant.username : undefined;
  }

  /** The user's answer to a code; by default, to the newest. */
  decide(state: "approved" | "denied", userCode?: string, username: string = DEFAULT_USER): void {
    const code = [...this.#codes.values()].findLast((one) => userCode === undefined || one.userCode === userCode);
    if (code?.state !== "pending") throw new Error("No such device code is waiting. Start a login first.");
    code.state = state;
    code.username = username;
  }

  expireTokens(): void {
    for (const grant of this.#byAccessToken.values()) grant.expiresAt = Number.NEGATIVE_INFINITY;
  }

  revokeTokens(): void {
    this.#byAccessToken.clear();
    this.#byRefreshToken.clear();
  }

  #grant(username: string) {
    const accessToken = randomHex(32);
    const lifetime = this.#switches.tokenLifetime;
    const createdAt = Math.floor(this.#now() / 1000);
    const grant = { username, refreshToken: randomHex(32), expiresAt: (createdAt + lifetime) * 1000 };
    this.#byAccessToken.set(accessToken, grant);
    this.#byRefreshToken.set(grant.refreshToken, grant);
    return {
      access_token: accessToken,
      refresh_token: grant.refreshToken,
      token_type: "bearer",
      scope: "public offline_access",
      expires_in: lifetime,
      created_at: createdAt,
    };
  }
}
