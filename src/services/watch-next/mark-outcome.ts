import * as Effect from "effect/Effect";
import type { Mark } from "../../domain/diary/mark.js";
import type { Entry } from "../../domain/diary/play.js";
import type { Failure } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import type { TitleQuery } from "../../domain/titles/query.js";
import type { Title } from "../../domain/titles/title.js";
import type { Configuration } from "../ports/configuration.js";
import type { Link } from "../sync/link.js";
import { pendingNote, unsentFailure } from "../sync/setbacks.js";
import type { Catalogue } from "../titles/catalogue.js";

/** An unchecked title. If nothing said whether it is a film or a show, that is left for the catalogue to settle. */
export const typedEntry = ({ name, year, kind }: TitleQuery, title: Title): Entry => {
  const isOpen = kind === undefined && title.kind === "movie" && (title.ids.trakt ?? title.ids.tmdb) === undefined;
  return { title, mentions: isOpen ? [{ name, year }] : undefined };
};

/** What to tell a caller of those of its ratings or watchlist changes that have not reached Trakt. */
export const unsentOutcome = (
  marks: readonly Mark[],
  link: Link | undefined,
  catalogue: Catalogue,
): Effect.Effect<{ readonly notes: readonly Phrase[]; readonly failure?: Failure }, never, Configuration> =>
  Effect.gen(function* () {
    const unsent = marks.filter(({ pending }) => pending);
    const willBeSent = unsent.length > 0 && !unsent.some(({ problem }) => problem?.refused);
    return { notes: willBeSent ? [yield* pendingNote(link)] : [], failure: unsentFailure(unsent, link, catalogue) };
  });
