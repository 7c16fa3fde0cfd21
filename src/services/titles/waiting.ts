import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Entry } from "../../domain/diary/play.js";
import { itemKey, titleKey } from "../../domain/diary/watch.js";
import { InvalidInput, NotFound, ValidationError } from "../../domain/errors.js";
import { groupBy } from "../../domain/group-by.js";
import { writeIds } from "../../domain/identity/ids.js";
import { kindOf, mentionsOf } from "../../domain/imports/mention.js";
import { answersTo, idsOfOption } from "../../domain/titles/by-id.js";
import { NOT_LISTED } from "../../domain/titles/kept-question.js";
import { isCatalogued, type Title, type TitleIds, TitleOption, titleLabel } from "../../domain/titles/title.js";
import { readDiary, type Work, writeDiary } from "../call/call.js";
import { requireCatalogue } from "../call/catalogue.js";
import type { Tables } from "../ports/diary-store.js";
import type { Translator } from "../ports/texts.js";
import { unknownTo } from "./mentions.js";
import { resolveTitle } from "./resolve.js";

/** The entries of one title that wait for a person. One answer settles them all. */
export const Waiting = Schema.Struct({
  /** The id to answer with. Missing in a preview. */
  playId: Schema.optional(Schema.Number),
  title: Schema.String,
  year: Schema.optional(Schema.Number),
  entries: Schema.Number,
  playIds: Schema.optional(Schema.Array(Schema.Number)),
  reason: Schema.String,
  message: Schema.String,
  options: Schema.optional(Schema.Array(TitleOption)),
});

export type Waiting = typeof Waiting.Type;

export interface WaitingList {
  readonly waiting: readonly Waiting[];
  readonly waitingTotal: number;
}

type StoredEntry = Entry & { readonly id: number };

const MOST_QUESTIONS = 25;
const MOST_IDS = 20;

/** A film's play and its rating are one question, though the rating was also looked for among shows. */
const questionOf = (entry: Entry): string => {
  const { title, problem } = entry;
  if (title.kind === "movie" && !problem?.refused) return titleKey(title);
  // `Mission: Impossible` and `Mission: Mars` are first read as episodes of one show, but may be two films.
  const isAboutFilms = problem?.options?.every(({ type }) => type === "movie");
  return `${isAboutFilms ? itemKey(entry) : titleKey(title)} ${problem?.reason}`;
};

/** The titles that hold up the most entries come first. */
export const listWaiting = (entries: readonly (Entry & { readonly id?: number })[], texts: Translator): WaitingList => {
  const stuck = entries.filter(({ problem }) => problem);
  const groups = [...groupBy(stuck, questionOf).values()];
  const waiting = groups
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_QUESTIONS)
    .flatMap(([first, ...others]): Waiting[] => {
      if (!first?.problem) return [];
      const { reason, params } = first.problem;
      // A diary of the first format kept its options without `id`.
      const options = first.problem.options?.map((option) => ({ ...option, id: writeIds(idsOfOption(option))[0] }));
      const ids = [first, ...others].slice(0, MOST_IDS).flatMap(({ id }) => id ?? []);
      const message = texts.say({ key: `errors.${reason}.message`, params });
      const { name: title, year } = first.title;
      const playIds = ids.length > 1 ? ids : undefined;
      return [{ playId: first.id, title, year, entries: others.length + 1, playIds, reason, message, options }];
    });
  return { waiting, waitingTotal: groups.length };
};

/** What the open catalogues lack stands as it was typed, and waits for nobody. */
export const waitingEntries = ({ plays, marks }: Tables): readonly StoredEntry[] =>
  [
    ...plays.select({ deliveries: ["unsent"], waiting: true }),
    ...marks.select({ pending: true, waiting: true }),
  ].filter(({ problem }) => problem && problem.reason !== NOT_LISTED.reason);

/** The entry as a mention of the chosen title, so that its episode is looked up there. */
const pointedAt = <E extends Entry>(entry: E, title: Title): E => {
  const mentions = mentionsOf(entry);
  const ofKind = mentions.filter((mention) => (kindOf(mention, false) ?? title.kind) === title.kind);
  const named = { kind: title.kind, name: title.name, year: title.year, ids: title.ids };
  const rewritten = (ofKind.length > 0 ? ofKind : mentions).map((mention) => ({ ...mention, ...named }));
  return { ...entry, mentions: rewritten, problem: undefined };
};

/** Records which title a waiting entry means. A show settles all that wait under its name, a film only the same item. */
export const answerWaiting: (entryId: number, ids: TitleIds) => Work<Title> = Effect.fn("answerWaiting")(
  function* (entryId, ids) {
    const entry = yield* readDiary(
      ({ plays, marks }) => plays.select({ ids: [entryId], visible: true })[0] ?? marks.select({ ids: [entryId] })[0],
    );
    if (!entry) return yield* new NotFound({ reason: "unknown_plays", params: { ids: entryId } });
    if (entry.problem ? entry.problem.refused : isCatalogued(entry.title)) {
      return yield* new InvalidInput({ reason: "play_has_no_question", params: { id: entryId } });
    }

    const option = entry.problem?.options?.find((offered) => answersTo(idsOfOption(offered), ids));
    const isOfOneKind = mentionsOf(entry).every((mention) => mention.kind === entry.title.kind);
    const kind = option?.type ?? (isOfOneKind ? entry.title.kind : undefined);
    const catalogue = yield* requireCatalogue(kind);
    const { title } = yield* resolveTitle(catalogue, { query: { name: entry.title.name, kind }, ids });
    // A log that could have meant a film or a show was saved as the film.
    if (title.kind === "show" && entry.title.kind === "movie" && !entry.mentions) {
      return yield* new ValidationError({
        reason: "film_is_a_show",
        params: { title: titleLabel(title), id: entryId },
      });
    }

    yield* writeDiary(({ plays, marks }) => {
      const titles = [entry.title];
      const isMeant = (other: Entry): boolean => title.kind === "show" || itemKey(other) === itemKey(entry);
      const unknown = plays.select({ ...unknownTo(catalogue), titles }).filter(isMeant);
      plays.apply({ update: unknown.map((play) => pointedAt(play, title)) });
      const unknownMarks = marks
        .select({ titles, pending: true })
        .filter((mark) => isMeant(mark) && (mark.problem || mark.id === entryId));
      marks.apply({ save: unknownMarks.map((mark) => pointedAt(mark, title)) });
    });

    return title;
  },
);
