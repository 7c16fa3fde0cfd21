import type { CallToolResult } from "@modelcontextprotocol/server";
import * as Effect from "effect/Effect";
import * as ParseResult from "effect/ParseResult";
import * as Schema from "effect/Schema";
import type { App } from "../../adapters/edge/app.js";
import { failureReply, toReply } from "../../adapters/edge/call.js";
import { createTranslator } from "../../adapters/edge/translator.js";
import { Covered } from "../../domain/dates/covered.js";
import { ValidationError } from "../../domain/errors.js";
import { LANGUAGES } from "../../services/ports/configuration.js";
import { Texts, type Translator } from "../../services/ports/texts.js";
import type { Markup } from "../../services/report/html.js";
import { reportBody } from "../../services/report/page.js";
import { readReport } from "../../services/report/report-page.js";
import { toCallResult } from "../result.js";
import { card, paragraph, readReply } from "./cards.js";
import { DRAW_TOOL, PAGES } from "./listing.js";
import { receiptCard } from "./receipt.js";
import { upNextCard } from "./up-next.js";

const Request = Schema.Struct({
  page: Schema.Literal(...PAGES),
  /** The text of the reply to draw. */
  reply: Schema.String,
  args: Schema.Record({ key: Schema.String, value: Schema.Unknown }),
  locale: Schema.optional(Schema.String),
});

/** Assistants seldom pass the system's language on, so a server that speaks English follows the host's. */
const textsFor = ({ texts }: App, locale = ""): Translator => {
  const hosts = LANGUAGES.find((language) => language.slice(0, 2) === locale.split("-")[0]);
  return texts.language === "en" && hosts && hosts !== "en" ? createTranslator(hosts) : texts;
};

/** The report needs each day's figures, which the reply spares the model, so the same days are read again. */
const summaryPage = async (app: App, reply: string, texts: Translator, signal: AbortSignal): Promise<Markup> => {
  const { data, error } = readReply(Covered, reply);
  if (!data) return card(undefined, paragraph(error?.message));
  return reportBody(await app.run(Effect.provideService(readReport(data), Texts, texts), { signal }), texts);
};

/** Answers a page that asks for a tool's reply to be drawn. */
export const drawPage = async (app: App, sent: unknown, signal: AbortSignal): Promise<CallToolResult> => {
  try {
    const { page, reply, args, locale } = Schema.decodeUnknownSync(Request)(sent);
    const texts = textsFor(app, locale);
    const isOffered = (name: string): boolean => app.tools.some((tool) => tool.name === name);
    const setting = { texts, args, isOffered, catalogue: app.settings.access.catalogue };
    const markup =
      page === "summary"
        ? await summaryPage(app, reply, texts, signal)
        : (page === "receipt" ? receiptCard : upNextCard)(reply, setting);
    const data = { language: texts.language, markup: markup.toString() };
    return toCallResult(app, DRAW_TOOL, toReply(undefined, { data }, app.texts));
  } catch (cause) {
    if (!ParseResult.isParseError(cause)) throw cause;
    return toCallResult(
      app,
      DRAW_TOOL,
      failureReply(DRAW_TOOL, new ValidationError({ reason: "page_unreadable" }), app.texts),
    );
  }
};
