import type { Item, Watch } from "../../domain/diary/watch.js";

// Only ids are sent: given a name as well, Trakt falls back to matching by it.

/** Flat episodes, never a show or a season, either of which would mark every episode in it. */
export const historyPayload = (watches: readonly Watch[]): object => {
  const entries = (kind: "movie" | "show"): object[] | undefined => {
    const ofKind = watches.filter(({ title }) => title.kind === kind);
    if (ofKind.length === 0) return undefined;
    return ofKind.map(({ title, episodeTraktId, watchedAt }) => ({
      ids: { trakt: kind === "movie" ? title.ids.trakt : episodeTraktId },
      watched_at: watchedAt === undefined ? "unknown" : new Date(watchedAt).toISOString(),
    }));
  };
  return { movies: entries("movie"), episodes: entries("show") };
};

/** For the watchlist and ratings, where a bare show means the show alone. */
export const listPayload = <I extends Item>(items: readonly I[], fieldsOf: (item: I) => object): object => {
  const payload: { movies?: object[]; shows?: object[]; episodes?: object[] } = {};
  const add = (group: keyof typeof payload, entry: object): void => {
    payload[group] = [...(payload[group] ?? []), entry];
  };
  for (const item of items) {
    const [ids, fields] = [{ trakt: item.title.ids.trakt }, fieldsOf(item)];
    if (item.episodeTraktId !== undefined) add("episodes", { ids: { trakt: item.episodeTraktId }, ...fields });
    else if (item.season !== undefined) add("shows", { ids, seasons: [{ number: item.season, ...fields }] });
    else add(`${item.title.kind}s`, { ids, ...fields });
  }
  return payload;
};
