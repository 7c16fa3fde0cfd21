import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { createTranslator } from "../../src/adapters/edge/translator.js";
import { checkSettings } from "../../src/adapters/settings/check.js";
import { VARIABLES } from "../../src/adapters/settings/settings.js";
import { TOOLSETS } from "../../src/services/ports/configuration.js";
import { TOOLS } from "../../src/services/tools/registry.js";
import { harness } from "../support/harness.js";

const local = (settings) => harness({ trakt: false, tmdb: true, settings });
const listed = async (h) => (await h.client.listTools()).tools.map(({ name }) => name);
const errorOf = ({ body }) => (body.data === null ? body : body.error);

const PROBES = {
  diary: ["get_history", {}],
  library: ["get_watchlist", {}],
  tmdb: ["tmdb-search", { keyword: "Dune", type: "movie" }],
  time: ["GET_TIME", {}],
};

describe("toolsets and read-only mode", () => {
  const expectOffered = async (settings, isOffered, reason) => {
    const h = await local(settings);
    expect(await listed(h)).toEqual(TOOLS.filter(isOffered).map(({ name }) => name));
    for (const { name } of TOOLS.filter((tool) => !isOffered(tool))) {
      expect(errorOf(await h.call(name)), name).toMatchObject({ code: "CONFIG_ERROR", details: { reason } });
    }
    return h;
  };

  it.each(TOOLSETS)("%s alone hides and refuses every other tool", async (toolset) => {
    const h = await expectOffered({ toolsets: [toolset] }, (tool) => tool.toolset === toolset, "toolset_off");
    expect((await h.call(...PROBES[toolset])).isError).toBe(false);
  });

  it.each([true, "ture"])("read-only set to %s hides and refuses every tool that writes", async (readOnly) => {
    const h = await expectOffered({ readOnly }, ({ access }) => access === "read", "read_only");
    expect((await h.call("log_watch", { movieName: "Heat" })).isError).toBe(true);
    expect(await h.data("get_history")).toMatchObject({ total: 0 });
  });
});

describe("reading the environment", () => {
  const plain = (settings) => inspect({ ...settings }, { depth: 5 });

  it.each(["", "  ", `\${user_config.value}`])("counts %j as unset", (value) => {
    const environment = Object.fromEntries(Object.values(VARIABLES).map((variable) => [variable, value]));
    expect(plain(checkSettings({}, { ...environment, LANG: "C" }))).toBe(plain(checkSettings({}, { LANG: "C" })));
  });

  it.each([
    [{ LANG: "ja_JP.UTF-8" }, "ja"],
    [{ LANG: "ja_JP.UTF-8", LC_ALL: "zh_CN.UTF-8" }, "zh-CN"],
    [{ LANG: "ja_JP.UTF-8", REELTIME_LANG: "zh" }, "zh-CN"],
    [{ LANG: "fr_FR.UTF-8" }, "en"],
  ])("speaks the language of %j", (environment, language) =>
    expect(checkSettings({}, environment)).toMatchObject({ language, problems: [] }),
  );

  it("lets a given setting win over its variable", () =>
    expect(checkSettings({ timezone: "Asia/Tokyo" }, { REELTIME_TIMEZONE: "UTC" }).timezone).toBe("Asia/Tokyo"));

  it("never falls back to a real service when its address is mistyped", () => {
    const mistyped = { traktClientId: "id", traktApiBaseUrl: "htp:/x", tmdbApiKey: "key", tmdbBaseUrl: "htp:/x" };
    expect(checkSettings(mistyped, {})).toMatchObject({ trakt: undefined, tmdb: { apiKey: undefined } });
  });
});

it.each([
  [{ timezone: "Mars/Olympus" }, "bad_timezone_setting", ["diary", "library", "time"]],
  [{ batchLimit: 100_001 }, "bad_choice_setting", ["time"]],
  [{ tmdbAllowedBaseUrls: ["nowhere"] }, "bad_address_setting", ["tmdb"]],
  [{ traktClientSecret: "secret" }, "trakt_secret_without_id", ["diary", "library"]],
  [{ toolsets: ["dairy"] }, "bad_choice_setting", TOOLSETS],
  [{ timeZone: "UTC" }, "unknown_setting", TOOLSETS],
  [{ language: "fr" }, undefined, []],
])("%j stops only the tools that depend on it", async (settings, reason, stopped) => {
  const h = await local(settings);
  expect(await listed(h)).toHaveLength(TOOLS.length);
  for (const [toolset, probe] of Object.entries(PROBES)) {
    const error = errorOf(await h.call(...probe));
    if (stopped.includes(toolset)) expect(error, toolset).toMatchObject({ code: "CONFIG_ERROR", details: { reason } });
    else expect(error, toolset).toBeUndefined();
  }
});

it.each([
  { traktClientId: "hunter2 pasted twice" },
  { traktClientSecret: "hunter2" },
  { traktClientId: "hunter2", traktApiBaseUrl: "me:hunter2@127.0.0.1" },
  { tmdbApiKey: "hunter2", tmdbBaseUrl: "127.0.0.1/3?api_key=hunter2" },
  { httpsProxy: "socks4://me:hunter2@127.0.0.1", httpToken: "hunter2" },
])("the secret in %j is never echoed", (given) => {
  const settings = checkSettings(given, {});
  const reports = settings.problems.map(({ error }) => createTranslator("en").report(error));
  expect(reports).toMatchObject([{ code: "CONFIG_ERROR" }]);
  expect(JSON.stringify([reports, settings]) + inspect(settings, { depth: 9 })).not.toContain("hunter2");
});
