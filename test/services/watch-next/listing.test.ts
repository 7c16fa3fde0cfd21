import { expect, it } from "vitest";
import { harness } from "../../support/harness.js";

it("the eight library tools are described in 6,000 bytes", async () => {
  const h = await harness({ trakt: false, settings: { toolsets: ["library"] } });
  const { tools } = await h.client.listTools();
  const listing = JSON.stringify(
    tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
  );
  expect(tools).toHaveLength(8);
  expect(listing).not.toContain("args.");
  expect(Buffer.byteLength(listing)).toBeLessThanOrEqual(6_000);
});
