import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { harness } from "../../support/harness.js";

/** A harness with no account and no key, on the stand-ins for TVmaze and Wikidata. */
export const openHarness = async ({ settings = {}, ...options } = {}) => {
  const h = await harness({ trakt: false, ...options, settings: { openCatalogues: true, ...settings } });
  const say = async (text, more = {}) => (await h.call("log_text", { text, ...more })).body;
  return Object.assign(h, {
    say,
    log: (text, more = {}) => h.data("log_text", { text, ...more }),
    /** How many requests the two have had since this was last asked. */
    asked: () => {
      const requests = h.tvmaze.requests.length + h.wikidata.requests.length;
      h.tvmaze.clearRequests();
      h.wikidata.clearRequests();
      return requests;
    },
    failBoth: (outcome) => {
      for (const standIn of [h.tvmaze, h.wikidata]) standIn.fail({ outcome, times: Number.POSITIVE_INFINITY });
    },
    importRows: (...rows) => {
      const path = join(h.home, "history.csv");
      writeFileSync(path, rows.join("\n"));
      return h.call("import_history", { path, confirm: true }).then(({ body }) => body);
    },
  });
};

export const CONTACT = { settings: { contact: "me@example.org" } };
