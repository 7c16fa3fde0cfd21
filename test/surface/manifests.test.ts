import { expect, it } from "vitest";
import manifest from "../../package.json";
import lockfile from "../../package-lock.json";
import server from "../../server.json";
import { VARIABLES } from "../../src/adapters/settings/settings.js";
import { VERSION } from "../../src/services/version.js";

const [listed] = server.packages;

it("there is one version", () =>
  expect([manifest.version, lockfile.version, server.version, listed.version]).toEqual(Array(4).fill(VERSION)));

it("server.json describes this package as the MCP registry requires", () => {
  expect([server.name, listed.identifier]).toEqual([manifest.mcpName, manifest.name]);
  expect(server.name).toMatch(/^[\w.-]+\/[\w.-]+$/);
  expect(server.description.length).toBeLessThanOrEqual(100);
  expect(Object.values(VARIABLES)).toEqual(expect.arrayContaining(listed.environmentVariables.map(({ name }) => name)));
});
