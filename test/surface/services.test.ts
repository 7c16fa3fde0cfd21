import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { DiaryStore, Trakt } from "../../src/index.js";
import { harness } from "../support/harness.js";

test("the services keep the released methods that no tool calls", async () => {
  const h = await harness();
  for (const watchedAt of ["2024-06-01", "2024-01-01"]) await h.data("log_watch", { movieName: "Heat", watchedAt });
  const program = Effect.gen(function* () {
    const [id, times] = yield* (yield* DiaryStore).read(({ account, plays }) => [account.id, plays.times({})]);
    return [times, yield* (yield* Trakt).as(id).countPlays(Date.UTC(2024, 2))];
  });
  expect(await h.run(program)).toEqual([[Date.UTC(2024, 0), Date.UTC(2024, 5)], 1]);
});
