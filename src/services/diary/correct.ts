import * as Arr from "effect/Array";
import * as Effect from "effect/Effect";
import { type Correction, correctedItems } from "../../domain/diary/edit.js";
import { clearedBy, offWatchlist, undoMarks } from "../../domain/diary/mark.js";
import type { Play } from "../../domain/diary/play.js";
import { rewritePlay } from "../../domain/diary/revert.js";
import { removePlays } from "../../domain/diary/take-back.js";
import { type Item, itemKey, itemOf, titleKey } from "../../domain/diary/watch.js";
import { InvalidInput } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { Viewings } from "../../domain/identity/same-viewing.js";
import type { Phrase } from "../../domain/phrase.js";
import { titleAsTyped } from "../../domain/titles/as-typed.js";
import { distinctTitles } from "../../domain/titles/lists.js";
import type { TitleQuery, TitleRequest } from "../../domain/titles/query.js";
import { hasAnyId, type Title, type TitleIds, titleLabel } from "../../domain/titles/title.js";
import { readDiary, type Work } from "../call/call.js";
import { canRead, tryCatalogue, whyUnchecked } from "../call/catalogue.js";
import { tryTrakt } from "../call/session.js";
import type { Tables } from "../ports/diary-store.js";
import { pullList } from "../sync/lists.js";
import { pullPlaysOf } from "../sync/pull.js";
import { resolveTitle } from "../titles/resolve.js";
import { carryMarks } from "./carry-marks.js";
import { foldRepeats } from "./change.js";
import type { Edit } from "./edit.js";

/** What was wrong. Whatever is left out was right. */
export interface CorrectionRequest extends Partial<TitleQuery>, Pick<Correction, "season" | "episode"> {
  readonly ids: TitleIds;
}

interface Found {
  /** The new item of each play, by its id. */
  readonly items: readonly (readonly [number, Item])[];
  /** A catalogue gave the title, whose facts replace the diary's. */
  readonly checked: boolean;
  readonly notes: readonly Phrase[];
}

/** The wrong title is no namesake here, or it would learn the right one's year. */
const asTyped = ({ query, ids }: TitleRequest, wrong: Title): Work<Title> =>
  readDiary(({ titles }) => {
    const namesakes = titles.watched(query);
    const others = namesakes.filter((title) => titleKey(title) !== titleKey(wrong));
    const candidates = others.length > 0 || query.year !== undefined ? others : namesakes;
    return titleAsTyped(query, ids, candidates, () => query.year === undefined);
  });

const findItems = Effect.fnUntraced(function* (wrong: Title, plays: readonly Play[], said: CorrectionRequest) {
  const { name = wrong.name, year, kind = wrong.kind, ids, season, episode } = said;
  const isSameTitle = (said.name ?? year) === undefined && kind === wrong.kind && !hasAnyId(ids);
  const request = { query: { name, year, kind }, ids };
  const itemsIn = (correction: Pick<Correction, "title" | "episodes">) =>
    Effect.map(correctedItems(plays, { ...correction, season, episode }), (items) =>
      plays.flatMap(({ id }, index) => (items[index] ? [[id, items[index]] as const] : [])),
    );

  const found = yield* tryCatalogue(kind, (catalogue) =>
    Effect.gen(function* () {
      if (isSameTitle && !canRead(catalogue, wrong)) return undefined;
      const { title, notes } = isSameTitle ? { title: wrong, notes: [] } : yield* resolveTitle(catalogue, request);
      const episodes = title.kind === "show" ? yield* catalogue.episodes(title) : undefined;
      return { items: yield* itemsIn({ title, episodes }), checked: true, notes };
    }),
  );
  if (found) return found;
  const title = isSameTitle ? wrong : yield* asTyped(request, wrong);
  return { items: yield* itemsIn({ title }), checked: false, notes: [yield* whyUnchecked] };
});

/** With Multiple Plays off, a play that joins another watch of its item would take that one's place on Trakt. */
const wouldOverwrite = ({ plays, account }: Tables, corrected: readonly Play[], zone: string): Play | undefined => {
  if (account?.profile.singlePlay !== true) return undefined;
  const onTrakt = plays.select({ titles: distinctTitles(corrected), deliveries: ["confirmed"], visible: true });
  const viewings = new Viewings(onTrakt.filter(({ id }) => !corrected.some((play) => play.id === id)));
  return corrected.find((play) => viewings.latest(play) && viewings.near(play, zone).length === 0);
};

/** Whether a rating is of the play's film or episode, or of its season or show. */
const covers = (rating: Item, play: Item): boolean =>
  (rating.season ?? play.season) === play.season && (rating.episode ?? play.episode) === play.episode;

/** What a rating that covered the wrong play should have been of: a show's stays a show's, and a season's a season's. */
const rightlyRated = (rating: Item, wrong: Item, right: Item): Item => {
  if (itemKey(rating) === itemKey(wrong) || right.title.kind === "movie") return itemOf(right);
  return { title: right.title, season: rating.season === undefined ? undefined : right.season };
};

/** The ratings that came with the wrong play's log go to the right title. */
const moveRatings = ({ plays, marks }: Tables, wrong: Play, right: Play, receiptId: number): void => {
  const rest = plays.select({ receiptId, titles: [wrong.title], visible: true });
  for (const rating of marks.select({ list: "ratings", receiptId, titles: [wrong.title] })) {
    const isMeantStill = rest.some((play) => covers(rating, play));
    if (!covers(rating, wrong) || (isMeantStill && itemKey(rating) !== itemKey(wrong))) continue;
    if (!isMeantStill) marks.apply(undoMarks([rating]));
    const item = rightlyRated(rating, wrong, right);
    const held = marks
      .select({ list: "ratings", titles: [item.title] })
      .find((mark) => itemKey(mark) === itemKey(item));
    const previous = held?.receiptId === receiptId ? held.previous : held?.value || undefined;
    const { list, value, markedAt } = rating;
    marks.apply({ save: [{ ...item, list, value, markedAt, receiptId, previous, pending: true }] });
  }
};

/** The wrong title goes back on the watchlist if the log took it off. */
const putBackOnWatchlist = ({ plays, marks }: Tables, { title, receiptId }: Play): void => {
  if (receiptId !== undefined && plays.count({ receiptId, titles: [title], visible: true }) === 0) {
    const own = marks.select({ list: "watchlist", receiptId, titles: [title] });
    marks.apply(undoMarks(own.filter(({ value }) => value === 0)));
  }
};

const takeOffWatchlist = ({ marks }: Tables, right: Play): void => {
  const cleared = clearedBy(marks.select({ list: "watchlist", titles: [right.title] }), [right]);
  marks.apply({ save: cleared.map(({ entry }) => offWatchlist(entry, right.receiptId)) });
};

const correctAll = (tables: Tables, named: readonly Play[], found: readonly Found[], zone: string) => {
  const { plays, titles, account } = tables;
  const items = new Map<number, Item>();
  for (const { items: ofTitle, checked } of found) {
    // Never by name, which could make the wrong title one with the right one.
    for (const [id, item] of ofTitle)
      items.set(id, { ...item, title: (checked ? titles.refresh : titles.keep)(item.title) });
  }
  // Read again, since keeping a title may have shown it to be one with another.
  const pairs = plays.select({ ids: named.map(({ id }) => id), visible: true }).flatMap((wrong) => {
    const item = items.get(wrong.id);
    if (!item || itemKey(item) === itemKey(wrong)) return [];
    return { wrong, right: { ...wrong, ...item, mentions: undefined, problem: undefined } };
  });
  const corrected = pairs.map(({ right }) => right);
  const unsafe = wouldOverwrite(tables, corrected, zone);
  if (unsafe) {
    const params = { title: titleLabel(unsafe.title), id: unsafe.id };
    return new InvalidInput({ reason: "correction_would_overwrite", params });
  }
  // A date that the wrong play overwrote comes back, as it would if the play were removed.
  const wrongs = pairs.map(({ wrong }) => wrong);
  plays.apply({
    update: removePlays(wrongs, plays.select({ deliveries: ["overwritten"] })).update.filter(
      ({ id }) => !items.has(id),
    ),
  });
  for (const { wrong, right } of pairs) plays.apply(rewritePlay(wrong, right), account?.id);
  for (const { wrong, right } of pairs) {
    if (wrong.receiptId !== undefined) moveRatings(tables, wrong, right, wrong.receiptId);
    putBackOnWatchlist(tables, wrong);
  }
  carryMarks(tables, pairs);
  for (const { right } of pairs) takeOffWatchlist(tables, right);
  // Plays of different items may have become one viewing. Those that were repeats of one item were meant as such.
  const firstWrong = new Map(pairs.toReversed().map(({ wrong, right }) => [itemKey(right), itemKey(wrong)]));
  const [leading, joining] = Arr.partition(
    pairs,
    ({ wrong, right }) => firstWrong.get(itemKey(right)) !== itemKey(wrong),
  );
  for (const group of [...joining.toReversed().map((pair) => [pair]), leading]) {
    const ids = group.map(({ right }) => right.id);
    foldRepeats(tables, ids, { zone, isRival: () => true });
  }
  return undefined;
};

/** Finds what the plays should have been of. The edit moves them there, and never renames the wrong title. */
export const correction: (
  plays: readonly Play[],
  said: CorrectionRequest,
  zone: string,
) => Work<Edit & { readonly notes: readonly Phrase[] }> = Effect.fn("correction")(function* (plays, said, zone) {
  const byTitle = groupBy(plays, ({ title }) => titleKey(title));
  const found: readonly Found[] = yield* Effect.forEach(distinctTitles(plays), (title) =>
    findItems(title, byTitle.get(titleKey(title)) ?? [], said),
  );
  const items = found.flatMap((each) => each.items.map(([, item]) => item));
  yield* tryTrakt(Effect.all([pullPlaysOf(distinctTitles(items)), pullList("watchlist")]));
  return {
    kind: "correct",
    apply: (tables, named) => correctAll(tables, named, found, zone),
    notes: [...new Map(found.flatMap(({ notes }) => notes).map((note) => [note.key, note])).values()],
  };
});
