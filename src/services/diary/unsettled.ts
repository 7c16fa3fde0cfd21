import * as Schema from "effect/Schema";
import type { LogLists } from "../../domain/diary/log.js";
import type { Entry } from "../../domain/diary/play.js";
import type { AmbiguousTitle, Failure } from "../../domain/errors.js";
import { type Params, type Phrase, phrase } from "../../domain/phrase.js";
import { distinctTitles, naming } from "../../domain/titles/lists.js";
import { isCatalogued, TitleOption } from "../../domain/titles/title.js";
import type { Translator } from "../ports/texts.js";
import type { Ready } from "./prepare.js";

/** Which namesake a saved entry is of. `sync_diary` answers it, with `playId` and an option's `id`. */
export const Question = Schema.Struct({
  message: Schema.String,
  options: Schema.Array(TitleOption),
  /** Missing when nothing was saved. The log is then repeated with the `id`. */
  playId: Schema.optional(Schema.Number),
});
export type Question = typeof Question.Type;

/** The failure's own sentence, to stand inside a note. */
const quoting = ({ reason, params }: Failure, texts: Translator): Params => ({
  message: texts.say({ key: `errors.${reason}.message`, params }).replace(/[.。]$/, ""),
});

const notesOn = ({ unsettled, overruled, heldBack }: Ready, texts: Translator): readonly Phrase[] => {
  if (heldBack) return [phrase("notes.show_not_logged", quoting(heldBack, texts)), phrase("notes.show_or_film")];
  const doubt = unsettled ?? overruled;
  if (!doubt || doubt._tag === "AmbiguousTitle") return [];
  const [nearest] = unsettled?.offers ?? [];
  return [
    phrase("notes.open_catalogues_say", quoting(doubt, texts)),
    ...(nearest === undefined ? [] : [phrase("notes.nearest_title", { title: nearest })]),
  ];
};

/** Nobody said that it is a film, no catalogue knows it, and no question is put about it. */
const isTakenForFilm = ({ reading, title, drafts, unsettled }: Ready): boolean =>
  drafts.length > 0 &&
  reading.kind === undefined &&
  title.kind === "movie" &&
  !isCatalogued(title) &&
  unsettled?._tag !== "AmbiguousTitle";

export interface Asking {
  readonly question?: Question;
  readonly notes: readonly Phrase[];
}

/** The first of a call's questions about namesakes, with the id of the saved entry that holds it. */
export const firstQuestion = (
  [first, ...others]: readonly AmbiguousTitle[],
  entries: readonly (Entry & { readonly id?: number })[],
  texts: Translator,
): Asking => {
  if (!first) return { notes: [] };
  const params = { name: first.params?.name ?? "" };
  const playId = entries.find(({ problem }) => problem?.params?.name === params.name)?.id;
  const message = texts.say(phrase("notes.which_title", params)).trim();
  const asking = phrase(playId === undefined ? "notes.question_unsaved" : "notes.question_kept", params);
  const more = others.length > 0 && playId ? [phrase("notes.questions_waiting", { titles: others.length + 1 })] : [];
  return { question: { message, options: first.options, playId }, notes: [asking, ...more] };
};

/** What a log's reply says of the titles and episodes that the open catalogues could not settle. */
export const unsettledIn = (ready: readonly Ready[], { logged, skipped }: LogLists, texts: Translator): Asking => {
  const guessed = logged.length > 0 ? distinctTitles(ready.filter(isTakenForFilm)) : [];
  const notes = [...ready.flatMap((watch) => notesOn(watch, texts)), ...naming("notes.taken_for_film", guessed)];
  const ambiguous = ready.flatMap(({ unsettled }) => (unsettled?._tag === "AmbiguousTitle" ? unsettled : []));
  const asking = firstQuestion(
    ambiguous,
    [...logged.map(({ play }) => play), ...skipped.map(({ kept }) => kept)],
    texts,
  );
  return { ...asking, notes: [...notes, ...asking.notes] };
};
