import * as Schema from "effect/Schema";
import type { CallOptions } from "../adapters/edge/call.js";
import type { Translator } from "../services/ports/texts.js";
import { capabilitiesOf, type Line } from "./line.js";
import { askInMidCall, askInRounds, type Questions } from "./questions.js";

export const progressOf = ({ request }: Line): CallOptions["onProgress"] => {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // MCP wants progress to rise throughout a call, but each stage of the work counts from zero.
  let [earlierStages, lastDone, lastSent] = [0, 0, -1];
  return (done, total, message) => {
    if (done < lastDone) earlierStages += lastDone;
    lastDone = done;
    const progress = earlierStages + done;
    if (progress <= lastSent) return;
    lastSent = progress;
    const params = { progressToken, progress, total: earlierStages + total, message };
    // A client that has gone away needs no progress.
    request.notify({ method: "notifications/progress", params }).catch(() => {});
  };
};

/** A client that names no kind of elicitation means forms. */
const showsForms = Schema.is(
  Schema.Struct({
    elicitation: Schema.Union(
      Schema.Struct({ form: Schema.Object }),
      Schema.Struct({ url: Schema.optional(Schema.Undefined) }),
    ),
  }),
);

/** Nothing if the client cannot be asked. */
export const questionsOf = (line: Line, texts: Translator): Questions | undefined => {
  if (!showsForms(capabilitiesOf(line))) return undefined;
  return (line.era === "legacy" ? askInMidCall : askInRounds)(line.request, texts);
};
