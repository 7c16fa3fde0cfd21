import { expect, it } from "vitest";
import { bareClient } from "./bare-client.js";

const row = (id) => ({ id, watched_at: "2024-01-01T00:00:00.000Z", movie: { title: "Heat", ids: { trakt: 1 } } });

it.each([
  ["follows the page count past a short and an empty page", [[1, 2], [3], [], [4]], 4, [1, 2, 3, 4], 4],
  ["takes a page count of 0 for an empty list", [], 0, [], 1],
  [
    "gives a row that two pages repeat once",
    [
      [1, 2],
      [2, 3],
    ],
    2,
    [1, 2, 3],
    2,
  ],
  ["without headers, stops at an empty page", [[1, 2], [3]], undefined, [1, 2, 3], 3],
  ["without headers, stops at a page with nothing new", Array(9).fill([1, 2]), undefined, [1, 2], 2],
  ["keeps ids past 32 bits", [[2 ** 40 + 1]], 1, [2 ** 40 + 1], 1],
])("reading history %s", async (_, pages, pageCount, ids, requestCount) => {
  const { run, account, requests } = await bareClient(({ query }) => ({
    status: 200,
    headers: pageCount === undefined ? {} : { "x-pagination-page-count": String(pageCount), "x-pagination-limit": "2" },
    body: (pages[query.page - 1] ?? []).map(row),
  }));
  expect((await run(account.history({}))).map(({ historyId }) => historyId)).toEqual(ids);
  expect(requests.map(({ query }) => query.limit)).toEqual(Array(requestCount).fill("250"));
});

it("fails rather than give part of a history", async () => {
  const { run, account } = await bareClient(({ query }) =>
    query.page === "1" ? { status: 200, headers: { "x-pagination-page-count": "2" }, body: [row(1)] } : { status: 423 },
  );
  await expect(run(account.history({}))).rejects.toMatchObject({ name: expect.stringContaining("TraktError") });
});
