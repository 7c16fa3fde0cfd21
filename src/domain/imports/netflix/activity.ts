import * as Either from "effect/Either";
import { type Failure, InvalidInput, ValidationError } from "../../errors.js";
import { MINUTE_MS } from "../../milliseconds.js";
import { cleanName } from "../cells.js";
import { decideDateOrder } from "../date-order.js";
import type { Entry, Skip, SkipReason } from "../entry.js";
import type { ImportedFile } from "../row.js";
import { settle } from "../settle.js";
import { hasAll, hasAny, type Row, type Source, type TableFormat } from "../table.js";
import { readDate } from "../written-date.js";
import { type Sitting, unfinishedSittings } from "./sittings.js";
import { netflixTitleReader } from "./titles.js";

interface View extends Sitting {
  readonly date: string;
  /** Filled in once the file's order of day and month is known. */
  startedAt: number;
}

const SHORTEST_VIEW = 2 * MINUTE_MS;
const MOST_OFFERS = 20;

const profileKey = (name: string): string => cleanName(name).toLowerCase();

const millisIn = (clock: string): number | undefined => {
  const match = /^(\d+):(\d\d):(\d\d)$/.exec(clock);
  return match ? ((Number(match[1]) * 60 + Number(match[2])) * 60 + Number(match[3])) * 1000 : undefined;
};

const readView = ({ line, cell }: Row): View | SkipReason => {
  const title = cleanName(cell("title"));
  const duration = millisIn(cell("duration"));
  if (cell("supplementalvideotype") !== "" || /_hook_/i.test(title)) return "trailer";
  if (duration !== undefined && duration < SHORTEST_VIEW) return "too_short";
  return {
    line,
    title,
    date: cell("starttime"),
    startedAt: Number.NaN,
    duration,
    bookmark: millisIn(cell("bookmark")),
  };
};

const profileQuestion = (profiles: ReadonlySet<string>, profile: string | undefined): Failure | undefined => {
  const names = [...profiles];
  const offers = names.slice(0, MOST_OFFERS);
  if (profile === undefined) {
    const params = { profiles: offers.join(", ") };
    return names.length > 1 ? new ValidationError({ reason: "profile_needed", params, offers }) : undefined;
  }
  if (names.length === 0 || names.some((name) => profileKey(name) === profileKey(profile))) return undefined;
  return new InvalidInput({ reason: "profile_unknown", params: { profile, profiles: offers.join(", ") }, offers });
};

const finish = (rows: readonly (View | Skip)[], source: Source): Either.Either<ImportedFile, Failure> =>
  Either.flatMap(decideDateOrder(rows, source.dateOrder), (dateOrder) => {
    const views = rows.filter((row) => "title" in row);
    for (const view of views) {
      const start = readDate(view.date, dateOrder);
      if (start) view.startedAt = start.wall - (start.offset ?? 0);
    }
    const unfinished = unfinishedSittings(views.filter(({ startedAt }) => !Number.isNaN(startedAt)));
    const readTitle = netflixTitleReader(views.map(({ title }) => title));
    const entries = rows.map((row): Entry => {
      if ("skip" in row) return row;
      const { line, date } = row;
      const mentions = readTitle(row.title);
      if (typeof mentions === "string") return { line, date, skip: mentions };
      return unfinished.has(line) ? { line, date, skip: "same_viewing" } : { line, date, mentions };
    });
    return settle({ format: "netflix-activity", listsEachPlayOnce: false }, entries, {
      ...source,
      view: { now: source.view.now, zone: "UTC" },
    });
  });

/** `ViewingActivity.csv`: every profile of an account, one row a sitting, with times in UTC. */
export const netflixActivity: TableFormat = {
  recognises: (header) =>
    hasAll(header, "starttime", "duration", "title") && hasAny(header, "profilename", "supplementalvideotype"),
  open: (_header, source) => {
    const wanted = source.profile === undefined ? undefined : profileKey(source.profile);
    const profiles = new Set<string>();
    const rows: (View | Skip)[] = [];
    return {
      add: (row) => {
        const profile = row.cell("profilename");
        if (profile !== "" && row.cell("title") !== "") profiles.add(cleanName(profile));
        const isOther = wanted !== undefined && profile !== "" && profileKey(profile) !== wanted;
        const view = isOther ? "other_profile" : readView(row);
        rows.push(typeof view === "string" ? { line: row.line, skip: view, date: row.cell("starttime") } : view);
      },
      finish: () => {
        const question = profileQuestion(profiles, source.profile);
        return question ? Either.left(question) : finish(rows, source);
      },
    };
  },
};
