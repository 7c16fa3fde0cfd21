import {
  type CallToolRequest,
  type CallToolResult,
  type GetPromptRequest,
  type GetPromptResult,
  type InputRequiredResult,
  type Prompt,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import type { App } from "../adapters/edge/app.js";
import { shortened } from "../adapters/edge/nearest-name.js";
import type { Offer } from "../adapters/edge/offer.js";
import { sayAll } from "../adapters/edge/translator.js";
import type { TextKey } from "../domain/phrase.js";
import { phrase } from "../domain/phrase.js";
import { progressOf, questionsOf } from "./client-line.js";
import type { Inventory } from "./inventory.js";
import type { Line } from "./line.js";
import { PAGE_TYPE, PAGES, uriOf } from "./pages/listing.js";
import { toCallResult } from "./result.js";

// The answers to the requests that need the app.

export const answerCall = async (
  app: App,
  { name, arguments: args }: CallToolRequest["params"],
  line: Line,
  { offerPaths }: Offer,
): Promise<CallToolResult | InputRequiredResult> => {
  const questions = questionsOf(line, app.texts);
  const options = { signal: line.request.signal, onProgress: progressOf(line), choose: questions?.choose };
  try {
    const reply = await app.call(name, args, { ...options, forModel: true, offerPaths });
    // Programs on the earlier revisions expect this as a tool's error.
    if (line.era === "modern" && reply.error?.details.reason === "unknown_tool") {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, reply.error.message, reply.body);
    }
    return toCallResult(app, name, reply);
  } catch (stop) {
    const unanswered = questions?.unanswered?.();
    if (unanswered) return unanswered;
    throw stop;
  }
};

export const readResource = async (
  app: App,
  uri: string,
  offered: Inventory["resources"],
  signal: AbortSignal,
): Promise<ReadResourceResult> => {
  const page = PAGES.find((each) => uriOf(each) === uri);
  if (page) {
    const text = (await import("./pages/frame.js")).frameOf(page, app.texts);
    return { contents: [{ uri, mimeType: PAGE_TYPE, text, _meta: { ui: { prefersBorder: false } } }] };
  }
  const resource = offered.find(({ listing }) => listing.uri === uri);
  if (!resource) {
    throw new ResourceNotFoundError(uri, app.texts.say(phrase("notes.unknown_resource", { name: shortened(uri) })));
  }
  const { body, data, error } = await app.call(resource.tool, {}, { signal, forModel: true });
  // During an outage a tool may still give the diary's own copy, and its reply says so.
  if (error && data === undefined) throw new ProtocolError(ProtocolErrorCode.InternalError, error.message, body);
  return { contents: [{ uri, mimeType: resource.listing.mimeType, text: JSON.stringify(body) }] };
};

export const fillPrompt = (
  { texts }: App,
  { name, arguments: given = {} }: GetPromptRequest["params"],
  offered: readonly Prompt[],
): GetPromptResult => {
  const refuse = (key: TextKey, params: Record<string, string>): Error =>
    new ProtocolError(ProtocolErrorCode.InvalidParams, texts.say(phrase(key, params)));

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
