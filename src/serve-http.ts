import type { App } from "./adapters/edge/app.js";
import { ReeltimeError } from "./adapters/edge/reeltime-error.js";
import { metadataRoutes, oauthGuard } from "./adapters/http/resource-server.js";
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
  const { httpToken: token, oauth, oauthProblem } = settings;
  if (oauthProblem) throw new ReeltimeError(oauthProblem, texts);
  if (!token && !oauth) throw new ReeltimeError(new ConfigError({ reason: "http_token_missing" }), texts);

  const guard = oauth && (await app.runPromise(oauthGuard(oauth)));
  const mcp = mcpRoute(app);
  const routes = [mcp, ...restRoutes(app), ...(oauth ? metadataRoutes(oauth) : [])];
  const server = await serveHttp({ host, port, token, oauth: guard, texts, routes });
  return {
    url: server.url,
    close: async () => {
      await Promise.all([mcp.close(), server.close()]);
    },
  };
};
