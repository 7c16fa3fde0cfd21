import { expect, it } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { harness } from "../../support/harness.js";

it.each(["jellyfin", "plex"])(
  "reads 20,000 plays of %s by the page, and then nothing new in four requests",
  async (source) => {
    const shows = Array.from({ length: 125 }, (_, at) => sampleShow({ title: `Show ${at}`, seasons: [160] }));
    const h = await harness({ [source]: true, trakt: false, catalogue: { movies: [], shows } });
    const server = h[source];
    const pull = () => h.data("pull_history", { confirm: true });
    for (let at = 0; at < 20_000; at++) {
      const { title } = shows[at % 125];
      server.play({ title, season: 1, episode: 1 + Math.floor(at / 125), at: h.clock.now() - at * 1_200_000 });
    }
    expect(await pull()).toMatchObject({ added: 20_000 });
    expect(server.requests.length).toBe(1 + 40 + 2);
    server.clearRequests();
    expect(await pull()).toMatchObject({ added: 0 });
    expect(server.requests.length).toBeLessThanOrEqual(4);
  },
);
