import { defaultCatalogue } from "../catalogue/default-catalogue.js";
import type { SampleCatalogue, SampleEpisode, SampleMovie, SampleShow } from "../catalogue/sample.js";
import type { Faults } from "../faults.js";
import type { Loopback } from "../loopback.js";

export interface ServerOptions {
  readonly now?: () => number;
  /** The library. Default: `defaultCatalogue()`. */
  readonly catalogue?: SampleCatalogue;
}

/** Names a film of the catalogue or, with `season` and `episode`, an episode of one of its shows. */
export interface ServerPlaySpec {
  readonly title: string;
  readonly year?: number;
  readonly season?: number;
  readonly episode?: number;
  /** For a file of several episodes. */
  readonly lastEpisode?: number;
  /** An ISO instant or epoch milliseconds. Default: now. */
  readonly at?: string | number;
  /** Default: `owner`. */
  readonly user?: string;
  /** Fields of the server's own reply, to send in place of the usual ones. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

export interface MediaServerStandIn<Spec> extends Loopback, Faults {
  /** It sees everyone's plays. */
  readonly token: string;
  /** A token that is one person's: `owner` or `guest`. */
  tokenOf(user: string): string;
  play(spec: Spec): void;
  /** Takes a film or a show out of the library. */
  remove(title: string): void;
  /** `pageSize` is the most that one reply holds, whatever is asked for. */
  readonly limit: { pageSize: number };
}

export const USERS: readonly string[] = ["owner", "guest"];

export type SampleVideo = SampleMovie | SampleShow;

export interface Located {
  readonly title: SampleVideo;
  /** Empty for a film. */
  readonly episodes: readonly SampleEpisode[];
}

export const locate = ({ catalogue = defaultCatalogue() }: ServerOptions, spec: ServerPlaySpec): Located => {
  const { season, episode: first = 0, lastEpisode: last = first } = spec;
  const titles: readonly SampleVideo[] = season === undefined ? catalogue.movies : catalogue.shows;
  const title = titles.find(({ title, year }) => title === spec.title && year === (spec.year ?? year));
  const listed = title?.type === "show" ? title.seasons.find(({ number }) => number === season)?.episodes : [];
  const episodes = listed?.filter(({ number }) => number >= first && number <= last) ?? [];
  if (title === undefined || (title.type === "show" && episodes.length === 0)) {
    throw new RangeError(`The catalogue does not have ${JSON.stringify(spec)}.`);
  }
  return { title, episodes };
};

export const instantOf = ({ now = Date.now }: ServerOptions, { at = now() }: ServerPlaySpec): number =>
  new Date(at).getTime();
