import { groupBy } from "../../group-by.js";
import { partMention, seasonMention, splitTitle } from "./title-parts.js";

interface View {
  readonly title: string;
  readonly date?: string;
}

const LEAST_BINGE = 3;

/** Equal for the titles of one part of a show, and for titles that begin alike on a day that Netflix could have written. */
const bingeKey = ({ title, date = "" }: View): string | undefined => {
  const split = splitTitle(title);
  const inPart = partMention(split);
  if (inPart) return `${inPart.name}:${inPart.season}`;
  return split.parts.length > 1 && /^\d+[/.]/.test(date) ? `${split.parts[0]}@${date}` : undefined;
};

/** Whether a table of `Title` and `Date` is `NetflixViewingHistory.csv`. A person's own sheet may have the same header. */
export const isNetflixHistory = (views: readonly View[], fileName: string): boolean =>
  /netflix/i.test(fileName) ||
  views.some(({ title }) => seasonMention(splitTitle(title))?.episodeName !== undefined) ||
  [...groupBy(views, bingeKey)].some(
    ([key, binge]) => key && new Set(binge.map(({ title }) => title)).size >= LEAST_BINGE,
  );
