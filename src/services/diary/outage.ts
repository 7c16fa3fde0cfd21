import * as Either from "effect/Either";
import { titleKey } from "../../domain/diary/watch.js";
import { pickUnchecked } from "../../domain/episodes/pick.js";
import type { EpisodeSelection } from "../../domain/episodes/selection.js";
import { type Failure, TmdbError, TraktError } from "../../domain/errors.js";
import type { Link } from "../sync/link.js";
import type { Catalogue } from "../titles/catalogue.js";
import type { Chosen } from "./choose-reading.js";

interface Reach {
  readonly catalogue: Catalogue;
  readonly link: Link | undefined;
  readonly allowDuplicates: boolean;
}

const needsHistory = (selection: EpisodeSelection, allowDuplicates: boolean): boolean => {
  if (selection.kind === "next") return true;
  if (selection.kind === "counted" || allowDuplicates) return false;
  return selection.kind === "show" || selection.groups.some(({ kind }) => kind === "season");
};

/** A failure that will not pass has better advice of its own. */
const asRefusal = (failure: Failure): Failure => {
  if (!failure.retryable) return failure;
  const facts = { details: { ...failure.details, cause: failure.reason, saved: false }, retryable: true };
  if (failure._tag === "TmdbError") {
    return new TmdbError({ reason: "episodes_unknown_in_outage", params: { service: "TMDB" }, ...facts });
  }
  return failure._tag === "TraktError"
    ? new TraktError({ reason: "episodes_unknown_in_outage", params: { service: "Trakt" }, ...facts })
    : failure;
};

/** Why "next 3" or "all" would be a guess just now: the episode list or the show's history could not be read. */
export const blockingOutage = (
  { reading, title }: Pick<Chosen, "reading" | "title">,
  hasEpisodeList: boolean,
  { catalogue, link, allowDuplicates }: Reach,
): Failure | undefined => {
  const selection = reading.episodes ?? (reading.finished ? { kind: "show" } : undefined);
  if (title.kind === "movie" || !selection) return undefined;
  if (!hasEpisodeList) {
    return catalogue.failure && Either.isLeft(pickUnchecked(selection)) ? asRefusal(catalogue.failure) : undefined;
  }
  if (!link?.failure || link.seen.wholeHistory || link.seen.titles.has(titleKey(title))) return undefined;
  return needsHistory(selection, allowDuplicates) ? asRefusal(link.failure) : undefined;
};
