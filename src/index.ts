import type { Settings } from "./adapters/settings/settings.js";
import { openApp } from "./app.js";
import { type Client, clientFor } from "./client.js";

export { ReeltimeError } from "./adapters/edge/reeltime-error.js";
export type { Client, Settings };

/** A client with a Promise method for each tool. Settings left out come from the environment. */
export const createClient = (settings: Partial<Settings> = {}): Client => clientFor(openApp(settings));
