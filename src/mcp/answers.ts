import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  type CallToolRequest,
  type CallToolResult,
  ErrorCode,
  type GetPromptRequest,
  type GetPromptResult,
  type Prompt,
  type ReadResourceResult,
} from "@modelcontextprotocol/sdk/types.js";
import type { App } from "../adapters/edge/app.js";
import { shortened } from "../adapters/edge/nearest-name.js";
import type { Offer } from "../adapters/edge/offer.js";
import { sayAll } from "../adapters/edge/translator.js";
import type { TextKey } from "../domain/phrase.js";
import { phrase } from "../domain/phrase.js";
import { clientLine, type Extra } from "./client-line.js";
import type { Inventory } from "./inventory.js";
import { toCallResult } from "./result.js";

// The answers to the requests that need the app.

const RESOURCE_NOT_FOUND = -32_002;

/** The SDK sends these three fields of whatever is thrown. Its own McpError would repeat the code in the message. */
const refusal = (code: number, message: string, data?: unknown): Error =>
  Object.assign(new Error(message), { code, data });

export const answerCall = async (
  app: App,
  { name, arguments: args }: CallToolRequest["params"],
  { server, extra, offer }: { readonly server: Server; readonly extra: Extra; readonly offer: Offer },
): Promise<CallToolResult> => {
  const options = { ...clientLine(server, extra, app.texts), forModel: true, offerPaths: offer.offerPaths };
  return toCallResult(app, name, await app.call(name, args, options));
};

export const readResource = async (
  app: App,
  uri: string,
  offered: Inventory["resources"],
  signal: AbortSignal,
): Promise<ReadResourceResult> => {
  const resource = offered.find(({ listing }) => listing.uri === uri);
  if (!resource) {
    throw refusal(RESOURCE_NOT_FOUND, app.texts.say(phrase("notes.unknown_resource", { name: shortened(uri) })));
  }
  const { body, data, error } = await app.call(resource.tool, {}, { signal, forModel: true });
  // During an outage a tool may still give the diary's own copy, and its reply says so.
  if (error && data === undefined) throw refusal(ErrorCode.InternalError, error.message, body);
  return { contents: [{ uri, mimeType: resource.listing.mimeType, text: JSON.stringify(body) }] };
};

export const fillPrompt = (
  { texts }: App,
  { name, arguments: given = {} }: GetPromptRequest["params"],
  offered: readonly Prompt[],
): GetPromptResult => {
  const refuse = (key: TextKey, params: Record<string, string>): Error =>
    refusal(ErrorCode.InvalidParams, texts.say(phrase(key, params)));

  const prompt = offered.find((candidate) => candidate.name === name);
  if (!prompt) throw refuse("notes.unknown_prompt", { name: shortened(name) });
  const known = (prompt.arguments ?? []).map((arg) => arg.name);
  const stray = Object.keys(given).find((arg) => !known.includes(arg));
  if (stray !== undefined) throw refuse("errors.unknown_argument.message", { tool: name, name: shortened(stray) });

  const wishes = known.flatMap((arg) => {
    const value = given[arg]?.trim();
    return value ? { key: `prompts.${name}.args.${arg}.text`, params: { value } } : [];
  });
  const text = sayAll(texts, [{ key: `prompts.${name}.text` }, ...wishes]);
  return { description: prompt.description, messages: [{ role: "user", content: { type: "text", text } }] };
};
