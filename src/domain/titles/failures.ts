import { AmbiguousTitle, NotFound } from "../errors.js";
import type { TitleQuery } from "./query.js";
import { type Title, titleLabel, toOption } from "./title.js";

/** The question to put to the person. Its example year and id are those of real options. */
export const ambiguousTitle = ({ name }: TitleQuery, titles: readonly Title[]): AmbiguousTitle => {
  const options = titles.map(toOption);
  const year = options.find((option) => option.year !== undefined)?.year;
  const traktId = options.find((option) => option.traktId !== undefined)?.traktId;
  const tmdbId = options.find((option) => option.tmdbId !== undefined)?.tmdbId;
  if (options.length > 1 && year !== undefined && traktId !== undefined) {
    return new AmbiguousTitle({ reason: "ambiguous_title", params: { name, year, traktId }, options });
  }
  if (options.length > 1 && year !== undefined && tmdbId !== undefined) {
    return new AmbiguousTitle({ reason: "ambiguous_tmdb_title", params: { name, year, tmdbId }, options });
  }
  return new AmbiguousTitle({ reason: "unconfirmed_title", params: { name }, options });
};

export const titleNotFound = (query: TitleQuery, near: readonly Title[]): NotFound => {
  const params = { name: titleLabel(query) };
  const offers = [...new Set(near.map(titleLabel))];
  const details = near.length === 0 ? undefined : { near: near.map(toOption) };
  if (query.kind === "show") return new NotFound({ reason: "show_not_found", params, offers, details });
  if (query.kind === "movie") return new NotFound({ reason: "movie_not_found", params, offers, details });
  return new NotFound({ reason: "title_not_found", params, offers, details });
};
