// Packs the executable as a bundle for Claude Desktop. It holds no native module, and so needs Node's own SQLite.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { packExtension } from "@anthropic-ai/mcpb";

const { values } = parseArgs({
  options: {
    out: { type: "string", default: "reeltime.mcpb" },
    // A folder that scripts/build.mjs has already written.
    built: { type: "string" },
  },
});

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const [project, listing] = [readJson("package.json"), readJson("server.json")];

// The settings form holds the variables that server.json lists, under these labels.
const LABELS = {
  TRAKT_CLIENT_ID: "Trakt client id",
  TRAKT_CLIENT_SECRET: "Trakt client secret",
  TMDB_API_KEY: "TMDB key",
  REELTIME_OPEN_CATALOGUES: "Open catalogues",
  REELTIME_CONTACT: "Contact for Wikidata",
  JELLYFIN_URL: "Jellyfin address",
  JELLYFIN_TOKEN: "Jellyfin token",
  JELLYFIN_USER: "Jellyfin user",
  PLEX_URL: "Plex address",
  PLEX_TOKEN: "Plex token",
  PLEX_USER: "Plex user",
  REELTIME_HOME: "Data folder",
  REELTIME_TIMEZONE: "Time zone",
  REELTIME_LANG: "Language",
  REELTIME_TOOLSETS: "Toolsets",
  REELTIME_READ_ONLY: "Read only",
};
const TYPES = { boolean: "boolean", filepath: "directory" };

const field = ({ name, description, format, isSecret, choices, placeholder, default: usual }) => ({
  type: TYPES[format] ?? "string",
  title: LABELS[name] ?? name,
  description: [description, choices && `One of: ${choices.join(", ")}.`, placeholder && `For example, ${placeholder}.`]
    .filter(Boolean)
    .join(" "),
  required: false,
  sensitive: isSecret,
  default: format === "boolean" ? usual === "true" : usual,
});

const settings = listing.packages[0].environmentVariables.map((variable) => [variable.name.toLowerCase(), variable]);
const ENTRY = "bin/reeltime.js";
const manifest = {
  manifest_version: "0.3",
  name: "reeltime",
  display_name: listing.title,
  version: project.version,
  description: listing.description,
  author: { name: listing.title },
  license: project.license,
  keywords: project.keywords,
  server: {
    type: "node",
    entry_point: ENTRY,
    mcp_config: {
      command: "node",
      args: [`\${__dirname}/${ENTRY}`],
      env: Object.fromEntries(settings.map(([key, { name }]) => [name, `\${user_config.${key}}`])),
    },
  },
  // Which tools are offered depends on the settings.
  tools_generated: true,
  prompts_generated: true,
  user_config: Object.fromEntries(settings.map(([key, variable]) => [key, field(variable)])),
  compatibility: { platforms: ["darwin", "win32", "linux"], runtimes: { node: ">=22.13.0" } },
  privacy_policies: [
    "https://trakt.tv/privacy",
    "https://www.themoviedb.org/privacy-policy",
    "https://www.tvmaze.com/site/privacy",
    "https://foundation.wikimedia.org/wiki/Policy:Privacy_policy",
  ],
};

const folder = mkdtempSync(join(tmpdir(), "reeltime-bundle-"));
process.once("exit", () => rmSync(folder, { recursive: true, force: true }));

if (values.built)
  cpSync(join(values.built, "bin"), join(folder, "bin"), {
    recursive: true,
    filter: (path) => !path.endsWith(".cache"),
  });
else execFileSync(process.execPath, ["scripts/build.mjs", "--bundle-only", "--out", folder], { stdio: "inherit" });
cpSync("LICENSE", join(folder, "LICENSE"));
writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest, null, 2));
// A code cache suits only the Node that made it.
writeFileSync(join(folder, ".mcpbignore"), "*.cache\n");

// It validates the manifest before it packs.
if (await packExtension({ extensionPath: folder, outputPath: values.out, silent: true }))
  console.log(`Wrote ${values.out}`);
else process.exitCode = 1;
