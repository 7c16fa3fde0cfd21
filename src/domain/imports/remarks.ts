import { deniesViewing, type Status, statusIn } from "./statuses.js";

const REMARK = /^(.*\S) ?[(（[]([^()（）[\]]{2,30})[)）\]]$|^(.*\S) [-–—]+ ([^-–—]{2,30})$/;
const REWATCH = /^(?:re-?watch(?:ed)?|\d(?:nd|rd|th) (?:time|viewing)|二刷|重看|再視聴)$/i;
/** After a dash, one word may be an episode's name, as in `Lost S2E6 - Abandoned`. */
const NO_NAME = /\S \S|^(?:dnf|watchlist|unwatched|re-?watch)$|\p{Script=Han}/iu;

const LONGEST = 200;

export interface Remarked {
  readonly title: string;
  /** Set where the remark denies a viewing. */
  readonly status?: Status;
}

/**
 * Takes off what a person has typed after a title: `Heat (rewatch)`, or `Jaws - not seen yet`. A title of three parts is
 * Netflix's, and all of it is the episode's name.
 */
export const withoutRemark = (text: string): Remarked => {
  const mayHaveOne = text.length <= LONGEST && !/: .*: /.test(text);
  const [, bracketed, inside, dashed, after = ""] = (mayHaveOne && REMARK.exec(text)) || [];
  const [title, remark] = [bracketed ?? dashed, inside ?? (NO_NAME.test(after) ? after : "")];
  if (title === undefined || /^\d*$/.test(remark)) return { title: text };
  if (REWATCH.test(remark)) return { title };
  if (!deniesViewing(remark)) return { title: text };
  return { title, status: statusIn(remark) === "planned" ? "planned" : "unwatched" };
};
