import { expect, it } from "vitest";
import { checkSettings } from "../../../src/adapters/settings/check.js";
import { withPerCall } from "../../../src/services/call/call.js";
import { tryTrakt } from "../../../src/services/call/session.js";
import { checkStamps } from "../../../src/services/sync/copy.js";
import { sampleMovie, sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";

const STAMPS = { path: "/sync/last_activities" };
const gaps = ({ requests }) => requests.slice(1).map(({ at }, index) => at - requests[index].at);

it("an episode that was released before it airs can be logged, and the next cannot", async () => {
  const h = await harness();
  const episodes = [{ releasedEarly: "2025-01-10" }, {}];
  h.trakt.addTitles({ shows: [sampleShow({ title: "Early Bird", seasons: [{ premiere: "2025-01-17", episodes }] })] });
  const log = async (episode) => (await h.call("log_watch", { showName: "Early Bird", season: 1, episode })).body;
  expect([(await log(1)).success, (await log(2)).success]).toEqual([true, false]);
});

it("a name with search syntax in it is escaped, and found at the first try", async () => {
  const h = await harness();
  h.trakt.switches.searchSyntax = true;
  const title = "Night/Day: Part-Time (Again)!";
  h.trakt.addTitles({ movies: [sampleMovie({ title })] });
  await h.data("log_watch", { movieName: title });
  const queries = h.trakt.requests.flatMap(({ query }) => query.query ?? []);
  expect(queries).toEqual(Array(2).fill(String.raw`Night\/Day\: Part\-Time \(Again\)\!`));
});

it.each([
  ["https://apiz.trakt.tv", "https://auth.trakt.tv"],
  ["https://api.trakt.tv/", "https://auth.trakt.tv"],
  ["http://127.0.0.1:9", "http://127.0.0.1:9"],
])("with the API at %s, OAuth is at %s", (traktApiBaseUrl, authBaseUrl) => {
  expect(checkSettings({ traktClientId: "id", traktApiBaseUrl }, {}, "UTC").trakt).toMatchObject({ authBaseUrl });
});

it("a 429 holds back the next process too, which answers from the copy", async () => {
  const h = await harness();
  h.trakt.failNext({ status: 429, headers: { "retry-after": "120" } }, STAMPS);
  await h.data("get_history");
  await h.restart();
  expect(await h.data("get_history")).toMatchObject({ complete: false, incompleteReason: "rate_limited" });
  expect(h.trakt.requests).toHaveLength(1);
  h.clock.advance("2 minutes");
  expect((await h.data("get_history")).complete).toBe(true);
});

it.each([502, 503, 504])(
  "after a %i, work with no deadline waits 30 s, and a call gives up at once",
  async (status) => {
    const h = await harness();
    h.trakt.failNext({ status }, { ...STAMPS, times: 2 });
    await h.run(withPerCall(tryTrakt(checkStamps)));
    expect(gaps(h.trakt)).toEqual([30_000, 30_000]);

    h.trakt.clearRequests();
    h.trakt.failNext({ status }, { ...STAMPS, times: 3 });
    expect((await h.data("get_history")).incompleteReason).toBe("trakt_unavailable");
    expect(gaps(h.trakt)).toEqual([200]);
  },
);

it("a revoked login says that a free account's second app ends its first", async () => {
  const h = await harness();
  h.trakt.revokeTokens();
  expect((await h.call("get_history")).body.error.suggestions.join()).toContain("one community app");
});
