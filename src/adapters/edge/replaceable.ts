import * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import * as Layer from "effect/Layer";
import * as Option from "effect/Option";

// A Reeltime that runs inside another must not mistake the outer one's diary and settings for replacements.
const builtHere = new WeakSet<object>();

/** The service that the surrounding program provides under this tag, or else the standard one. */
export const replaceable = <Id, Service extends object, Needs>(
  tag: Context.Tag<Id, Service>,
  standard: Layer.Layer<Id, never, Needs>,
): Layer.Layer<Id, never, Needs> =>
  Layer.unwrapEffect(
    Effect.map(Effect.serviceOption(tag), (provided) => {
      if (Option.isSome(provided) && !builtHere.has(provided.value)) return Layer.succeed(tag, provided.value);
      // Fresh, or a copy that the program built earlier on other services would be reused.
      return Layer.tap(Layer.fresh(standard), (built) => Effect.sync(() => builtHere.add(Context.get(built, tag))));
    }),
  );
