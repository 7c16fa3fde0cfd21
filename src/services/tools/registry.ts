import { diaryTools } from "./diary/toolset.js";
import { libraryTools } from "./library/toolset.js";
import { timeTools } from "./time/toolset.js";
import { tmdbTools } from "./tmdb/toolset.js";

export type AllTools = readonly [
  ...typeof diaryTools,
  ...typeof libraryTools,
  ...typeof tmdbTools,
  ...typeof timeTools,
];

/** Every tool, in the order that clients list them. */
export const TOOLS: AllTools = [...diaryTools, ...libraryTools, ...tmdbTools, ...timeTools];
