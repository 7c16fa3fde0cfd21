import { isPlainAscii, tidy } from "../text.js";
import type { TitleIds } from "../titles/title.js";

const PLACEHOLDER = /^(?:[-–—?]*|#?n\/?a|nan|null|none)$/i;
const NUMBER = /^\+?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/i;

/** A name without the odd spaces and invisible characters that files pick up. */
export const cleanName = (text: string): string => (isPlainAscii(text) ? text.trim() : tidy(text).normalize("NFC"));

/** A column name or a keyword, whatever its case, width, accents and punctuation. */
export const keyword = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** True for an empty cell, and for what people and spreadsheets write in place of one. */
export const isBlank = (text: string): boolean => PLACEHOLDER.test(text);

/** Reads `8`, `8.0`, `3,5` and `8E+00` alike. */
export const numberIn = (text: string): number | undefined => {
  const plain = NUMBER.test(text) ? text : text.normalize("NFKC");
  return NUMBER.test(plain) ? Number(plain.replace(",", ".")) : undefined;
};

/** A whole number from 0 up. A separator before three last digits groups thousands, as in `1,979`. */
export const wholeIn = (text: string): number | undefined => {
  const value = numberIn(/^[1-9]\d{0,2}(?:[,.'\s]\d{3})+$/.test(text) ? text.replace(/\D/g, "") : text);
  return Number.isSafeInteger(value) ? value : undefined;
};

/** A year, or the first of a span such as `2008–2013`. */
export const yearIn = (text: string): number | undefined => {
  const year = wholeIn(/^\(?(\d{4})(?:\)|\s*[-–/].*)$/.exec(text)?.[1] ?? text);
  return year !== undefined && year >= 1000 && year <= 9999 ? year : undefined;
};

type IdTexts = { readonly [source in keyof TitleIds]?: string };

/** The ids that are well formed, or nothing if none is. */
export const idsIn = (texts: IdTexts): TitleIds | undefined => {
  const ids: { -readonly [source in keyof TitleIds]: TitleIds[source] } = {};
  const imdb = /\btt\d+\b/i.exec(texts.imdb ?? "")?.[0];
  if (imdb !== undefined) ids.imdb = imdb.toLowerCase();
  for (const source of ["trakt", "tmdb", "tvdb"] as const) {
    const id = wholeIn(texts[source] ?? "");
    if (id) ids[source] = id;
  }
  return Object.keys(ids).length > 0 ? ids : undefined;
};

/** What to call a title that a file gives only by id. */
export const idAsName = (ids: TitleIds | undefined): string => {
  const [source, id] = Object.entries(ids ?? {})[0] ?? [];
  return source === undefined ? "" : (ids?.imdb ?? `${source}:${id}`);
};

/** The id that `idAsName` made this name from, if it did. */
export const idsInName = (name: string): TitleIds | undefined => {
  const [, source = "", id] = /^(trakt|tmdb|tvdb):(\d+)$/.exec(name) ?? [];
  return idsIn(/^tt\d+$/.test(name) ? { imdb: name } : { [source]: id });
};

const genreSlug = (genre: string): string => {
  const slug = (
    genre
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join("-");
  return slug === "sci-fi" ? "science-fiction" : slug;
};

export const genresIn = (text: string): readonly string[] | undefined =>
  isBlank(text) ? undefined : text.split(/[,|;]/).map(genreSlug).filter(Boolean);
