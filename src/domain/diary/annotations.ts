import * as Either from "effect/Either";
import type { ValidationError } from "../errors.js";
import { LIMITS, withinCount, withinLength } from "../limits.js";
import type { Annotations } from "./watch.js";

type Checked<A> = Either.Either<A | undefined, ValidationError>;

const readLabel = (name: string, text = ""): Checked<string> =>
  Either.map(withinLength(name, text.trim(), LIMITS.labelLength), (label) => label.replace(/\s+/g, " ") || undefined);

const readLabels = (name: string, texts: readonly string[] = []): Checked<readonly string[]> =>
  Either.gen(function* () {
    yield* withinCount(name, texts.length, LIMITS.labelsPerList);
    const labels = yield* Either.all(texts.map((text) => readLabel(name, text)));
    const distinct = [...new Set(labels.flatMap((label) => label ?? []))];
    return distinct.length > 0 ? distinct : undefined;
  });

/** Checks what a person says about a viewing against the limits. An empty text or list says nothing. */
export const readAnnotations = (given: Annotations): Either.Either<Annotations, ValidationError> =>
  Either.all({
    note: Either.map(withinLength("note", given.note?.trim() ?? "", LIMITS.noteLength), (note) => note || undefined),
    with: readLabels("with", given.with),
    where: readLabel("where", given.where),
    tags: readLabels("tags", given.tags),
  });

/** Whether adding to a play's annotations has taken one of them past its limit. */
export const outgrows = (before: Annotations, after: Annotations): boolean =>
  (["note", "with", "tags"] as const).some((name) => {
    const limit = name === "note" ? LIMITS.noteLength : LIMITS.labelsPerList;
    return (after[name]?.length ?? 0) > Math.max(limit, before[name]?.length ?? 0);
  });
