import {
  CLIENT_CAPABILITIES_META_KEY,
  type ProtocolEra,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";

/** One request, and the server that took it. */
export interface Line {
  readonly server: Server;
  /** "modern" from revision 2026-07-28 on. */
  readonly era: ProtocolEra;
  readonly request: ServerContext["mcpReq"];
}

/** What the client says that it can do: at the handshake or, from 2026-07-28 on, in each request. */
export const capabilitiesOf = ({ server, era, request }: Line): unknown => {
  const envelope: Readonly<Record<string, unknown>> = request.envelope ?? {};
  return era === "legacy" ? server.getClientCapabilities() : envelope[CLIENT_CAPABILITIES_META_KEY];
};
