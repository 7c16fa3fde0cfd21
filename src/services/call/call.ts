import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Failure, StorageError } from "../../domain/errors.js";
import type { Phrase } from "../../domain/phrase.js";
import { type Verdict, verdictOn, type WorkDone } from "../../domain/sync/verdict.js";
import { Caller, type CallerApi, silentCaller } from "../ports/caller.js";
import { Configuration } from "../ports/configuration.js";
import { DiaryStore, type Tables } from "../ports/diary-store.js";
import type { Tmdb } from "../ports/tmdb.js";
import { Trakt } from "../ports/trakt.js";
import { noOutages, Outages, outagesSoFar } from "./outages.js";
import { CallSession, currentSession, openSession } from "./session.js";

/** The services that last for one call. */
export type PerCall = Outages | CallSession;

/** What the diary's workflows stand on. */
export type DiaryServices = Configuration | DiaryStore | Trakt | Tmdb;

/** A workflow, or a step of one, within a call. */
export type Work<A = void, E = Failure, R = never> = Effect.Effect<A, E, R | DiaryServices | PerCall>;

/** What a workflow or a tool gives back, before the edge words it. */
export interface Outcome<Data> {
  readonly data: Data;
  /** Sentences for the reply's `message`. */
  readonly notes?: readonly Phrase[];
  /** Set when only part of the work was done: the reply is this failure, with `data` beside it. */
  readonly failure?: Failure;
}

/** Runs work as one call, for its caller, with a fresh record of outages and a session of its own. */
export const withPerCall = <A, E, R>(
  work: Effect.Effect<A, E, R>,
  caller: CallerApi = silentCaller,
): Effect.Effect<A, E, Exclude<R, PerCall | Caller> | DiaryStore | Trakt> =>
  Effect.gen(function* () {
    const session = yield* Effect.cached(openSession(yield* DiaryStore, yield* Trakt));
    // Provided together, as each change of context copies every service.
    const services = Context.make(Caller, caller).pipe(
      Context.add(CallSession, session),
      Context.add(Outages, yield* noOutages),
    );
    return yield* Effect.provide(work, services);
  });

export const readDiary = <A>(work: (tables: Tables) => A): Effect.Effect<A, StorageError, DiaryStore> =>
  Effect.flatMap(DiaryStore, (diary) => diary.read(work));

export const writeDiary = <A>(work: (tables: Tables) => A): Effect.Effect<A, StorageError, DiaryStore> =>
  Effect.flatMap(DiaryStore, (diary) => diary.write(work));

/** What the reply must say of the call's outages so far, given what the call did. */
export const conclude: (done: WorkDone) => Work<Verdict, StorageError> = Effect.fn("conclude")(function* (done) {
  const reach = {
    hasTraktApp: (yield* Configuration).trakt !== undefined,
    isLoggedIn: (yield* currentSession) !== undefined,
    account: yield* readDiary(({ account }) => account),
    outages: yield* outagesSoFar,
  };
  return verdictOn(reach, done);
});
