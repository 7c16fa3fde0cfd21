import { describe, expect, it } from "vitest";
import { PROMPTS } from "../../src/mcp/prompts.js";
import { LANGUAGES } from "../../src/services/ports/configuration.js";
import { harness } from "../support/harness.js";

const read = async (h, uri) => JSON.parse((await h.client.readResource({ uri })).contents[0].text);
const prompted = async (h, name, args) =>
  (await h.client.getPrompt({ name, arguments: args })).messages[0].content.text;
const offered = async ({ client }) =>
  [...(await client.listResources()).resources, ...(await client.listPrompts()).prompts].map(({ name }) => name);

describe("resources", () => {
  it("show the diary as it stands", async () => {
    const h = await harness();
    expect((await read(h, "reeltime://history/recent")).data.plays).toEqual([]);
    await h.data("log_text", { text: "watched Breaking Bad S1E1-2 yesterday" });
    await h.data("update_watchlist", { action: "add", titles: ["Dune (2021)"] });

    expect((await read(h, "reeltime://history/recent")).data.total).toBe(2);
    expect((await read(h, "reeltime://up-next")).data.shows).toMatchObject([{ next: { season: 1, episode: 3 } }]);
    const watchlist = await read(h, "reeltime://watchlist");
    expect(watchlist).toEqual((await h.call("get_watchlist")).body);
    expect(JSON.stringify(watchlist.data)).toContain("Dune");
  });

  it("give the diary's own copy while Trakt is down, and say so", async () => {
    const h = await harness();
    await h.data("log_text", { text: "watched Dune (2021) yesterday" });
    await h.data("get_history");
    h.trakt.switches.down = true;
    expect((await read(h, "reeltime://history/recent")).data).toMatchObject({ total: 1, complete: false });
  });

  it("fail with the tool's error when it has nothing to give", async () => {
    const h = await harness({ trakt: false, settings: { timezone: "Mars/Olympus" } });
    await expect(read(h, "reeltime://history/recent")).rejects.toMatchObject({
      message: expect.stringContaining("REELTIME_TIMEZONE"),
      data: { error: { code: "CONFIG_ERROR" } },
    });
  });
});

describe("prompts", () => {
  it.each(LANGUAGES)("name the tools to call, and carry each argument as plain text, in %s", async (language) => {
    const h = await harness({ trakt: false, settings: { language } });
    for (const { name, args, tools } of PROMPTS) {
      const bare = await prompted(h, name);
      for (const tool of tools) expect(bare).toContain(tool);
      for (const argument of args) {
        expect(await prompted(h, name, { [argument]: " " })).toBe(bare);
        expect((await prompted(h, name, { [argument]: "$t(x) {{value}}" })).slice(bare.length)).toContain(
          "$t(x) {{value}}",
        );
      }
    }
  });

  it("refuse an unknown argument", async () =>
    expect(prompted(await harness({ trakt: false }), "year_in_review", { yaer: "2024" })).rejects.toMatchObject({
      code: -32_602,
      message: expect.stringContaining('"yaer"'),
    }));
});

it.each([
  [{ readOnly: true }, ["recent_history", "watchlist", "up_next", "pick_tonight", "year_in_review"]],
  [{ toolsets: ["diary"] }, ["recent_history", "year_in_review"]],
  [{ toolsets: ["library"] }, ["watchlist", "up_next", "pick_tonight"]],
])("with %j, offers %j", async (settings, names) =>
  expect(await offered(await harness({ trakt: false, settings }))).toEqual(names),
);

it("refuses what is hidden with its toolset", async () => {
  const h = await harness({ trakt: false, settings: { toolsets: ["time"] } });
  expect(await offered(h)).toEqual([]);
  await expect(read(h, "reeltime://watchlist")).rejects.toMatchObject({ code: -32_002 });
  await expect(prompted(h, "pick_tonight")).rejects.toMatchObject({ code: -32_602 });
});
