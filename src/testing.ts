export { sampleMovie, sampleShow } from "./adapters/stand-ins/catalogue/builders.js";
export { defaultCatalogue } from "./adapters/stand-ins/catalogue/default-catalogue.js";
export type { SampleCatalogue, SampleEpisode, SampleMovie, SampleShow } from "./adapters/stand-ins/catalogue/sample.js";
export { startTmdbStandIn, type TmdbStandIn } from "./adapters/stand-ins/tmdb/stand-in.js";
export { startTraktStandIn, type TraktStandIn } from "./adapters/stand-ins/trakt/stand-in.js";
export type { SettableClock } from "./harness/clock.js";
export type { Answer, ToolReply } from "./harness/connection.js";
export { createHarness, type Harness, type HarnessOptions } from "./harness/harness.js";
