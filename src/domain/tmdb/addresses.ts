import * as Either from "effect/Either";
import { ConfigError, InvalidInput } from "../errors.js";

const DEFAULT_ADDRESS = "https://api.themoviedb.org/3";
const OFFICIAL_ADDRESSES: readonly string[] = [DEFAULT_ADDRESS, "https://api.tmdb.org/3"];

export interface AddressRules {
  readonly hasKey: boolean;
  /** The address that the user configured. */
  readonly baseUrl?: string;
  /** Further addresses that a call may name. */
  readonly allowedBaseUrls: readonly string[];
}

export interface Destination {
  /** With no trailing slash. */
  readonly address: string;
  readonly sendsKey: boolean;
}

/** One spelling for each address, so that two compare as wholes. A login, query or fragment makes it no address. */
const canonical = (text: string): string | undefined => {
  if (!URL.canParse(text)) return undefined;
  const url = new URL(text);
  const isPlain = /^https?:$/.test(url.protocol) && url.username + url.password + url.search + url.hash === "";
  return isPlain ? [url.origin, ...url.pathname.split("/").filter(Boolean)].join("/") : undefined;
};

/** Where a call goes, and whether the key goes with it. A model can be talked into naming any address. */
export const destinationOf = (
  rules: AddressRules,
  asked?: string,
): Either.Either<Destination, InvalidInput | ConfigError> => {
  const configured = canonical(rules.baseUrl ?? DEFAULT_ADDRESS);
  if (configured === undefined) return Either.left(new ConfigError({ reason: "tmdb_base_url_not_plain" }));
  const address = asked === undefined ? configured : canonical(asked);
  if (address !== undefined) {
    const isOfficial = OFFICIAL_ADDRESSES.includes(address);
    if (isOfficial && !rules.hasKey) return Either.left(new ConfigError({ reason: "tmdb_key_missing" }));
    if (isOfficial || address === configured) return Either.right({ address, sendsKey: rules.hasKey });
    if (rules.allowedBaseUrls.map(canonical).includes(address)) return Either.right({ address, sendsKey: false });
  }
  // The refused address is not repeated: it may hold a key.
  return Either.left(new InvalidInput({ reason: "tmdb_address_not_allowed" }));
};
