import type { Problem } from "../diary/play.js";
import { AmbiguousTitle, NotFound } from "../errors.js";
import { toOption } from "./by-id.js";
import type { TitleMatch } from "./match.js";
import type { TitleQuery } from "./query.js";
import { type Title, titleLabel } from "./title.js";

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
  return new NotFound({ reason: `${query.kind ?? "title"}_not_found`, params, offers, details });
};

/** The question to keep with an entry whose title is not clear. */
export const questionOn = (query: TitleQuery, match: Exclude<TitleMatch, { kind: "found" }>): Problem => {
  if (match.kind === "ambiguous") {
    return { reason: "which_title", params: { name: query.name }, options: match.titles.map(toOption) };
  }
  const options = match.near.length > 0 ? match.near.map(toOption) : undefined;
  return { reason: `${query.kind ?? "title"}_not_found`, params: { name: titleLabel(query) }, options };
};
