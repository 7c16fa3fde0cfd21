import type { CallToolResult } from "@modelcontextprotocol/server";
import * as Predicate from "effect/Predicate";
import type { App } from "../adapters/edge/app.js";
import { failureReply, type Reply } from "../adapters/edge/call.js";
import { ValidationError } from "../domain/errors.js";

// Clients drop the connection at 10 MiB.
const MAX_REPLY_BYTES = 9 * 1024 * 1024;

/**
 * The text travels inside another JSON message, where each of its quotes gains a backslash. No character takes more than
 * three bytes there, so most replies need not be read through.
 */
const isTooLarge = (text: string): boolean =>
  text.length * 3 > MAX_REPLY_BYTES && Buffer.byteLength(JSON.stringify(text)) > MAX_REPLY_BYTES;

export const toCallResult = (app: App, name: string, { body, error }: Reply): CallToolResult => {
  const text = JSON.stringify(body);
  if (isTooLarge(text)) {
    const tooLarge = new ValidationError({ reason: "reply_too_large", details: { limit: MAX_REPLY_BYTES } });
    return toCallResult(app, name, failureReply(name, tooLarge, app.texts));
  }
  const content = [{ type: "text" as const, text }];
  // Clients check `structuredContent` against the output schema even on errors, so errors carry none.
  if (error) return { content, isError: true };
  const isMirrored = app.tools.some((tool) => tool.name === name && tool.output !== undefined);
  return isMirrored && Predicate.isRecord(body) ? { content, structuredContent: body } : { content };
};
