import type { App } from "./adapters/edge/app.js";
import { ReeltimeError } from "./adapters/edge/reeltime-error.js";
import { type HttpServer, serveHttp } from "./adapters/http/server.js";
import { restRoutes } from "./adapters/rest/routes.js";
import { ConfigError } from "./domain/errors.js";
import { mcpRoute } from "./mcp/http.js";

/** Serves MCP at `/mcp` and the REST routes beside it. Closing it leaves the app open. */
export const startHttp = async (
  app: App,
  { host, port }: { readonly host?: string; readonly port?: number } = {},
): Promise<HttpServer> => {
  const { texts, settings } = app;
  const token = settings.httpToken;
  if (token === undefined) throw new ReeltimeError(new ConfigError({ reason: "http_token_missing" }), texts);

  const mcp = mcpRoute(app);
  const server = await serveHttp({ host, port, token, texts, routes: [mcp, ...restRoutes(app)] });
  return {
    url: server.url,
    close: async () => {
      await Promise.all([mcp.close(), server.close()]);
    },
  };
};
