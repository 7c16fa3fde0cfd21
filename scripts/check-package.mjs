// Installs the package as a stranger would, outside the checkout, and uses it. The git URL holds only what is committed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const SHIPPED =
  /^(package\.json|README\.md|LICENSE|dist\/bin\/[\w-]+\.(c?js|json)|dist\/src\/[\w/-]+\.(js|d\.ts)|dist\/locales\/[\w/-]+\.json)$/;
const TSC = resolve("node_modules/typescript/bin/tsc");
const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const scratch = mkdtempSync(join(tmpdir(), "reeltime-package-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

const run = (command, args, options) => {
  try {
    return execFileSync(command, args, { encoding: "utf8", stdio: "pipe", ...options });
  } catch (error) {
    throw new Error(`${command} ${args.join(" ")} failed:\n${error.stdout}${error.stderr}`);
  }
};

// On Windows npm and npx are batch files, which only a shell can start. `npm run` says where their scripts are.
assert.ok(process.env.npm_execpath, "Run this with npm run check:package.");
const runNpm = (program, args, options) =>
  run(process.execPath, [join(dirname(process.env.npm_execpath), `${program}-cli.js`), ...args], options);

/** No setting is inherited, so no real diary or service is in reach. */
const ownHome = (name) => ({
  PATH: process.env.PATH,
  // What Windows needs in order to start a package's executable.
  ComSpec: process.env.ComSpec,
  PATHEXT: process.env.PATHEXT,
  LANG: "C.UTF-8",
  REELTIME_OPEN_CATALOGUES: "false",
  REELTIME_HOME: join(scratch, `${name}-home`),
});

const logsAWatch = (name, cwd) => {
  // Offline and with an empty cache, npx can only find the executable that is already here.
  const npx = ["--offline", "--cache", join(scratch, "npx"), "reeltime"];
  const reeltime = (...args) => JSON.parse(runNpm("npx", [...npx, ...args, "--json"], { cwd, env: ownHome(name) }));
  assert.equal(reeltime("log", "watched Dune (2021) yesterday").data.added.movies, 1);
  assert.equal(reeltime("history").data.plays[0].title, "Dune");
  console.log(`${name}: npx reeltime logs a watch`);
};

const worksInstalled = (name, source) => {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const nodeTypes = `@types/node@${devDependencies["@types/node"]}`;
  runNpm("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source, nodeTypes], { cwd });
  logsAWatch(name, cwd);

  copyFileSync("test/fixtures/consumer.ts", join(cwd, "consumer.ts"));
  const compile = [TSC, "consumer.ts", "--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  for (const skipLibCheck of ["true", "false"]) {
    run(process.execPath, [...compile, "--skipLibCheck", skipLibCheck], { cwd });
  }
  run(process.execPath, ["consumer.js"], { cwd, env: ownHome(`${name}-library`) });
  console.log(`${name}: the three entry points type-check and run`);
};

assert.doesNotMatch(readFileSync("package-lock.json", "utf8"), /"resolved":/, "The lockfile names a registry.");

const [{ filename, files, size }] = JSON.parse(runNpm("npm", ["pack", "--json", "--pack-destination", scratch]));
const strays = files.map(({ path }) => path).filter((path) => !SHIPPED.test(path));
assert.deepEqual(strays, [], "The tarball holds files that should not ship.");
console.log(`tarball: ${files.length} files, ${Math.round(size / 1_000)} kB`);

const builtAt = () => statSync("dist/bin/reeltime.js").mtimeMs;
const packedBuild = builtAt();
logsAWatch("checkout", ".");
assert.equal(builtAt(), packedBuild, "npx built the executable again.");

worksInstalled("tarball", join(scratch, filename));
worksInstalled("git", `git+${pathToFileURL(".")}#${run("git", ["rev-parse", "HEAD"]).trim()}`);
