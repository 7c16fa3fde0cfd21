import { sampleShow } from "../../src/testing.js";

const EPISODES_A_SHOW = 100;
const FIRST_PLAY = Date.UTC(2015, 0, 1);
const LAST_PLAY = Date.UTC(2025, 0, 1);

/** Gives the stand-in's account this many 45-minute episodes over ten years, five at a sitting. */
export const seedHistory = (trakt, size) => {
  const shows = Array.from({ length: Math.ceil(size / EPISODES_A_SHOW) }, (_, index) =>
    sampleShow({ title: `Serial ${index + 1}`, year: 2010, seasons: [EPISODES_A_SHOW] }),
  );
  trakt.addTitles({ shows });
  return trakt.addPlays(
    Array.from({ length: size }, (_, index) => ({
      traktId: shows[Math.floor(index / EPISODES_A_SHOW)].ids.trakt,
      season: 1,
      episode: (index % EPISODES_A_SHOW) + 1,
      watchedAt: FIRST_PLAY + ((LAST_PLAY - FIRST_PLAY) * (index - (index % 5))) / size,
    })),
  );
};
