import * as Schema from "effect/Schema";
import { cleanName, idsIn, isBlank, keyword, wholeIn, yearIn } from "../cells.js";
import type { Entry } from "../entry.js";
import { Ids, type ListFormat, listFormat, maybe, text, Value } from "../list.js";
import type { Mention } from "../row.js";
import { statusIn } from "../statuses.js";
import { hasAll, hasAny, type Row, rowByRow, type TableFormat } from "../table.js";
import { ratedOnly, type Tracked, trackedEntry } from "./tracked.js";

type Texts = Readonly<Record<"name" | "year" | "imdb" | "tmdb" | "tvdb", string>>;

/** A film's TVDB id is of another series than a show's, and no catalogue finds it. */
const titleOf = (isFilm: boolean, { name, year, imdb, tmdb, tvdb }: Texts): Mention => ({
  kind: isFilm ? "movie" : "show",
  name: cleanName(name),
  year: yearIn(year),
  ids: idsIn(isFilm ? { imdb, tmdb } : { imdb, tmdb, tvdb }),
});

/** `s01e03`, or for anime `E120` or a bare number. */
const lastIn = (code: string): Tracked["last"] => {
  const [, season = "", episode = ""] = /^(?:s?(\d+) ?[ex]|e)?(\d+(?:\.0+)?)$/i.exec(code) ?? [];
  return episode === "" ? undefined : { season: wholeIn(season), episode: wholeIn(episode) || undefined };
};

const readRow = ({ line, cell }: Row): Entry => {
  const [type, code] = [keyword(cell("type")), cell("lastepwatched")];
  const last = lastIn(code);
  if (!isBlank(code) && !last) return { line, skip: "bad_episode" };
  const idOf = (scheme: string): string => cell(scheme) || cell(`${scheme}id`);
  const texts = { name: cell("title"), year: cell("year"), imdb: idOf("imdb"), tmdb: idOf("tmdb"), tvdb: idOf("tvdb") };
  return trackedEntry(line, {
    title: titleOf(type.includes("movie") || (type === "" && !last), texts),
    status: statusIn(cell("watchlist")),
    last,
    date: cell("watcheddate"),
    rating: cell("rating"),
    note: cell("memo"),
  });
};

/** One row a title. The column `Watchlist` is its status. */
export const simklCsv: TableFormat = rowByRow({
  format: "simkl-csv",
  isFixed: true,
  recognises: (header) => hasAll(header, "title", "watchlist") && hasAny(header, "simklid", "lastepwatched"),
  read: readRow,
});

const Title = maybe(Schema.Struct({ title: Value, year: Value, ids: Ids }));
const Episodes = maybe(Schema.Array(Schema.Struct({ number: Value, watched_at: Value })));

/** `SimklBackup.json`, an object of the lists `shows`, `anime` and `movies`. */
export const simklBackup: ListFormat = listFormat({
  format: "simkl-backup",
  isUtc: true,
  hasKeys: ["status"],
  schema: Schema.Struct({
    status: Value,
    anime_type: Value,
    last_watched: Value,
    last_watched_at: Value,
    watched_episodes_count: Value,
    user_rating: Value,
    movie: Title,
    show: Title,
    seasons: maybe(Schema.Array(Schema.Struct({ number: Value, episodes: Episodes }))),
  }),
  read: (item, nextLine, list) => {
    const about = item.movie ?? item.show;
    if (!about) return undefined;
    const { imdb, tmdb, tvdb } = about.ids ?? {};
    const texts = {
      name: text(about.title),
      year: text(about.year),
      imdb: text(imdb),
      tmdb: text(tmdb),
      tvdb: text(tvdb),
    };
    const title = titleOf(Boolean(item.movie) || item.anime_type === "movie", texts);
    // Each season of an anime is an entry, so there the count is the last episode's number.
    const counted = list === "anime" ? text(item.watched_episodes_count) : "";
    const tracked: Tracked = {
      title,
      status: statusIn(text(item.status)),
      last: lastIn(text(item.last_watched) || counted),
      date: text(item.last_watched_at),
      rating: text(item.user_rating),
    };
    // A completed show has no list of episodes.
    const episodes = (title.kind === "show" ? (item.seasons ?? []) : []).flatMap(({ number, episodes }) =>
      (episodes ?? []).map((episode): Entry => {
        const mention = { ...title, season: wholeIn(text(number)), episode: wholeIn(text(episode.number)) };
        const line = nextLine();
        return mention.episode
          ? { line, mentions: [mention], date: text(episode.watched_at) }
          : { line, skip: "no_episode" };
      }),
    );
    if (episodes.length === 0) return [trackedEntry(nextLine(), tracked)];
    return tracked.rating === "" ? episodes : [...episodes, ratedOnly(nextLine(), tracked)];
  },
});
