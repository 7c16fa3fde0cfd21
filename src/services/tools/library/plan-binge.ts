import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Pace, paceProblem } from "../../../domain/binge/pace.js";
import { type BingeRequest, planBinge as plan } from "../../../domain/binge/plan.js";
import { localDay } from "../../../domain/dates/calendar-day.js";
import { readMoment } from "../../../domain/dates/moment.js";
import type { Viewpoint } from "../../../domain/dates/viewpoint.js";
import { readWeekdays } from "../../../domain/dates/weekdays.js";
import { type Failure, InvalidInput, UnreadableDate } from "../../../domain/errors.js";
import { Completeness } from "../../../domain/sync/verdict.js";
import { readTitleQuery } from "../../../domain/titles/query.js";
import { episodesAhead } from "../../../domain/watch-next/progress.js";
import { userViewpoint } from "../../account/viewpoint.js";
import { showCredit } from "../../call/catalogue.js";
import { seenFrom } from "../../titles/episode-lists.js";
import { BingeData, bingeData, bingeNotes } from "../../watch-next/binge-reply.js";
import { openShow } from "../../watch-next/shows.js";
import { conflict, missing, optionalNumber, optionalText, readIds, whichTitle } from "../arguments.js";
import type { Tool } from "../tool.js";

const input = Schema.Struct({
  showName: Schema.String,
  minutesPerDay: optionalNumber,
  episodesPerDay: optionalNumber,
  finishBy: optionalText,
  startDate: optionalText,
  weekdays: Schema.optional(Schema.Array(Schema.String)),
  timezone: optionalText,
  ...whichTitle,
});
type Input = typeof input.Type;

const output = Schema.extend(BingeData, Completeness);

const PACES = ["minutesPerDay", "episodesPerDay", "finishBy"] as const;

/** Words that only repeat the argument's name. */
const LEAD_INS = { finishBy: /^\s*(by|until)\s+(?=\S)/i, startDate: /^\s*(from|starting)\s+(?=\S)/i };

/** The usual advice on a date is for logging, and its examples all lie in the past. */
const withAdviceAhead = (failure: Failure): Failure => {
  const { reason, params, offers } = failure;
  if (reason === "date_unparseable") return new UnreadableDate({ reason: "binge_date_unparseable", params, offers });
  return reason === "date_is_a_period" ? new UnreadableDate({ reason: "binge_date_is_a_period", params }) : failure;
};

const comingDay = (name: keyof typeof LEAD_INS, text: string, view: Viewpoint): Either.Either<string, Failure> =>
  Either.mapBoth(readMoment(text.replace(LEAD_INS[name], ""), view, "future"), {
    onLeft: withAdviceAhead,
    onRight: ({ day }) => day,
  });

const readPace = (args: Input, view: Viewpoint): Either.Either<Pace, Failure> => {
  const { minutesPerDay, episodesPerDay, finishBy } = args;
  const [first, second] = PACES.filter((name) => args[name] !== undefined);
  if (first && second) return Either.left(conflict(second, first));
  if (minutesPerDay !== undefined) return Either.right({ minutesPerDay });
  if (episodesPerDay !== undefined) return Either.right({ episodesPerDay });
  if (finishBy === undefined) return Either.left(missing(PACES.join(" / ")));
  return Either.map(comingDay("finishBy", finishBy, view), (day) => ({ finishBy: day }));
};

const readTerms = (args: Input, view: Viewpoint): Either.Either<Omit<BingeRequest, "episodes">, Failure> =>
  Either.gen(function* () {
    const today = localDay(view.now, view.zone);
    const pace = yield* readPace(args, view);
    const startDay = args.startDate === undefined ? today : yield* comingDay("startDate", args.startDate, view);
    const problem =
      startDay < today
        ? new InvalidInput({ reason: "binge_starts_in_past", params: { startDay, today } })
        : paceProblem(pace, startDay);
    if (problem) return yield* Either.left(problem);
    const weekdays = args.weekdays && (yield* readWeekdays(args.weekdays));
    return { pace, startDay, weekdays, zone: view.zone };
  });

export const planBinge: Tool<"plan_binge", Input, typeof output.Type> = {
  name: "plan_binge",
  toolset: "library",
  access: "read",
  input,
  output,
  run: (args) =>
    Effect.gen(function* () {
      const query = yield* readTitleQuery("showName", args.showName, { kind: "show", year: args.year });
      yield* readTerms(args, yield* userViewpoint(args.timezone));
      const { show, episodes, watched, completeness, notes, failure } = yield* openShow({
        query,
        ids: yield* readIds(args),
      });
      // Read again, since asking what changed may have brought a new account zone.
      const terms = yield* readTerms(args, yield* userViewpoint(args.timezone));
      const ahead = yield* seenFrom(terms.zone, episodesAhead(episodes, watched));
      const planned = yield* plan({ ...terms, episodes: ahead, usualRuntime: show.runtime });
      return {
        data: { ...bingeData(show, planned), ...completeness },
        notes: [...bingeNotes(show, planned, terms.pace, terms.zone), ...notes, ...(yield* showCredit)],
        failure,
      };
    }),
};
