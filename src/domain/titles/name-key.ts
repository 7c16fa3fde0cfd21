import { isPlainAscii, tidy } from "../text.js";
import { splitCountry } from "./country.js";

/** Letters that Unicode does not split into a base letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  ς: "σ",
  ё: "е",
};

const ARTICLE = /^[^\p{L}\p{N}]*(?:the|an?) (?=.*[\p{L}\p{N}])|, ?the$/u;

export const plainWidth = (name: string): string => tidy(name.replace(/[™®©´]/g, "").normalize("NFKC"));

// Only Latin and Greek lose their marks: in kana and most other scripts a mark makes another letter.
export const plainLetters = (name: string): string =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, "$1")
    .normalize("NFC")
    .replace(/[ßæœøłđðþıςё]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

const lettersOf = (name: string): string =>
  name
    .replace(/&/g, "and")
    .replace(/0/g, "o")
    .replace(/[^\p{L}\p{N}\p{M}]|ʼ/gu, "");

/** Like `nameKey`, but the article and the country count: "The Room" is not spelt like "Room". */
export const spellingKey = (name: string): string =>
  lettersOf(isPlainAscii(name) ? name.toLowerCase() : plainLetters(plainWidth(name))) || name.trim();

/**
 * Equal for names that differ only in case, accents, width, punctuation, `&`/`and`, a leading article, a country
 * suffix or `0`/`O`. A name made of nothing but punctuation keeps it.
 */
export const nameKey = (name: string): string => {
  // An import asks for a key a row, and most names need none of the Unicode work.
  const plain = isPlainAscii(name)
    ? splitCountry(name.trim()).name.toLowerCase()
    : plainLetters(splitCountry(plainWidth(name)).name);
  return lettersOf(plain.replace(ARTICLE, "")) || plain.replaceAll(" ", "") || name.trim();
};

/** The country that a name ends in, such as the `UK` of "The Office (U.K.)". */
export const countryOf = (name: string): string | undefined => splitCountry(plainWidth(name)).country;
