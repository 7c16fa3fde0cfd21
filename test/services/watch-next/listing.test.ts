import { expect, it } from "vitest";
import { harness } from "../../support/harness.js";

it("the seven library tools are described in 5,500 bytes", async () => {
  const h = await harness({ trakt: false, settings: { toolsets: ["library"] } });
  const { tools } = await h.client.listTools();
  const listing = JSON.stringify(
    tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })),
  );
  expect(tools).toHaveLength(7);
  expect(listing).not.toContain("args.");
  expect(Buffer.byteLength(listing)).toBeLessThanOrEqual(5_500);
});
