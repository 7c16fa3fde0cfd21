import { timeTools } from "./time/toolset.js";
import { tmdbTools } from "./tmdb/toolset.js";

export type Catalogue = readonly [...typeof tmdbTools, ...typeof timeTools];

/** Every tool, in the order that clients list them. */
export const TOOLS: Catalogue = [...tmdbTools, ...timeTools];
