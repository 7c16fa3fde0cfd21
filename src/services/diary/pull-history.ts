import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { localDay } from "../../domain/dates/calendar-day.js";
import { readRange } from "../../domain/dates/range.js";
import { ConfigError, type Failure, ValidationError } from "../../domain/errors.js";
import {
  advance,
  judgePlays,
  newWatches,
  ONE_VIEWING_MS,
  type ServerPlay,
  toImportRow,
} from "../../domain/imports/server-plays.js";
import { type Phrase, phrase } from "../../domain/phrase.js";
import { userViewpoint } from "../account/viewpoint.js";
import { type Outcome, readDiary, type Work, writeDiary } from "../call/call.js";
import { MEDIA_SERVER_NAMES, type MediaSource } from "../ports/configuration.js";
import { type MediaServer, MediaServers } from "../ports/media-servers.js";
import { Texts } from "../ports/texts.js";
import { receiptNumber } from "./commit.js";
import { importRows } from "./import.js";
import { ImportData } from "./import-reply.js";

const text = Schema.optional(Schema.String);

/** As an import's, and each skipped row is named, since there is no file to look its line up in. */
export const PullData = Schema.Struct({
  ...ImportData.fields,
  problems: Schema.Array(Schema.Struct({ line: Schema.Number, reason: Schema.String, item: text, date: text })),
});
export type PullData = typeof PullData.Type;

export interface PullRequest {
  readonly source?: MediaSource;
  readonly startDate?: string;
  readonly confirm?: boolean;
}

const chooseServer = (servers: readonly MediaServer[], wanted?: MediaSource): Either.Either<MediaServer, Failure> => {
  const [server, other] = servers.filter(({ source }) => source === (wanted ?? source));
  if (other) return Either.left(new ValidationError({ reason: "which_server" }));
  if (server) return Either.right(server);
  if (wanted === undefined) return Either.left(new ConfigError({ reason: "no_media_server" }));
  const params = { server: MEDIA_SERVER_NAMES[wanted], prefix: wanted.toUpperCase() };
  return Either.left(new ConfigError({ reason: "server_not_set", params }));
};

const labelOf = ({ name, year, season, episode, episodeName }: ServerPlay): string => {
  const numbers = episode === undefined ? episodeName : `${season === undefined ? "" : `S${season}`}E${episode}`;
  return [name, year && `(${year})`, numbers].filter(Boolean).join(" ");
};

const whatWasRead = (source: MediaSource, user: string | undefined, day: string | undefined): Phrase => {
  const server = MEDIA_SERVER_NAMES[source] + (user === undefined ? "" : ` (${user})`);
  return day === undefined ? phrase("notes.pulled_all", { server }) : phrase("notes.pulled_since", { server, day });
};

const headline = (source: MediaSource, { preview, newPlays: plays }: ImportData): Phrase => {
  const params = { server: MEDIA_SERVER_NAMES[source], plays };
  if (plays === 0) return phrase("notes.pulled_nothing", params);
  return phrase(preview ? "notes.pull_preview" : "notes.pulled", params);
};

/** Imports what a person has played on a media server since the last pull. Nothing is stored until all of it is read. */
export const pullFromServer: (request: PullRequest) => Work<Outcome<PullData>, Failure, Texts> = Effect.fn(
  "pullFromServer",
)(function* ({ source: wanted, startDate, confirm }) {
  const { source, user: findUser } = yield* chooseServer(yield* MediaServers, wanted);
  const { now, zone } = yield* userViewpoint();
  const start = (yield* readRange({ startDate }, { now, zone })).from;
  const user = yield* findUser;
  const last = yield* readDiary(({ pulls }) => pulls.cursor(user.key));
  const from = Math.max(0, start ?? last?.from ?? 0);

  const judged = judgePlays(yield* user.plays(Math.max(0, from - ONE_VIEWING_MS)), from, now);
  const keys = judged.flatMap(({ sourceKey }) => sourceKey ?? []);
  const removed = yield* readDiary(({ revisions }) => revisions.removedSources(keys));
  const { watches, skipped } = newWatches(judged, new Set(removed), new Set(start === undefined ? last?.taken : []));
  const library = yield* user.titles(watches.flatMap(({ play }) => play.libraryKey ?? []));

  const dayOf = (instant = 0): string | undefined => (instant > 0 ? localDay(instant, zone) : undefined);
  const {
    data,
    notes = [],
    failure,
  } = yield* importRows({ confirm }, () =>
    Effect.sync(() => ({
      format: source,
      listsEachPlayOnce: false,
      rows: watches.map((watch) => toImportRow(watch, library)),
      skipped,
      warnings: [whatWasRead(source, user.name, dayOf(from))],
    })),
  );

  if (!data.preview) {
    // A doubt is not dealt with, so that a person still sees it after a scheduler has pulled.
    const doubts = new Set(data.problems.filter(({ reason }) => reason === "already_watched").map(({ line }) => line));
    const settled = judged.filter(({ line }) => !doubts.has(line));
    const receiptId = data.receipt === undefined ? undefined : receiptNumber(data.receipt);
    yield* writeDiary(({ pulls }) => pulls.save(user.key, advance(last, settled, from, now), receiptId));
  }
  const problems = data.problems.map(({ line, reason }) => {
    const play = judged[line - 1]?.play;
    return { line, reason, item: play && labelOf(play), date: dayOf(play?.playedAt) };
  });
  // An import's headline, and its words for a duplicate, speak of a file's rows and ratings.
  const inDiary = (yield* Texts).say(phrase("skips.logged_already"));
  const skippedByReason = data.skippedByReason.map((skip) =>
    skip.reason === "duplicate" ? { ...skip, message: inDiary } : skip,
  );
  return { data: { ...data, problems, skippedByReason }, notes: [headline(source, data), ...notes.slice(1)], failure };
});
