import type { Failure } from "../../domain/errors.js";
import type { ReeltimeError } from "../edge/reeltime-error.js";

type Ending = "done" | "defect" | "badInput" | "notFound" | "question" | "service" | "setup" | "storage" | "cancelled";

export const EXIT: Readonly<Record<Ending, number>> = {
  done: 0,
  defect: 1,
  badInput: 2,
  notFound: 3,
  question: 4,
  service: 5,
  setup: 6,
  storage: 7,
  cancelled: 130,
};

// By tag and not by code, since a mistyped date shares its code with an outage at Trakt.
const BY_TAG: Readonly<Record<Failure["_tag"], number>> = {
  InternalError: EXIT.defect,
  ValidationError: EXIT.badInput,
  InvalidInput: EXIT.badInput,
  UnreadableDate: EXIT.badInput,
  NotFound: EXIT.notFound,
  AmbiguousTitle: EXIT.question,
  TraktError: EXIT.service,
  TmdbError: EXIT.service,
  CatalogueError: EXIT.service,
  MediaServerError: EXIT.service,
  ConfigError: EXIT.setup,
  StorageError: EXIT.storage,
};

const NEEDS_LOGIN = /^(not_logged_in$|login_)/;

export const exitCodeOf = (error: ReeltimeError | undefined): number => {
  if (!error) return EXIT.done;
  return NEEDS_LOGIN.test(error.details.reason) ? EXIT.setup : BY_TAG[error._tag];
};
