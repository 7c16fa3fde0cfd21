import { createHash } from "node:crypto";
import type { SampleIds } from "./sample.js";

const LOWEST_ID = 10_000;
const ID_RANGE = 2_000_000_000;
const SEASONS_A_SHOW = 100;
const EARLIEST_YEAR = 1900;
const EPISODES_A_SEASON = 10_000;

// Each service gets a different number, so that an id sent to the wrong one finds nothing.
const idsFrom = (trakt: number, step: number): SampleIds => ({
  trakt,
  tmdb: trakt + step,
  tvdb: trakt + 2 * step,
  imdb: `tt${String(trakt).padStart(7, "0")}`,
});

/** The same name always gives the same ids, in any process. */
export const titleIds = (name: string, trakt?: number): SampleIds =>
  idsFrom(trakt ?? LOWEST_ID + (createHash("sha256").update(name).digest().readUIntBE(0, 6) % ID_RANGE), 7_000_003);

/** The ids of an episode or, with number 0, of its season. They stay the same when the show grows. */
export const partIds = (showId: number, seasonOrYear: number, number: number): SampleIds => {
  const season = seasonOrYear < EARLIEST_YEAR ? seasonOrYear : 1 + (seasonOrYear % (SEASONS_A_SHOW - 1));
  if (season >= SEASONS_A_SHOW || number >= EPISODES_A_SEASON) {
    throw new RangeError(
      `Sample seasons must be years or below ${SEASONS_A_SHOW}, and episodes below ${EPISODES_A_SEASON}.`,
    );
  }
  return idsFrom((showId * SEASONS_A_SHOW + season) * EPISODES_A_SEASON + number, 300_007);
};

export const slugOf = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
