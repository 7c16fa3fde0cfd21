import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, executable } from "../support/built-server.js";
import { harness } from "../support/harness.js";

// The pages themselves are driven in a browser, by `npm run test:pages`.

test("the summary, up next and the logging tools each name a page that loads nothing from outside", async () => {
  const { client } = await harness({ trakt: false });
  const paged = (await client.listTools()).tools.filter(({ _meta }) => _meta?.ui);
  expect(paged.map(({ name }) => name).sort()).toEqual([
    "bulk_log",
    "log_text",
    "log_watch",
    "summarize_history",
    "up_next",
  ]);
  for (const { _meta } of paged) {
    const [{ mimeType, text }] = (await client.readResource({ uri: _meta.ui.resourceUri })).contents;
    expect(mimeType).toBe("text/html;profile=mcp-app");
    expect(text).toContain("default-src 'none'");
    expect(text).not.toMatch(/https?:|\bsrc=|@import/);
  }
});

/** The words on the page of a call, as a host in this locale shows them. */
const drawn = async (h, name, args = {}, locale = "en-US") => {
  const page = name === "up_next" ? "up-next" : "receipt";
  const reply = JSON.stringify((await h.call(name, args)).body);
  const { markup } = await h.data("draw_page", { page, reply, args, locale });
  return markup
    .replace(/<[^>]*>/g, " ")
    .replace(/ +/g, " ")
    .trim();
};

test.each([true, false])("a page speaks to the person, in the host's language (Trakt: %s)", async (trakt) => {
  const h = await harness({ trakt, settings: { openCatalogues: !trakt } });
  const calls = [
    ["up_next"],
    ["log_watch", { movieName: "Heat", preview: true }],
    ["log_watch", { movieName: "Heat" }],
    ["log_watch", { movieName: "Heat" }],
    ["log_watch", { movieName: "Dune" }],
    ["log_watch", { showName: "Dark", season: 1, episode: 1 }],
    ["up_next"],
  ];
  for (const [name, args] of calls) {
    const words = await drawn(h, name, args, "ja-JP");
    expect(words).toMatch(/\p{Script=Hiragana}|\p{Script=Katakana}/u);
    expect(words).not.toMatch(/\b(the|is|to)\b|\w_\w|Trakt/);
  }
});

test("a receipt shows what was said of the viewing, what was skipped, and what Trakt lacks", async () => {
  const h = await harness();
  const args = { showName: "Dark", season: 1, episode: 1, rating: 9, with: ["Ann", "Bo"], where: "home", note: "Grim" };
  expect(await drawn(h, "log_watch", args)).toBe(
    "Logged Dark (2017) S1E1 · Secrets ★ 9/10 · With Ann and Bo · home Grim Jan 15, 2025 Undo",
  );
  h.trakt.failNext(503, { method: "POST", times: 99 });
  expect(await drawn(h, "log_text", { text: "watched Dark S1E1-S2E8" })).toMatch(
    /And 5 plays more\. Skipped 1 play that .* not on Trakt yet\. Undo$/,
  );
});

test("a receipt names the titles that were kept as typed, and no others", async () => {
  const h = await harness({ trakt: false, settings: { openCatalogues: true } });
  expect(await drawn(h, "bulk_log", { type: "movies", movieNames: ["Alien", "Our Wedding Video"] })).toMatch(
    /Alien \(1979\).* Kept as typed, with no match from a catalogue: Our Wedding Video\. Undo$/,
  );
});

test("a list's preview offers no answer that would log nothing", async () => {
  const args = { type: "movies", movieNames: ["Alien", "Dune"], preview: true };
  expect(await drawn(await harness(), "bulk_log", args)).toMatch(/Log it Several titles are called “Dune”[^.]*\.$/);
});

test("a reply that no tool gave is refused, and not drawn", async () => {
  const h = await harness({ trakt: false });
  const { body } = await h.call("draw_page", { page: "receipt", reply: '{"data":7}', args: {} });
  expect(body.error).toMatchObject({ code: "VALIDATION_ERROR", details: { reason: "page_unreadable" } });
});

test("a client that shows pages is told of them, and of a drawing tool that is not for its model", async () => {
  const client = new Client(
    { name: "host", version: "1" },
    { capabilities: { extensions: { "io.modelcontextprotocol/ui": {} } } },
  );
  const env = cleanEnvironment({});
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [executable()], env }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.at(-1)).toMatchObject({
    name: "draw_page",
    _meta: { ui: { visibility: ["app"] } },
  });
  expect((await client.listResources()).resources.filter(({ uri }) => uri.startsWith("ui://"))).toHaveLength(3);
});
