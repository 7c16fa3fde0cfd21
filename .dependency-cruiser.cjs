// Who may import whom. A request flows one way: edge, tool, pure plan, service, adapter.

const ROOTS = "^src/(domain|index|app|client|commands|serve-http|main)\\.ts$";
const HARNESS = "^src/(testing\\.ts$|harness/)";
const STAND_INS = "^src/adapters/stand-ins/";
const DOORS = "^src/(mcp|adapters/cli|adapters/rest)/";

const packages = (...names) => `node_modules/(@types/)?(${names.join("|")})/`;
const EFFECT = packages("effect");
const EFFECT_DATA = "node_modules/effect/dist/[a-z]+/(Data|Either|Option|Schema)\\.";

const forbid = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

// Each folder of src/services may import only those before it, so no two can import each other.
const SERVICES = [
  "ports",
  "call",
  "sync",
  "titles",
  "account",
  "diary",
  "watch-next",
  "report",
  "calculator",
  "doctor",
  "tools",
];

const serviceLayers = SERVICES.map((folder, index) =>
  forbid(
    "services-in-layers",
    `src/services/${folder} may import only the folders listed before it in .dependency-cruiser.cjs.`,
    { path: `^src/services/${folder}/` },
    { path: "^src/services/[^/]+/", pathNot: `^src/services/(${SERVICES.slice(0, index + 1).join("|")})/` },
  ),
);

module.exports = {
  forbidden: [
    forbid("no-cycles", "No module may lead back to itself.", {}, { circular: true }),
    forbid("resolvable", "An import that cannot be followed cannot be checked.", {}, { couldNotResolve: true }),
    forbid(
      "declared-packages",
      "The source may use only what users install with it.",
      {},
      { dependencyTypes: ["npm-dev", "npm-no-pkg", "npm-unknown"], pathNot: "node_modules/@types/" },
    ),
    forbid("only-source", "Tests, benchmarks and scripts do not ship.", {}, { path: "^(test|bench|scripts)/" }),
    forbid(
      "deep-effect-imports",
      "The barrel loads all of Effect.",
      {},
      { path: "node_modules/effect/dist/[a-z]+/index\\." },
    ),
    forbid(
      "platform-loads-late",
      "The platform is slow to load, so only the first request and the HTTP server may load it.",
      { pathNot: "^src/(adapters/(remote/node-client\\.ts|http/|rest/)|mcp/http\\.ts)" },
      {
        path: [packages("@effect", "undici"), "/remote/node-client\\.ts$"],
        dependencyTypesNot: ["type-only", "dynamic-import"],
      },
    ),
    forbid(
      "pure-domain",
      "The domain knows no service, no adapter and nothing of Node.",
      { path: "^src/domain/" },
      { pathNot: ["^src/domain/", "^locales/en/", packages("luxon", "fastest-levenshtein"), EFFECT] },
    ),
    forbid(
      "domain-holds-no-prose",
      "The domain may check its keys against the English texts, but never loads them.",
      { path: "^src/domain/" },
      { path: "^locales/", dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "domain-runs-no-effects",
      "Beyond its data modules, the domain may use only Effect's types.",
      { path: "^src/domain/" },
      { path: EFFECT, pathNot: EFFECT_DATA, dependencyTypesNot: ["type-only"] },
    ),
    forbid(
      "services-use-tags",
      "Services reach the outside only through tags.",
      { path: "^src/services/" },
      { pathNot: ["^src/(domain|services)/", EFFECT] },
    ),
    ...serviceLayers,
    forbid(
      "tools-stand-alone",
      "Only the registry imports a tool. What tools share belongs in a workflow or an arguments.ts.",
      { path: "^src/services/", pathNot: "^src/services/tools/registry\\.ts$" },
      { path: "^src/services/tools/[^/]+/", pathNot: "/arguments\\.ts$" },
    ),
    forbid(
      "back-ends-stay-behind",
      "An adapter for a service or for storage knows no tool, no edge and no other such adapter.",
      { path: "^src/adapters/(trakt|tmdb|tvmaze|wikidata|jellyfin|plex|sqlite|files)/" },
      { path: "^src/(services/tools|mcp|adapters)/", pathNot: "^src/adapters/($1|remote)/" },
    ),
    forbid(
      "doors-use-the-edge",
      "MCP, the command line and REST go through the edge, never straight to a back end.",
      { path: DOORS },
      { path: "^src/adapters/(trakt|tmdb|tvmaze|wikidata|jellyfin|plex|sqlite|files)/" },
    ),
    forbid(
      "doors-stay-apart",
      "MCP, the command line and REST never import each other, and nothing behind them imports them.",
      { path: "^src/(mcp|adapters/[^/]+)/" },
      { path: DOORS, pathNot: "^src/$1/" },
    ),
    forbid(
      "roots-compose",
      "Only a composition root or the harness imports a composition root.",
      { pathNot: [ROOTS, HARNESS] },
      { path: ROOTS },
    ),
    forbid(
      "testing-stays-out",
      "Only the executable imports the harness, for its demo.",
      { pathNot: ["^src/(main|commands)\\.ts$", HARNESS, STAND_INS] },
      { path: [HARNESS, STAND_INS] },
    ),
    forbid(
      "sdk-in-one-place",
      "Moving to another line of the MCP SDK must stay a small change.",
      { pathNot: ["^src/mcp/", HARNESS] },
      { path: packages("@modelcontextprotocol") },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
