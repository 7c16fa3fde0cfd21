import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import { type Draft, planPlays } from "../../domain/diary/plan.js";
import type { Play } from "../../domain/diary/play.js";
import { itemOf, minutesOf } from "../../domain/diary/watch.js";
import type { EpisodeList } from "../../domain/episodes/look-up.js";
import { mentionsOf } from "../../domain/imports/mention.js";
import { spreadPlay, standsForMore } from "../../domain/imports/runs.js";
import { bothParts, isAbandoned, mayBeDouble } from "../../domain/imports/viewed.js";
import { readDiary, type Work } from "../call/call.js";
import { mayKeepOnePlay } from "../call/session.js";
import type { Tables } from "../ports/diary-store.js";
import { episodeListsOf } from "./imported-shows.js";

// An imported play that was saved before its title was found may turn out to be several episodes, or no viewing at all.

export interface Revisited {
  /** The play, as the catalogue knows it. */
  readonly play: Play;
  /** The other episodes that its row stands for. The play's own may be among them. */
  readonly more: readonly Draft[];
  readonly isAbandoned: boolean;
}

/** The lists were read when the plays were looked up, so asking again is quick. */
const CACHED_LISTS_MS = 3_000;

/** Holds a play against its episode's parts and its runtime. */
const asViewed = (saved: Play, found: Play, list: EpisodeList | undefined): Revisited => {
  const viewed = saved.mentions?.[0]?.viewed;
  const [first, ...more] = (list && bothParts({ ...saved, viewed }, list)) ?? [];
  const play = first ? { ...found, ...itemOf(first), mentions: undefined, problem: undefined } : found;
  const runtime = minutesOf(play);
  return {
    play: viewed && runtime === undefined ? { ...play, runtime: viewed.minutes } : play,
    more,
    isAbandoned: !play.problem && isAbandoned(viewed, runtime),
  };
};

/** Takes each play as it was saved, with what a look-up made of it. */
export const revisitPlays: (reached: ReadonlyMap<Play, Play>) => Work<readonly Revisited[]> = Effect.fnUntraced(
  function* (reached) {
    const wantList = new Set(
      [...reached].flatMap(([saved, found]) =>
        saved.origin === "import" && (standsForMore(saved) || mayBeDouble(saved, found)) ? saved : [],
      ),
    );
    const now = yield* Clock.currentTimeMillis;
    const listOf = yield* episodeListsOf([...wantList].map(mentionsOf), now + CACHED_LISTS_MS);
    const revisited: Revisited[] = [];
    for (const [saved, found] of reached) {
      const list = wantList.has(saved) ? listOf(mentionsOf(saved)) : undefined;
      if (!wantList.has(saved) || !standsForMore(saved)) revisited.push(asViewed(saved, found, list));
      // With no list, storing it as found would forget its other episodes. It is left for the next look-up.
      else if (list || found.problem) {
        const zone = yield* readDiary(({ receipts }) => receipts.zoneOf(saved));
        revisited.push({ play: found, more: list ? spreadPlay(saved, list, { now, zone }) : [], isAbandoned: false });
      }
    }
    return revisited;
  },
);

const countUnderReceipt = ({ receipts }: Tables, { receiptId = 0 }: Play, plays: number): void => {
  const receipt = receipts.get(receiptId);
  if (receipt) receipts.save({ ...receipt, added: receipt.added + plays });
};

/** Removes the abandoned views, except those that the person has touched or that another log or import has too. */
export const removeAbandoned = (tables: Tables, revisited: readonly Revisited[]): void => {
  const ids = revisited.flatMap(({ play, isAbandoned }) => (isAbandoned ? play.id : []));
  if (ids.length === 0) return;
  const withSources = new Set(tables.plays.select({ successorIds: ids }).map(({ successorId }) => successorId));
  for (const play of tables.plays.select({ ids, deliveries: ["unsent"] })) {
    const isTouched = play.origin !== "import" || (play.note ?? play.with ?? play.where ?? play.tags) !== undefined;
    if (isTouched || withSources.has(play.id)) continue;
    tables.plays.apply({ remove: [play.id] });
    countUnderReceipt(tables, play, -1);
  }
};

/** Adds each row's other episodes under its import's receipt, unless the diary has them or the import was undone. */
export const addOtherEpisodes = (tables: Tables, revisited: readonly Revisited[]): void => {
  for (const {
    play: { id },
    more,
  } of revisited) {
    const [play] = more.length > 0 ? tables.plays.select({ ids: [id], withdrawn: false }) : [];
    if (!play) continue;
    const { title, receiptId } = play;
    const { plays, sources } = planPlays(
      more.map((draft) => ({ ...draft, title })),
      tables.plays.select({ titles: [title] }),
      {
        origin: "import",
        zone: tables.receipts.zoneOf(play),
        singlePlay: mayKeepOnePlay(tables),
        receiptId,
        cameAlike: () => true,
      },
    );
    tables.plays.apply({ insert: [...plays, ...sources].map((added) => ({ ...added, receiptId })) });
    countUnderReceipt(tables, play, plays.length);
  }
};
