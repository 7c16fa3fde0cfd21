import type { Configuration } from "./configuration.js";
import type { Texts } from "./texts.js";

/** Everything that a tool may ask for. */
export type Services = Configuration | Texts;
