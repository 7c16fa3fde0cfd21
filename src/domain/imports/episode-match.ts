import { type Episode, episodeCode } from "../episodes/episode.js";
import { isRegular, regularInOrder } from "../episodes/look-up.js";
import { append } from "../group-by.js";
import { DAY_MS } from "../milliseconds.js";
import { nameKey } from "../titles/name-key.js";
import { bareName, genericNumber, isNumberOnly, tailsOf } from "./episode-names.js";
import { episodeLabel } from "./labels.js";
import type { Mention } from "./row.js";

type EpisodeMention = Pick<Mention, "season" | "looseSeason" | "episode" | "episodeName" | "airsAt">;

/** Other names of episodes, by `episodeCode`. */
type Translations = ReadonlyMap<string, readonly string[]>;

interface NameIndex {
  readonly exact: Map<string, Episode[]>;
  readonly bare: Map<string, { readonly episode: Episode; readonly part?: number }[]>;
}

interface ShowIndex {
  readonly byCode: ReadonlyMap<string, Episode>;
  readonly regular: readonly Episode[];
  readonly names: NameIndex;
  /** Each with the size it had, as a caller may add a season's names to a map that it has passed before. */
  readonly translations: WeakMap<Translations, { readonly size: number; readonly names: NameIndex }>;
}

const shows = new WeakMap<readonly Episode[], ShowIndex>();

const indexNames = (episodes: Iterable<Episode>, namesOf: (episode: Episode) => readonly string[]): NameIndex => {
  const index: NameIndex = { exact: new Map(), bare: new Map() };
  for (const episode of episodes) {
    for (const name of namesOf(episode)) {
      const { key, part } = bareName(name);
      append(index.exact, nameKey(name), episode);
      append(index.bare, key, { episode, part });
    }
  }
  return index;
};

const showIndexOf = (episodes: readonly Episode[]): ShowIndex => {
  const index = shows.get(episodes) ?? {
    byCode: new Map(episodes.map((episode) => [episodeCode(episode), episode])),
    regular: regularInOrder(episodes),
    names: indexNames(episodes, ({ title }) => (title ? [title] : [])),
    translations: new WeakMap(),
  };
  shows.set(episodes, index);
  return index;
};

const translatedNames = (show: ShowIndex, translated: Translations): NameIndex => {
  const known = show.translations.get(translated);
  if (known?.size === translated.size) return known.names;
  const names = indexNames(show.byCode.values(), (episode) => translated.get(episodeCode(episode)) ?? []);
  show.translations.set(translated, { size: translated.size, names });
  return names;
};

/** The episodes that go by a name, in groups from the closest spelling to the furthest. */
const groupsNamed = (name: string, { exact, bare }: NameIndex): readonly (readonly Episode[])[] => {
  const { key, part } = bareName(name);
  const alike = bare.get(key) ?? [];
  const samePart = alike.filter((other) => other.part === part);
  // A catalogue may leave a first part unnumbered, or number a part that the file does not.
  const anyPart = alike.filter((other) => part === undefined || (part === 1 && other.part === undefined));
  return [exact.get(nameKey(name)) ?? [], ...[samePart, anyPart].map((group) => group.map(({ episode }) => episode))];
};

/** The one episode in the closest group that has any in scope. Two that fit equally are no answer. */
const soleIn = (groups: readonly (readonly Episode[])[], inScope: (season: number) => boolean): Episode | undefined => {
  for (const group of groups) {
    const fitting = new Set(group.filter(({ season }) => inScope(season)));
    if (fitting.size > 0) return fitting.size === 1 ? [...fitting][0] : undefined;
  }
  return undefined;
};

const byName = (mention: EpisodeMention, name: string, indexes: readonly NameIndex[]): Episode | undefined => {
  const isFirm = mention.season !== undefined && !mention.looseSeason;
  const names = [name, ...tailsOf(name).filter((tail) => !isNumberOnly(tail))];
  const groups = names.flatMap((text) => indexes.flatMap((index) => groupsNamed(text, index)));
  const inStated = (): Episode | undefined => soleIn(groups, (season) => season === mention.season);
  const hasRegular = groups.some((group) => group.some(isRegular));
  const inShow = (): Episode | undefined => soleIn(groups, (season) => season > 0 || !hasRegular);
  // Any season may have an "Episode 6". Chapters often run on through a show, so one that is unique will do.
  if (isNumberOnly(name) && isFirm) return inStated();
  if (episodeLabel(name) !== undefined) return undefined;
  return isNumberOnly(name) ? inShow() : (inStated() ?? inShow());
};

/** The season in which the file's episode numbers are the catalogue's. A show's first part starts where it starts. */
const countedSeason = ({ season, looseSeason }: EpisodeMention, { regular }: ShowIndex): number | undefined => {
  if (season !== undefined) return !looseSeason || season === 1 ? season : undefined;
  return regular[0]?.season === regular.at(-1)?.season ? regular[0]?.season : undefined;
};

/** The episode whose exact name a row has, when the one at the row's number goes by another. */
const renumbered = (numbered: Episode, name: string, indexes: readonly NameIndex[]): Episode | undefined => {
  const groups = indexes.map((index) => groupsNamed(name, index));
  if (isNumberOnly(name) || groups.flat(2).includes(numbered)) return undefined;
  const exact = groups.map(([same = []]) => same);
  return soleIn(exact, (season) => season === numbered.season) ?? soleIn(exact, () => true);
};

/** Sources date a broadcast by its own zone or by UTC. */
const AIR_DATE_SLACK_MS = 2 * DAY_MS;

/** True when neither the name nor the air date is that of the episode at the row's number. */
const isAnother = (numbered: Episode, name: string, indexes: readonly NameIndex[], airsAt?: number): boolean =>
  airsAt !== undefined &&
  Math.abs((numbered.airsAt ?? airsAt) - airsAt) > AIR_DATE_SLACK_MS &&
  !isNumberOnly(name) &&
  !indexes.some((index) => groupsNamed(name, index).flat().includes(numbered));

/** The two parts of an episode that a row names as one, such as `First Contact (1)` and `(2)` for `First Contact`. */
export const matchParts = (
  { season, looseSeason, episodeName }: EpisodeMention,
  episodes: readonly Episode[],
): readonly Episode[] => {
  const { key, part } = bareName(episodeName ?? "");
  if (!episodeName || part !== undefined) return [];
  const alike = (showIndexOf(episodes).names.bare.get(key) ?? []).filter(
    ({ episode }) => season === undefined || looseSeason || episode.season === season,
  );
  const [first, second] = alike;
  if (alike.length !== 2 || first?.part !== 1 || second?.part !== 2) return [];
  const isNext = first.episode.season === second.episode.season && first.episode.number + 1 === second.episode.number;
  return isNext ? [first.episode, second.episode] : [];
};

/** Finds the episode that a row names, or nothing: it never settles for a near name. */
export const matchEpisode = (
  mention: EpisodeMention,
  episodes: readonly Episode[],
  translated?: Translations,
): Episode | undefined => {
  const show = showIndexOf(episodes);
  const { season, looseSeason, episode } = mention;
  const numbered = (inSeason: number | undefined, number: number | undefined): Episode | undefined =>
    inSeason === undefined || number === undefined
      ? undefined
      : show.byCode.get(episodeCode({ season: inSeason, number }));

  const name = mention.episodeName?.trim() ?? "";
  const indexes = translated ? [show.names, translatedNames(show, translated)] : [show.names];
  const firm = looseSeason ? undefined : numbered(season, episode);
  if (firm && name === "") return firm;
  if (firm)
    return renumbered(firm, name, indexes) ?? (isAnother(firm, name, indexes, mention.airsAt) ? undefined : firm);
  const named = name === "" ? undefined : byName(mention, name, indexes);
  if (named) return named;
  // As everywhere in the diary, a bare number with no season counts through the regular seasons.
  if (season === undefined && !looseSeason && episode !== undefined) return show.regular[episode - 1];
  return numbered(countedSeason(mention, show), episode ?? genericNumber(name));
};
