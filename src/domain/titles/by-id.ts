import * as Either from "effect/Either";
import { NotFound } from "../errors.js";
import { readId, type Scheme, writeIds } from "../identity/ids.js";
import { phrase } from "../phrase.js";
import type { TitleMatch } from "./match.js";
import { nameKey } from "./name-key.js";
import { nameTitle, type Title, type TitleIds, type TitleOption, titleLabel } from "./title.js";

/** Whether these ids hold the most trusted of the given ones. */
export const answersTo = (ids: TitleIds, given: TitleIds): boolean =>
  writeIds(ids).some((id) => id === writeIds(given)[0]);

export const toOption = (title: Title): TitleOption => ({ ...nameTitle(title), id: writeIds(title.ids)[0] });

/** An option that was stored, or that a program made, may have no `id`. */
export const idsOfOption = ({ id, traktId, tmdbId }: TitleOption): TitleIds => ({
  trakt: traktId,
  tmdb: tmdbId,
  ...(id === undefined ? undefined : Either.getOrUndefined(readId(id))),
});

/** An id is unique only within its kind, so with no kind it can name a film and a show. The name decides between them. */
export const matchFoundById = (titles: readonly Title[], names: readonly string[]): TitleMatch | undefined => {
  const named = titles.filter((title) => names.some((name) => nameKey(title.name).startsWith(nameKey(name))));
  const [title, rival] = named.length > 0 ? named : titles;
  if (!title) return undefined;
  if (rival) return { kind: "ambiguous", titles: [title, rival] };
  const [name] = names;
  const isSurprising = name !== undefined && named.length === 0;
  const notes = isSurprising ? [phrase("notes.title_by_id", { name, title: titleLabel(title) })] : [];
  return { kind: "found", title, notes };
};

export const idNotFound = (ids: TitleIds, scheme: Scheme): NotFound => {
  const hasArgument = scheme === "trakt" || scheme === "tmdb";
  const params = hasArgument
    ? { name: `${scheme}Id`, id: ids[scheme] ?? "" }
    : { name: "id", id: `${scheme}:${ids[scheme]}` };
  return new NotFound({ reason: "id_not_found", params });
};
