import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import type { CallOptions } from "../adapters/edge/call.js";
import { optionLabels } from "../adapters/edge/option-labels.js";
import type { Translator } from "../services/ports/texts.js";

export type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

const ANSWER_TIMEOUT_MS = 5 * 60_000;

const progressOf = (extra: Extra): CallOptions["onProgress"] => {
  const progressToken = extra._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // MCP wants progress to rise throughout a call, but each stage of the work counts from zero.
  let [earlierStages, lastDone, lastSent] = [0, 0, -1];
  return (done, total, message) => {
    if (done < lastDone) earlierStages += lastDone;
    lastDone = done;
    const progress = earlierStages + done;
    if (progress <= lastSent) return;
    lastSent = progress;
    const params = { progressToken, progress, total: earlierStages + total, message };
    // A client that has gone away needs no progress.
    extra.sendNotification({ method: "notifications/progress", params }).catch(() => {});
  };
};

const elicitationOf = (server: Server, extra: Extra, texts: Translator): CallOptions["choose"] => {
  if (!server.getClientCapabilities()?.elicitation) return undefined;
  return async (message, options) => {
    const labels = optionLabels(options, texts);
    const choice = { type: "string" as const, title: texts.say({ key: "server.choice" }), enum: [...labels] };
    const answer = await server.elicitInput(
      { message, requestedSchema: { type: "object", properties: { choice }, required: ["choice"] } },
      { signal: extra.signal, relatedRequestId: extra.requestId, timeout: ANSWER_TIMEOUT_MS },
    );
    return answer.action === "accept" ? options[labels.indexOf(String(answer.content?.choice))] : undefined;
  };
};

/** Cancellation, progress and questions for one MCP request. */
export const clientLine = (server: Server, extra: Extra, texts: Translator): CallOptions => ({
  signal: extra.signal,
  onProgress: progressOf(extra),
  choose: elicitationOf(server, extra, texts),
});
