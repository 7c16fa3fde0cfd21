import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { RECEIPT_KINDS } from "../../../domain/diary/revision.js";
import { readPaging } from "../../../domain/watch-next/paging.js";
import { toWallClock } from "../../../domain/zones/wall-clock.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { readDiary } from "../../call/call.js";
import { receiptName } from "../../diary/commit.js";
import { describeChange } from "../../diary/receipt-view.js";
import { Texts } from "../../ports/texts.js";
import { optionalNumber } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({ limit: optionalNumber, page: optionalNumber });

const output = Schema.Struct({
  changes: Schema.Array(
    Schema.Struct({
      receipt: Schema.String,
      kind: Schema.Literal(...RECEIPT_KINDS),
      /** An ISO instant. */
      time: Schema.String,
      /** The same on the user's clock, as in `2025-01-15 21:30`. */
      localTime: Schema.String,
      description: Schema.String,
      undone: Schema.Boolean,
    }),
  ),
  hasMore: Schema.Boolean,
});

export const getChanges: Tool<"get_changes", typeof input.Type, typeof output.Type> = {
  name: "get_changes",
  toolset: "diary",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const { limit, page } = yield* readPaging(args, { usual: 20, most: 250 });
      const [texts, { zone }] = [yield* Texts, yield* userViewpoint()];
      const data = yield* readDiary((tables) => {
        const receipts = tables.receipts.list({ limit: limit + 1, offset: (page - 1) * limit });
        const changes = receipts.slice(0, limit).map((receipt) => ({
          receipt: receiptName(receipt),
          kind: receipt.kind,
          time: new Date(receipt.createdAt).toISOString(),
          localTime: new Date(toWallClock(receipt.createdAt, zone)).toISOString().slice(0, 16).replace("T", " "),
          description: describeChange(tables, receipt, texts),
          undone: receipt.undoneAt !== undefined,
        }));
        return { changes, hasMore: receipts.length > limit };
      });
      return { data };
    }),
};
