import { expect, it, onTestFinished } from "vitest";
import { startPlexStandIn } from "../../../src/testing.js";
import { commandLine } from "./command-line.js";

it("pull runs unattended, and doctor checks the server", async () => {
  const { run, json, clock } = await commandLine();
  const plex = await startPlexStandIn({ now: clock.now });
  onTestFinished(plex.close);
  const env = { PLEX_URL: plex.url, PLEX_TOKEN: plex.token };
  plex.play({ title: "Heat", year: 1995, at: "2025-01-10T20:00Z" });
  for (const episode of [1, 2, 3]) plex.play({ title: "Severance", season: 1, episode });

  const preview = await run("pull", { env });
  expect(preview.stdout).toMatch(/add 1 play from Plex\..*2025-01-15 +Severance S1E3.*--confirm/s);
  expect(preview.stdout).not.toMatch(/Format|Rows/);
  expect(await run("pull plex --confirm", { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("undo import-1"),
  });
  expect((await json("history")).data.plays).toMatchObject([{ title: "Heat" }]);

  const { stdout } = await run("doctor", { env });
  expect(stdout).toMatch(/✓ Plex +It answers, with the plays of owner/);
  expect(stdout).not.toContain(plex.token);
  const refused = await run("doctor", { env: { ...env, PLEX_TOKEN: "wrong" } });
  expect(refused.stdout).toMatch(/✗ Plex +Plex refused the token/);
  await plex.close();
  expect([refused.code, (await run("pull --confirm", { env })).code]).toEqual([6, 5]);
});
