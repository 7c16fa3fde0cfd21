import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Ref from "effect/Ref";
import type { Failure } from "../../domain/errors.js";
import { ACCOUNT, type Outage, outageKind, type Provider } from "../../domain/sync/outage.js";

/** The providers that this call has given up on. */
export class Outages extends Context.Tag("reeltime/Outages")<Outages, Ref.Ref<readonly Outage[]>>() {}

export const noOutages: Effect.Effect<Ref.Ref<readonly Outage[]>> = Ref.make<readonly Outage[]>([]);

export const outagesSoFar: Effect.Effect<readonly Outage[], never, Outages> = Effect.flatMap(Outages, Ref.get);

/** Runs work on a record of its own, so that it tries every provider and its outages are not the call's. */
export const withOwnOutages = <A, E, R>(work: Effect.Effect<A, E, R>): Effect.Effect<A, E, Exclude<R, Outages>> =>
  Effect.provideServiceEffect(work, Outages, noOutages);

/** Lets the call try a provider again. */
export const forgetOutage = (provider: Provider): Effect.Effect<void, never, Outages> =>
  Effect.flatMap(Outages, (record) =>
    Ref.update(record, (outages) => outages.filter((outage) => outage.provider !== provider)),
  );

// The request or the diary is at fault, and no provider.
const OWN_TAGS = [
  "ValidationError",
  "InvalidInput",
  "UnreadableDate",
  "NotFound",
  "AmbiguousTitle",
  "StorageError",
  "InternalError",
] as const;

export type OwnFailure<E> = Extract<E, { readonly _tag: (typeof OWN_TAGS)[number] }>;

const isOwn = <E extends Failure>(failure: E): failure is OwnFailure<E> => OWN_TAGS.some((tag) => tag === failure._tag);

/**
 * Does work that needs these providers, or gives nothing so that the call carries on without it. Their first failure
 * is recorded, and they are left alone from then on.
 */
export const carryOn = <A, E extends Failure, R>(
  providers: readonly Provider[],
  work: Effect.Effect<A, E, R>,
): Effect.Effect<A | undefined, OwnFailure<E>, R | Outages> =>
  Effect.gen(function* () {
    const record = yield* Outages;
    const isAway = ({ provider }: Outage): boolean => providers.some(({ name }) => name === provider.name);
    if ((yield* Ref.get(record)).some(isAway)) return undefined;
    return yield* Effect.catchAll(work, (failure) => {
      // The account is reached under locks of its own. One that is held or broken must not cost the user a watch.
      const isAccountLost = providers.includes(ACCOUNT) && failure._tag === "StorageError";
      if (isOwn(failure) && !isAccountLost) return Effect.fail(failure);
      const outages = providers.map((provider) => ({ provider, kind: outageKind(failure), failure }));
      return Ref.modify(record, (earlier) => [undefined, [...earlier, ...outages]]);
    });
  });
