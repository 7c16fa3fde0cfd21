import { dateExamples, type FamilyExamples } from "../../src/domain/dates/examples.js";
import { LIMITS } from "../../src/domain/limits.js";
import { code, GENERATED, page, table } from "./markdown.js";
import { episodes, moment, range, refusal, stored, VIEW } from "./readings.js";

const IN_SEASON_2 = [
  "5",
  "1-5",
  "1–5",
  "1 to 5",
  "1-3,5",
  "1, 2 and 4",
  "E1-E5",
  "episodes 1 through 5",
  "all",
  "next 3",
];
const WITHOUT_SEASON = [
  "S1E5",
  "1x05",
  "S1E1-3",
  "S1E6-S2E3",
  "season 2",
  "seasons 1-2",
  "episode 15",
  "next 3",
  "all",
];

const RANGES = [
  { startDate: "January 3", endDate: "yesterday" },
  { startDate: "October 2024", endDate: "November 2024" },
  { startDate: "last week" },
  { period: "last week" },
  { startDate: "last month" },
  { period: "last month" },
  { period: "June to August" },
  { period: "since March" },
  { period: "before 2020" },
  { startDate: "last summer", endDate: "Halloween" },
];

const BY_COUNTRY = [
  ["last summer", "Europe/London", "Australia/Sydney"],
  ["Thanksgiving", "America/Chicago", "America/Toronto"],
  ["Mother's Day", "America/Chicago", "Europe/London"],
  ["七夕", "Asia/Shanghai", "Asia/Tokyo"],
] as const;

const REFUSED = {
  date: [
    "yesteday",
    "03/04/2024",
    "24.11.15",
    "yesterday at 9",
    "February 30, 2024",
    "Monday, January 14, 2025",
    "tomorrow",
    "2024",
    "end of October",
    "400 days ago",
    "a while ago",
  ],
  episodes: ["5-1", "0-5", "1-3 and the finale"],
} as const;

const family = ({ family: name, past, future, period, logging }: FamilyExamples): readonly string[] => [
  `### ${name.charAt(0).toUpperCase()}${name.slice(1)}`,
  table(
    ["Phrase", "Use", "Means"],
    [
      ...past.map((text) => [code(text), "past", moment(text)]),
      ...future.map((text) => [code(text), "future", moment(text, "future")]),
      ...period.map((text) => [code(text), "period", range({ period: text })]),
      ...logging.map((text) => [code(text), "logging", stored(text)]),
    ],
  ),
];

const dateRules = (): readonly string[] => [
  "## Dates",
  `- **The whole text must match**, in any letter case and spacing, up to ${LIMITS.datePhraseLength} characters. A near miss gets a suggestion,
  never a guess.
- **The past is assumed.** With no year or month, a phrase means the latest such day that is not in the future. Only
  \`plan_binge\` looks ahead.
- **A night runs from 18:00 to 05:59.** So \`last night at 9\` is ${moment("last night at 9")}, and \`last night at 1\` is
  ${moment("last night at 1")}. A bare hour with no such hint is refused, and both readings are offered.
- **A numeric day and month** is read only when one order is possible: \`25/04/2024\` is ${moment("25/04/2024")}. A two-digit
  year may also come first, so \`24.11.15\` is refused with both readings.
- **Hedges change nothing.** \`around two hours ago\` is two hours ago. Words that name no day, such as \`a while ago\`, are refused.
- **Chinese is read in both scripts**, and a year may be given by its era: \`令和6年\`, \`民國113年\`.
- **The zone** is the first of: the call's \`timezone\`, \`REELTIME_TIMEZONE\`, the Trakt account's, the host's. It decides
  which day is today.
- **A day with no time is stored at local noon**, or now if today's noon is still ahead, since UTC midnight would show as
  the day before in the Americas. In UTC itself it is stored at midnight. A stated time is kept.`,
  table(
    ["Phrase", "Zone", "Stored as"],
    ["January 10", "January 10 at 9:30pm"].flatMap((text) =>
      ["UTC", VIEW.zone, "Asia/Tokyo"].map((zone) => [code(text), zone, stored(text, zone)]),
    ),
  ),
  "## Ranges",
  `A range covers whole local days, both ends included. Give \`startDate\` and \`endDate\`, either of which may be left open, or
a \`period\`. Weeks run from Monday to Sunday. A reversed range is an error, and a future one is empty.
In one phrase, the end that says less takes the rest from the other, as in \`March 3-9\`. \`since\` and \`until\` include the days
named; \`after\` and \`before\` leave them out. A reply says which days it covered, in its message and as \`startDate\`,
\`endDate\` and \`timezone\`.`,
  table(
    ["Arguments", "Covers"],
    RANGES.map((words) => [code(JSON.stringify(words)), range(words)]),
  ),
  "## Parts of a period, seasons and holidays",
  `- **Early, mid and late** are thirds: a month's 1st to 10th, 11th to 20th, and the rest. Its start and end are its first and
  last thirds, and a year's are two months long. As a deadline, \`the end of March\` is its last day.
- **A season** is three whole months, with northern spring from March to May. \`last summer\` is the latest that is over.
  \`winter 2023\` could end or start in that year, so it is refused; \`winter 2023/24\` is not.
- **A holiday** with no year is the latest that has begun. \`春节\` is one day as a date, and as a period runs from its eve to the
  seventh day. \`国庆\` and \`五一\` are alike. These are the usual days off, not each year's official ones.
- **The zone stands for the country.** Where it names none that differs, seasons are northern and holidays are as in the
  United States, or in mainland China for Chinese ones. A phrase with no such default, such as \`七夕\` in London, is refused
  with its readings.`,
  table(
    ["Period", "Zone", "Covers"],
    BY_COUNTRY.flatMap(([period, ...zones]) => zones.map((zone) => [code(period), zone, range({ period }, zone)])),
  ),
];

export const phrasesPage = (): string =>
  page(
    "# Phrases",
    GENERATED,
    `What Reeltime reads as an episode or a date, in English, Chinese or Japanese. [Sentences](sentences.md) are made of these.
Every result here comes from the real parsers, as of **${moment("now")} in ${VIEW.zone}**.`,
    "## Episodes",
    `"The rest" is the aired episodes not yet watched. It, "the next", a count through the seasons and a range across them
need the show's episode list, and so Trakt or TMDB. Anything left over in the text is an error.`,
    table(
      ["`episodes`", "`season`", "Means"],
      [
        ...IN_SEASON_2.map((text) => [code(text), "2", episodes(text, 2)]),
        ...WITHOUT_SEASON.map((text) => [code(text), "", episodes(text)]),
      ],
    ),
    ...dateRules(),
    "## What is refused",
    "Nothing is written. The error's `details.reason` names the cause, and its `suggestions` start with any offers.",
    table(
      ["Given as", "Text", "Reason", "Offers"],
      (["date", "episodes"] as const).flatMap((kind) => REFUSED[kind].map((text) => [kind, ...refusal(kind, text)])),
    ),
    "## Date phrases by family",
    `A *past* phrase serves as \`watchedAt\` or as one end of a range, a *period* as \`period\`, a *future* one in \`plan_binge\`, and a
*logging* one only as \`watchedAt\`.`,
    ...dateExamples().flatMap(family),
  );
