import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Viewpoint } from "../../domain/dates/viewpoint.js";
import { type Drafts, draftsOf } from "../../domain/diary/drafts.js";
import type { Failure } from "../../domain/errors.js";
import { userViewpoint } from "../account/viewpoint.js";
import type { Configuration } from "../ports/configuration.js";
import { DiaryStore } from "../ports/diary-store.js";
import { observeTitles } from "../sync/copy.js";
import { attempt, checkStamps, type Link } from "../sync/link.js";
import { refreshList } from "../sync/lists.js";
import { BACKLOG_LOOKUP_MS, identifyBacklog } from "../titles/backlog.js";
import { type Catalogue, consult } from "../titles/catalogue.js";
import { distinctTitles } from "../titles/item-titles.js";
import { type Chosen, chooseReading, type Subject } from "./choose-reading.js";
import { blockingOutage } from "./outage.js";

export interface Ready extends Omit<Chosen, "notes">, Drafts {}

export interface Prepared {
  readonly view: Viewpoint;
  /** For each subject, what to log or why it cannot be. */
  readonly results: readonly Either.Either<Ready, Failure>[];
}

export interface Preparation {
  readonly catalogue: Catalogue;
  readonly link: Link | undefined;
  readonly timezone?: string;
  readonly allowDuplicates: boolean;
}

const CONCURRENT_TITLES = 4;

/** Everything that a log must read before it can plan: titles, episode lists and what Trakt holds of them. */
export const prepareLog = (
  subjects: readonly Subject[],
  { catalogue, link, timezone, allowDuplicates }: Preparation,
): Effect.Effect<Prepared, Failure, Configuration | DiaryStore> =>
  Effect.gen(function* () {
    const diary = yield* DiaryStore;
    const context = { catalogue, link, view: yield* userViewpoint(timezone) };
    const choosing = Effect.forEach(subjects, (subject) => Effect.either(chooseReading(subject, context)), {
      concurrency: CONCURRENT_TITLES,
    });
    const [choices] = yield* Effect.all([choosing, attempt(link, checkStamps)], { concurrency: "unbounded" });
    const chosen = choices.flatMap((choice) => Either.getOrUndefined(choice) ?? []);
    if (chosen.length > 0) yield* identifyBacklog(catalogue, { budgetMs: BACKLOG_LOOKUP_MS });

    const titles = distinctTitles(chosen);
    const isNew = yield* diary.read(({ plays }) => titles.some((title) => plays.count({ titles: [title] }) === 0));
    const reading = attempt(titles.length > 0 ? link : undefined, (open) =>
      Effect.zipRight(observeTitles(open, titles), refreshList(open, "watchlist", { distrust: isNew })),
    );
    const listing = Effect.forEach(choices, (choice) =>
      Either.isRight(choice) && choice.right.checked && choice.right.title.kind === "show"
        ? consult(catalogue, (source) => source.episodes(choice.right.title))
        : Effect.succeed(undefined),
    );
    const [episodeLists] = yield* Effect.all([listing, reading], { concurrency: "unbounded" });

    // Read again, since asking what changed may have brought a new account zone.
    const view = yield* userViewpoint(timezone);
    const results = yield* diary.read(({ plays }) =>
      choices.map((choice, index) =>
        Either.flatMap(choice, ({ reading, title, checked, notes }) => {
          const episodes = episodeLists[index];
          const outage = blockingOutage({ reading, title }, episodes !== undefined, {
            catalogue,
            link,
            allowDuplicates,
          });
          if (outage) return Either.left(outage);
          const situation = {
            title,
            episodes,
            plays: plays.select({ titles: [title], visible: true }),
            view,
            allowDuplicates,
          };
          return Either.map(draftsOf(reading, situation), (drafts) => ({
            ...drafts,
            reading,
            title,
            checked: checked && (title.kind === "movie" || episodes !== undefined),
            notes: [...notes, ...drafts.notes],
          }));
        }),
      ),
    );
    return { view, results };
  });
