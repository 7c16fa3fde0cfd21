export interface EpisodeNumber {
  /** 0 holds the specials. */
  readonly season: number;
  readonly number: number;
}

export interface Episode extends EpisodeNumber {
  readonly title?: string;
  readonly traktId?: number;
  /** Epoch milliseconds. Missing when the catalogue has no date for it. */
  readonly airsAt?: number;
  /** Minutes. */
  readonly runtime?: number;
  /** Whose numbers these are. Trakt's are known by `traktId`. */
  readonly numbering?: "tvmaze";
}

/** `S1E5`: how an episode is printed, and its key within a show. */
export const episodeCode = ({ season, number }: EpisodeNumber): string => `S${season}E${number}`;

export const inAiringOrder = (a: EpisodeNumber, b: EpisodeNumber): number => a.season - b.season || a.number - b.number;

export const hasAired = (episode: Episode, now: number): boolean =>
  episode.airsAt !== undefined && episode.airsAt <= now;
