import type { Episode } from "../episodes/episode.js";
import type { Title } from "../titles/title.js";
import type { Item } from "./watch.js";

/** Every field is set, so that spreading it over an older reading of the item leaves nothing of that behind. */
export const toItem = (title: Title, episode?: Episode): Item => ({
  title,
  season: episode?.season,
  episode: episode?.number,
  episodeTitle: episode?.title,
  episodeTraktId: episode?.traktId,
  runtime: episode?.runtime,
});
