import type { Demo } from "../../adapters/cli/host.js";
import { openApp } from "../../app.js";
import type { Translator } from "../../services/ports/texts.js";
import { reportPage } from "../../services/report/report-page.js";
import { createClock } from "../clock.js";
import { createHarness, type Harness } from "../harness.js";
import { converse } from "./conversation.js";
import { viewingYear, YEAR } from "./viewing-year.js";

const NOW = "2025-01-15T12:00:00Z";

/** The harness reads no environment and keeps its diary in a temporary folder, so only the language is the user's. */
const staged = async <A>(
  { language }: Translator,
  trakt: boolean,
  work: (harness: Harness) => Promise<A>,
): Promise<A> => {
  const harness = await createHarness({
    now: NOW,
    trakt,
    settings: { language, timezone: "UTC", openCatalogues: true },
  });
  return work(harness).finally(harness.close);
};

// No tool returns the page, so a second app reads the same diary, as the command line would beside a server.
const yearInReview = async ({ trakt, home, clock }: Harness, { language }: Translator): Promise<string> => {
  trakt.addPlays(viewingYear(trakt.catalogue));
  const app = openApp(
    { home, language, timezone: "UTC", traktClientId: trakt.clientId, traktApiBaseUrl: trakt.url },
    { environment: {}, defaults: createClock(clock.now()).layer },
  );
  const { html } = await app.run(reportPage({ period: String(YEAR) })).finally(app.close);
  return html;
};

export const demo: Demo = {
  converse: (texts) => staged(texts, false, (harness) => converse(harness, texts)),
  reportPage: (texts) => staged(texts, true, (harness) => yearInReview(harness, texts)),
};
