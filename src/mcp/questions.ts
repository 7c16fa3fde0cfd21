import {
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ASK_LATER, type EdgeOptions } from "../adapters/edge/call.js";
import { optionLabels } from "../adapters/edge/option-labels.js";
import type { TitleOption } from "../domain/titles/title.js";
import type { Translator } from "../services/ports/texts.js";

type Request = ServerContext["mcpReq"];

/** How one call puts its questions to the person. */
export interface Questions {
  readonly choose: EdgeOptions["choose"];
  /** What to reply, if the call stopped for want of an answer. */
  readonly unanswered?: () => InputRequiredResult | undefined;
}

interface Question {
  readonly key: string;
  readonly form: ElicitRequestFormParams;
  /** Anything but one of the form's own choices counts as declining. */
  readonly chosenIn: (answer: { action: string; content?: Record<string, unknown> }) => TitleOption | undefined;
}

const ANSWER_TIMEOUT_MS = 5 * 60_000;

const questionOf = (message: string, options: readonly TitleOption[], texts: Translator): Question => {
  const labels = optionLabels(options, texts);
  const choice = { type: "string" as const, title: texts.say({ key: "server.choice" }), enum: [...labels] };
  return {
    // Made of what the person saw, so that an answer never settles another question.
    key: process
      .getBuiltinModule("node:crypto")
      .createHash("sha256")
      .update(JSON.stringify([message, labels.toSorted()]))
      .digest("base64url"),
    form: { message, requestedSchema: { type: "object", properties: { choice }, required: ["choice"] } },
    chosenIn: ({ action, content }) =>
      action === "accept" ? options.find((_, index) => labels[index] === content?.choice) : undefined,
  };
};

/**
 * Before 2026-07-28, the server sends a request and the call waits. The SDK could replay `askInRounds` to these clients,
 * but a form left open too long would then end in a bare error, not in the reply that holds the question.
 */
export const askInMidCall = ({ id, signal, send }: Request, texts: Translator): Questions => ({
  choose: async (message, options) => {
    const { form, chosenIn } = questionOf(message, options, texts);
    const request = { method: "elicitation/create" as const, params: { mode: "form", ...form } };
    return chosenIn(await send(request, { signal, relatedRequestId: id, timeout: ANSWER_TIMEOUT_MS }));
  },
});

/**
 * From 2026-07-28, the reply holds the questions and the client calls again with the answers. No state is kept between
 * rounds: while one answer is missing, every question of the call is put again.
 */
export const askInRounds = ({ inputResponses }: Request, texts: Translator): Questions => {
  const inputRequests: NonNullable<InputRequiredResult["inputRequests"]> = {};
  let isAnswerMissing = false;
  return {
    choose: async (message, options) => {
      const { key, form, chosenIn } = questionOf(message, options, texts);
      inputRequests[key] = inputRequired.elicit(form);
      const answer = inputResponse(inputResponses, key);
      if (answer.kind === "elicit") return chosenIn(answer);
      isAnswerMissing = true;
      return ASK_LATER;
    },
    unanswered: () => (isAnswerMissing ? inputRequired({ inputRequests }) : undefined),
  };
};
