import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { buildSync } from "esbuild";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { harness, lines } from "../support/harness.js";

const HOSTILE = `<img src=x onerror="document.body.dataset.ran=1">'&amp;`;
const host = buildSync({ entryPoints: ["test/browser/host.ts"], bundle: true, write: false }).outputFiles[0].text;
let browser: Browser;

beforeAll(async () => {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("These tests need chromium on the path, or a browser named in CHROMIUM.");
  browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-quic"] });
});
afterAll(() => browser?.close());

/** Calls the tool as a model would, and shows its page as a host would. */
const show = async (h, name, args = {}, { width = 760, theme = "light", locale = "en-US" } = {}) => {
  const { _meta } = (await h.client.listTools()).tools.find((tool) => tool.name === name);
  const [{ text: html }] = (await h.client.readResource({ uri: _meta.ui.resourceUri })).contents;
  const result = await h.client.callTool({ name, arguments: args });

  const tab = await browser.newPage({ viewport: { width, height: 200 } });
  const [calls, faults] = [[], []];
  tab.on("request", (request) => faults.push(request.url()));
  tab.on("pageerror", (error) => faults.push(error.message));
  onTestFinished(async () => {
    await tab.close();
    expect(faults).toEqual([]);
  });
  await tab.exposeFunction("callServer", (params) => {
    if (params.name !== "draw_page") calls.push(params.name);
    return h.client.callTool(params);
  });
  await tab.addScriptTag({ content: host });
  await tab.evaluate((given) => window.show(given), { html, args, result, hostContext: { theme, locale } });
  const frame = tab.frameLocator("iframe");
  await frame.locator("#page > *").first().waitFor();
  const text = () => frame.locator("body").innerText();
  const undone = () => frame.getByRole("heading", { name: "Undone" }).waitFor();
  return { tab, frame, calls, text, undone, button: (label) => frame.getByRole("button", { name: label }) };
};

describe("the receipt", () => {
  test("is undone once by a double click, and leaves an earlier log alone", async () => {
    const h = await harness();
    await h.data("log_watch", { movieName: "Heat", watchedAt: "2024-05-01" });
    const { tab, button, calls, text, undone } = await show(h, "log_text", {
      text: "watched Severance S1E1-2 yesterday",
    });
    expect(await text()).toMatch(/Logged\s+Severance \(2022\)\s+S1E1.*Jan 14, 2025/s);
    await button("Undo").dblclick();
    await undone();
    expect([calls, lines(h.trakt.plays())]).toEqual([["undo_log"], ["Heat 2024-05-01T00:00"]]);
    await expect.poll(() => tab.evaluate(() => window.modelContext)).toContain("Took back Severance");
  });

  test("asks its question, logs the answer once on a double click, and then offers the undo", async () => {
    const h = await harness();
    const { button, calls, undone } = await show(h, "log_watch", { title: "Dune", watchedAt: "yesterday" });
    await button("Dune (1984)").dblclick();
    await button("Undo").waitFor();
    expect([calls, h.trakt.plays()]).toMatchObject([
      ["log_watch"],
      [{ year: 1984, watchedAt: "2025-01-14T00:00:00.000Z" }],
    ]);
    await button("Undo").click();
    await undone();
    expect(h.trakt.plays()).toEqual([]);
  });

  test("settles a name of a list, and confirms a preview", async () => {
    const h = await harness();
    const list = await show(h, "bulk_log", { type: "movies", movieNames: ["Alien", "Dune"] });
    await list.button("Dune (2021)").click();
    await list.button("✓").waitFor();
    const whole = await show(h, "log_watch", { movieName: "Heat", preview: true });
    await whole.button("Log it").click();
    await whole.button("Undo").waitFor();
    expect(
      h.trakt
        .plays()
        .map(({ year }) => year)
        .sort(),
    ).toEqual([1979, 1995, 2021]);
  });

  test("undoes a list together with the answers given to it", async () => {
    const h = await harness();
    const { button, undone } = await show(h, "bulk_log", { type: "movies", movieNames: ["Alien", "Dune"] });
    await button("Dune (2021)").click();
    await button("✓").waitFor();
    expect(h.trakt.plays()).toHaveLength(2);
    await button("Undo").click();
    await undone();
    expect(h.trakt.plays()).toEqual([]);
  });

  test("answers the question on a play that was saved with no account", async () => {
    const h = await harness({ trakt: false, settings: { openCatalogues: true } });
    const { button } = await show(h, "log_watch", { movieName: "Dune" });
    await button("Dune (1984)").click();
    await button("✓").waitFor();
    expect((await h.data("get_history")).plays).toMatchObject([{ title: "Dune", year: 1984 }]);
  });

  test("gives the reason when nothing was logged", async () => {
    const { text, frame } = await show(await harness(), "log_watch", { movieName: "Heat", watchedAt: "yesteday" });
    expect(await text()).toMatch(/Nothing was logged.*yesteday/s);
    expect(await frame.getByRole("button").count()).toBe(0);
  });
});

describe("up next", () => {
  test("logs the episode shown once, by keyboard", async () => {
    const h = await harness();
    await h.data("log_text", { text: "watched Severance S1E1-2 on 2025-01-01" });
    const { tab, button, calls } = await show(h, "up_next");
    for (const key of ["Tab", "Enter", "Enter"]) await tab.keyboard.press(key);
    await button("Logged").waitFor();
    await tab.keyboard.press("Enter");
    expect([calls, lines(h.trakt.plays())[2], h.trakt.plays().length]).toEqual([
      ["log_watch"],
      "Severance S1E3 2025-01-15T12:00",
      3,
    ]);
  });

  test("keeps the play and says why when Trakt is down", async () => {
    const h = await harness();
    await h.data("log_text", { text: "watched Severance S1E1 on 2025-01-01" });
    const { button, text } = await show(h, "up_next");
    h.trakt.switches.down = true;
    await button("Watched").click();
    await button("Logged").waitFor();
    expect(await text()).toMatch(/S1E2.*Trakt/s);
  });

  test("has no button in read-only mode", async () => {
    const h = await harness();
    await h.data("log_text", { text: "watched Severance S1E1 on 2025-01-01" });
    await h.restart({ settings: { readOnly: true } });
    const { frame, text } = await show(h, "up_next");
    expect([await text(), await frame.getByRole("button").count()]).toEqual([expect.stringContaining("S1E2"), 0]);
  });
});

test("a title that holds HTML stays text on every page", async () => {
  const h = await harness({ trakt: false });
  const calls = [["log_watch", { showName: HOSTILE, season: 1, episode: 1 }], ["up_next"], ["summarize_history"]];
  for (const [name, args] of calls) {
    const { frame, text } = await show(h, name, args);
    expect(await text()).toContain(HOSTILE);
    expect(await frame.locator("img, [data-ran]").count()).toBe(0);
  }
});

test("a page follows the host's language, and its theme when that changes", async () => {
  const { tab, frame, text } = await show(await harness(), "log_watch", { movieName: "Heat" }, { locale: "ja-JP" });
  const colour = () => frame.locator(".card").evaluate((card) => getComputedStyle(card).backgroundColor);
  expect([await text(), await colour()]).toEqual([expect.stringContaining("取り消す"), "rgb(255, 252, 247)"]);
  await tab.evaluate(() => window.bridge.setHostContext({ theme: "dark" }));
  await expect.poll(colour).toBe("rgb(28, 21, 30)");
});

// With SCREENSHOTS set to a folder, each of these is saved there to be looked at.
test.each([
  ["full", 760, "light"],
  ["full", 340, "dark"],
  ["empty", 340, "light"],
  ["empty", 760, "dark"],
])("each page fits its frame when %s, at %i pixels, in %s", async (state, width, theme) => {
  const h = await harness();
  const watches = ["Breaking Bad S1E1-5 on 2024-03-02", "Severance S1E1-4 on 2024-07-09", "Heat on 2024-11-20"];
  if (state === "full") for (const watch of watches) await h.data("log_text", { text: `watched ${watch}` });
  const text = state === "full" ? "watched Sherlock S1E1-2 last night" : "watched Dune last night";
  for (const [name, args] of [["summarize_history", { period: "2024" }], ["up_next"], ["log_text", { text }]]) {
    const { tab, frame } = await show(h, name, args, { width, theme });
    const overflow = () =>
      frame
        .locator("html")
        .evaluate((root) => [root.scrollWidth > root.clientWidth, root.scrollHeight > root.clientHeight]);
    await expect.poll(overflow, { timeout: 10_000 }).toEqual([false, false]);
    const folder = process.env.SCREENSHOTS;
    if (!folder) continue;
    // A sandboxed frame is painted only as far as the window reaches.
    await tab.setViewportSize({ width, height: await tab.evaluate(() => document.documentElement.scrollHeight) });
    await tab.screenshot({ path: join(folder, `${name}-${state}-${width}-${theme}.png`) });
  }
});
