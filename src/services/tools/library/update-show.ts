import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Phrase, phrase } from "../../../domain/phrase.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { NamedTitle, nameTitle, titleLabel } from "../../../domain/titles/title.js";
import { STATUSES, type Status } from "../../../domain/watch-next/status.js";
import { receiptName } from "../../diary/commit.js";
import { type UpdatedShow, updateStatus } from "../../watch-next/update-show.js";
import { optionalText, readIds, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const status = Schema.Literal(...STATUSES);
const input = Schema.Struct({ showName: Schema.String, status, ...whichTitle });

const output = Schema.Struct({
  ...NamedTitle.fields,
  status,
  previousStatus: status,
  /** Trakt has yet to be told of a drop, or of its end. */
  pending: Schema.Boolean,
  /** For `undo_log`. Missing when nothing changed. */
  receipt: optionalText,
});

const headline = ({ show, before, after }: UpdatedShow, wanted: Status): Phrase => {
  const params = { title: titleLabel(show), episodes: after.watched.size };
  if (wanted === "paused" || wanted === "dropped") return phrase(`notes.show_${wanted}`, params);
  if (after.rewatch) return phrase(after.watched.size > 0 ? "notes.rewatch_goes_on" : "notes.rewatch_begun", params);
  if (wanted === "rewatching") return phrase("notes.nothing_to_rewatch", params);
  return phrase(before.rewatch ? "notes.rewatch_ended" : "notes.show_watching", params);
};

export const updateShow: Tool<"update_show", typeof input.Type, typeof output.Type> = {
  name: "update_show",
  toolset: "library",
  access: "write",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const query = yield* readTitleQuery("showName", args.showName, { kind: "show", year: args.year });
      const updated = yield* updateStatus({ query, ids: yield* readIds(args) }, args.status);
      const { show, before, after, pending, receipt, notes, failure } = updated;
      return {
        data: {
          ...nameTitle(show),
          status: after.status,
          previousStatus: before.status,
          pending,
          receipt: receipt && receiptName(receipt),
        },
        notes: [headline(updated, args.status), ...notes],
        failure,
      };
    }),
};
