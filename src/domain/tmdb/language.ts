import * as Either from "effect/Either";
import { InvalidInput } from "../errors.js";

export const ENGLISH: string = "en-US";

const TAG =
  /^([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2})|-\d{3})?(?:-[a-z\d]{5,8}|-\d[a-z\d]{3})*(?:-[ux](?:-[a-z\d]{1,8})+)?$/;
const MAX_TAG_LENGTH = 50;
const USUAL_COUNTRY: ReadonlyMap<string, string> = new Map([
  ["en", "US"],
  ["zh", "CN"],
  ["ja", "JP"],
]);

const isNamed = (type: "language" | "region", code: string): boolean =>
  new Intl.DisplayNames("en", { type, fallback: "none" }).of(code) !== undefined;

/** The tag meant by a country code, such as `jp`, that names no language. TMDB would answer it with no translation. */
const meantByCountry = (code: string): string | undefined => {
  const country = code.toUpperCase();
  if (code.length !== 2 || isNamed("language", code) || !isNamed("region", country)) return undefined;
  return `${new Intl.Locale(`und-${country}`).maximize().language}-${country}`;
};

/** A language tag as TMDB takes it: a language and perhaps a country, with no script or variant. */
export const readLanguage = (text: string): Either.Either<string, InvalidInput> => {
  const tag = text.trim().toLowerCase().replaceAll("_", "-");
  const [, language, script, stated] = (tag.length <= MAX_TAG_LENGTH && TAG.exec(tag)) || [];
  const refuse = (offers?: readonly string[]) =>
    Either.left(
      new InvalidInput({ reason: "tmdb_bad_language", params: { text: text.slice(0, MAX_TAG_LENGTH) }, offers }),
    );
  if (language === undefined) return refuse();
  const meant = USUAL_COUNTRY.has(language) ? undefined : meantByCountry(language);
  if (meant !== undefined) return refuse([meant]);
  const country = stated ?? (script === "hant" ? "TW" : USUAL_COUNTRY.get(language));
  return Either.right(country === undefined ? language : `${language}-${country.toUpperCase()}`);
};

/** `zh` of `zh-CN`. */
export const bareLanguage = (tag: string): string => tag.replace(/-.*/, "");

export const readRegion = (text: string): Either.Either<string, InvalidInput> => {
  const code = text.trim().toUpperCase();
  const refuse = (offers?: readonly string[]) =>
    Either.left(new InvalidInput({ reason: "tmdb_bad_region", params: { text: text.slice(0, 50) }, offers }));
  if (!/^[A-Z]{2}$/.test(code)) return refuse();
  // TMDB would answer "nowhere to watch" for a code such as UK, which it knows as GB.
  const standard = new Intl.Locale(`und-${code}`).region;
  if (standard !== undefined && standard !== code) return refuse([standard]);
  return isNamed("region", code) ? Either.right(code) : refuse();
};
