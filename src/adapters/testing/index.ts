export { sampleMovie, sampleShow } from "./catalogue/builders.js";
export { defaultCatalogue } from "./catalogue/default-catalogue.js";
export type { SampleCatalogue, SampleEpisode, SampleMovie, SampleShow } from "./catalogue/sample.js";
export type { SettableClock } from "./clock.js";
export type { Answer, ToolReply } from "./connection.js";
export { createHarness, type Harness, type HarnessOptions } from "./harness.js";
export { startTmdbStandIn, type TmdbStandIn } from "./tmdb/stand-in.js";
export { startTraktStandIn, type TraktStandIn } from "./trakt/stand-in.js";
