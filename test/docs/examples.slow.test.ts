import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { format } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { VARIABLES } from "../../src/adapters/settings/settings.js";
import { startTvmazeStandIn } from "../../src/testing.js";
import { runCommand, scratchFolder } from "../support/built-server.js";
import { harness } from "../support/harness.js";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const ENTRY_POINTS = {
  "reeltime-mcp": "src/index.ts",
  "reeltime-mcp/domain": "src/domain.ts",
  "reeltime-mcp/testing": "src/testing.ts",
};

const blocks = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(/^```(\w+)\n([\s\S]*?)^```$/gm)].flatMap(([, tag, code]) =>
    tag === language ? code : [],
  );

const scratch = () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
};

const programs = PAGES.flatMap((page) => blocks(page, "ts").map((code, index) => [page, index + 1, code]));

test.each(programs)("%s, program %i, runs and prints what its comments say", async (page, index, code) => {
  for (const variable of Object.values(VARIABLES)) vi.stubEnv(variable, "");
  vi.stubEnv("REELTIME_HOME", scratch());
  const printed = [];
  const log = vi.spyOn(console, "log").mockImplementation((...values) => printed.push(format(...values)));
  const file = resolve(`test/docs/.examples/${process.pid}-${page.replace(/\W/g, "-")}-${index}.ts`);
  onTestFinished(() => {
    log.mockRestore();
    vi.unstubAllEnvs();
    rmSync(file);
  });

  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    code.replace(/"(reeltime-mcp[^"]*)"/g, (_, name) => JSON.stringify(resolve(ENTRY_POINTS[name]))),
  );
  await import(file);
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(printed).toEqual(promised);
});

test("the README's first command shows three plays, and undo takes them back", async () => {
  const [, sentence] = /npx reeltime log "(.+)"/.exec(blocks("README.md", "sh")[0]);
  const env = { REELTIME_HOME: scratch() };
  const { code, stdout } = await runCommand(["log", sentence], env);
  expect([code, stdout.match(/Breaking Bad +S1E\d$/gm).length]).toEqual([0, 3]);
  expect(JSON.parse((await runCommand(["undo", "--json"], env)).stdout).data.removed.episodes).toBe(3);
});

test("by default the README's first command looks the show up, and succeeds where it cannot", async () => {
  const [, sentence] = /npx reeltime log "(.+)"/.exec(blocks("README.md", "sh")[0]);
  const tvmaze = await startTvmazeStandIn();
  const env = { REELTIME_OPEN_CATALOGUES: "", TVMAZE_BASE_URL: tvmaze.url, WIKIDATA_BASE_URL: tvmaze.url };
  const log = async () =>
    JSON.parse((await runCommand(["log", sentence, "--json"], { ...env, REELTIME_HOME: scratch() })).stdout);
  expect((await log().finally(tvmaze.close)).data.logged[0]).toMatchObject({ year: 2008, episodeTitle: "Pilot" });
  expect(await log()).toMatchObject({ success: true, data: { added: { episodes: 3 } } });
});

test("the importing page's commands preview, import and export", async () => {
  const home = scratch();
  writeFileSync(join(home, "NetflixViewingHistory.csv"), 'Title,Date\n"Heat","25/04/2024"\n');
  const results = [];
  for (const line of blocks("docs/importing.md", "sh")[0].trim().split("\n")) {
    const args = line
      .split(" ")
      .slice(1)
      .map((word) => (word.endsWith(".csv") ? join(home, word) : word));
    results.push(JSON.parse((await runCommand([...args, "--json"], { REELTIME_HOME: home })).stdout).data);
  }
  expect(results).toMatchObject([{ added: 0 }, { added: 1 }, { plays: 1 }]);
});

test("the time page's requests get the replies that it shows", async () => {
  const h = await harness({ trakt: false, settings: { timezone: "America/New_York" } });
  const examples = blocks("docs/time.md", "json").map((text) => JSON.parse(text));
  expect(examples.length).toBeGreaterThanOrEqual(6);
  for (let index = 0; index < examples.length; index += 2) {
    const [request, { metadata, ...shown }] = examples.slice(index);
    expect((await h.call(request.operation ? "TIME_CALCULATOR" : "GET_TIME", request)).body).toMatchObject(shown);
  }
});

test("every `reeltime call` in the manual succeeds against the stand-ins", async () => {
  const h = await harness({ tmdb: true });
  const calls = PAGES.flatMap((page) => blocks(page, "sh")).flatMap((code) => [
    ...code.matchAll(/^reeltime call (\S+) '(.+)'$/gm),
  ]);
  expect(calls.length).toBeGreaterThan(5);
  for (const [line, tool, args] of calls) expect((await h.call(tool, JSON.parse(args))).isError, line).toBe(false);
});

test("the client configurations are JSON that names the built executable", () => {
  const servers = ["README.md", "docs/trakt.md"]
    .flatMap((page) => blocks(page, "json"))
    .map((text) => Object.values(JSON.parse(text))[0].reeltime);
  const { bin } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(servers.map(({ args }) => args[0])).toEqual(Array(3).fill(`/path/to/reeltime/${bin.reeltime}`));
});

test("the settings page names every setting, and the README every page", () => {
  const [settings, readme] = ["docs/settings.md", "README.md"].map((page) => readFileSync(page, "utf8"));
  expect(
    Object.entries(VARIABLES)
      .flat()
      .filter((name) => !settings.includes(`\`${name}\``)),
  ).toEqual([]);
  expect(PAGES.slice(1).filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});

test("every link within the manual leads to a page and a heading that exist", () => {
  const anchorsOf = (page) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      target: path === "" ? page : join(dirname(page), path),
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(30);
  expect(
    links.filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor))),
  ).toEqual([]);
});
