import type { Entry } from "../diary/play.js";
import { itemKey, titleKey } from "../diary/watch.js";
import { append } from "../group-by.js";
import { bareName, isNumberOnly } from "../imports/episode-names.js";

// With no list of episodes to consult, a record that has both a number and a name ties those that have only one.

export type Completer = <E extends Entry>(entry: E) => E;

/** Neither a catalogue's numbers nor its verdicts are added to, or copied. */
const isAsGiven = ({ title, numbering, episodeTraktId, problem }: Entry): boolean =>
  title.kind === "show" && (numbering ?? episodeTraktId ?? problem) === undefined;

const isWhole = ({ season, episode, episodeTitle }: Entry): boolean =>
  season !== undefined && episode !== undefined && episodeTitle !== undefined;

const nameOf = ({ title, episodeTitle = "" }: Entry): string => {
  const { key, part } = bareName(episodeTitle);
  return `${titleKey(title)} "${key}" ${part}`;
};

/**
 * Gives an episode the number or the name that it lacks, from the records that have both. A name that two numbers
 * share settles nothing. An entry that learns nothing is given back as it is.
 */
export const episodeCompleter = (entries: readonly Entry[]): Completer => {
  const episodes = entries.filter(isAsGiven);
  const [byName, byNumber] = [new Map<string, Entry[]>(), new Map<string, Entry>()];
  for (const whole of episodes.every(isWhole) ? [] : episodes.filter(isWhole)) {
    if (isNumberOnly(whole.episodeTitle ?? "")) continue;
    const [name, number] = [nameOf(whole), itemKey(whole)];
    if (!byName.get(name)?.some((other) => itemKey(other) === number)) append(byName, name, whole);
    if (!byNumber.has(number)) byNumber.set(number, whole);
  }
  return (entry) => {
    if (byName.size === 0 || !isAsGiven(entry) || isWhole(entry)) return entry;
    if (entry.episodeTitle === undefined) {
      const named = byNumber.get(itemKey(entry));
      return named ? { ...entry, episodeTitle: named.episodeTitle } : entry;
    }
    const [only, rival] = (byName.get(nameOf(entry)) ?? []).filter(
      ({ season, episode }) => (entry.season ?? season) === season && (entry.episode ?? episode) === episode,
    );
    return only && !rival ? { ...entry, season: only.season, episode: only.episode } : entry;
  };
};
