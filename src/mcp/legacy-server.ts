import { type JSONRPCMessage, ProtocolErrorCode, Server, type Transport } from "@modelcontextprotocol/server";

const withOldCode = (message: JSONRPCMessage): JSONRPCMessage => {
  if (!("error" in message) || message.error.code !== ProtocolErrorCode.InvalidParams) return message;
  const { data } = message.error;
  const isAboutResource = typeof data === "object" && data !== null && "uri" in data;
  return isAboutResource
    ? { ...message, error: { ...message.error, code: ProtocolErrorCode.ResourceNotFound } }
    : message;
};

/** For revisions before 2026-07-28. They give a missing resource a code of its own, which the SDK no longer sends. */
export class LegacyServer extends Server {
  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(withOldCode(message), options);
    return super.connect(transport);
  }
}
