import type { App } from "../adapters/edge/app.js";
import type { Offer } from "../adapters/edge/offer.js";
import { chooseAccess, chooseLanguage, chooseReadOnly, chooseToolsets } from "../adapters/settings/offer.js";
import { type Environment, settingText } from "../adapters/settings/settings.js";
import type { Access } from "../services/ports/configuration.js";
import { type Inventory, inventoryIn } from "./inventory.js";

/** What stands behind an MCP server. Listing needs no app, so the app may be opened on first use. */
export interface McpHost {
  readonly inventory: Inventory;
  readonly offer: Offer;
  readonly access: Access;
  readonly withApp: <Result>(work: (app: App) => Promise<Result>) => Promise<Result>;
}

export const hostOf = (app: App, { offerPaths }: Pick<Offer, "offerPaths"> = {}): McpHost => {
  const { language, toolsets, readOnly, access } = app.settings;
  return {
    inventory: inventoryIn(language),
    offer: { toolsets, readOnly, offerPaths },
    access,
    withApp: (work) => work(app),
  };
};

/** The host for an app that is not open yet, and that will take its settings from this environment. */
export const hostIn = (environment: Environment, withApp: McpHost["withApp"]): McpHost => {
  const text = settingText({}, environment);
  const inventory = inventoryIn(chooseLanguage(text, environment).value);
  const offer = { toolsets: chooseToolsets(text, inventory.toolsets).value, readOnly: chooseReadOnly(text).value };
  return { inventory, offer, access: chooseAccess(text), withApp };
};
