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

/** A language tag as TMDB takes it: a language and perhaps a country, with no script or variant. */
export const readLanguage = (text: string): Either.Either<string, InvalidInput> => {
  const tag = text.trim().toLowerCase().replaceAll("_", "-");
  const [, language, script, stated] = (tag.length <= MAX_TAG_LENGTH && TAG.exec(tag)) || [];
  if (language === undefined) {
    return Either.left(
      new InvalidInput({ reason: "tmdb_bad_language", params: { text: text.slice(0, MAX_TAG_LENGTH) } }),
    );
  }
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
  const name = new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(code);
  return name === undefined ? refuse() : Either.right(code);
};
