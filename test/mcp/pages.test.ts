import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, executable } from "../support/built-server.js";
import { harness } from "../support/harness.js";

// The pages themselves are driven in a browser, by `npm run test:pages`.

test("the summary, up next and the logging tools each name a page that loads nothing from outside", async () => {
  const { client } = await harness({ trakt: false });
  const paged = (await client.listTools()).tools.filter(({ _meta }) => _meta?.ui);
  expect(paged.map(({ name }) => name).sort()).toEqual([
    "bulk_log",
    "log_text",
    "log_watch",
    "summarize_history",
    "up_next",
  ]);
  for (const { _meta } of paged) {
    const [{ mimeType, text }] = (await client.readResource({ uri: _meta.ui.resourceUri })).contents;
    expect(mimeType).toBe("text/html;profile=mcp-app");
    expect(text).toContain("default-src 'none'");
    expect(text).not.toMatch(/https?:|\bsrc=|@import/);
  }
});

test("a reply that no tool gave is refused, and not drawn", async () => {
  const h = await harness({ trakt: false });
  const { body } = await h.call("draw_page", { page: "receipt", reply: '{"data":7}', args: {} });
  expect(body.error).toMatchObject({ code: "VALIDATION_ERROR", details: { reason: "page_unreadable" } });
});

test("a client that shows pages is told of them, and of a drawing tool that is not for its model", async () => {
  const client = new Client(
    { name: "host", version: "1" },
    { capabilities: { extensions: { "io.modelcontextprotocol/ui": {} } } },
  );
  const env = cleanEnvironment({});
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [executable()], env }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.at(-1)).toMatchObject({
    name: "draw_page",
    _meta: { ui: { visibility: ["app"] } },
  });
  expect((await client.listResources()).resources.filter(({ uri }) => uri.startsWith("ui://"))).toHaveLength(3);
});
