import { groupBy } from "../../group-by.js";
import { episodeLabel } from "../labels.js";
import type { Mention } from "../row.js";
import { joinParts, splitTitle } from "./title-parts.js";

interface InArc {
  readonly title: string;
  readonly arc: string;
  readonly number: number;
  readonly mention: Mention;
}

const ARC_WORD = /\b(?:arc|saga)$|^(?:arc|saga|arco) |[編篇]$/i;

const inArc = (title: string): readonly InArc[] => {
  const { parts, episode } = splitTitle(title);
  const [arc = "", last = ""] = parts.slice(-2);
  const number = episode ?? episodeLabel(last);
  if (parts.length < 3 || number === undefined) return [];
  // Netflix's own count may start again with each season, so beside it only the episode's name is trusted.
  const named = episode === undefined ? {} : { looseSeason: true, episodeName: joinParts([arc, last]) };
  return [
    { title, arc, number, mention: { kind: "show", name: joinParts(parts.slice(0, -2)), episode: number, ...named } },
  ];
};

/** True when each arc's numbers begin after those of the one before, which two shows' would not. */
const runsThrough = (episodes: readonly InArc[]): boolean => {
  const inOrder = episodes.toSorted((a, b) => a.number - b.number);
  const changes = inOrder.filter(({ arc }, at) => at > 0 && arc !== inOrder[at - 1]?.arc);
  const arcs = new Set(episodes.map(({ arc }) => arc));
  const isNumberedOnce = new Set(episodes.map(({ number }) => number)).size === episodes.length;
  return isNumberedOnce && changes.length === arcs.size - 1 && (arcs.size > 1 || ARC_WORD.test([...arcs].join()));
};

/** Finds the titles such as `Moon Courier: Desert Arc: Episode 14`, whose season has a name and whose number is the show's. */
export const namedSeasonReader = (titles: Iterable<string>): ((title: string) => Mention | undefined) => {
  const shows = [...groupBy([...titles].flatMap(inArc), ({ mention }) => mention.name).values()];
  const mentions = new Map(
    shows.filter(runsThrough).flatMap((show) => show.map(({ title, mention }) => [title, mention])),
  );
  return (title) => mentions.get(title);
};
