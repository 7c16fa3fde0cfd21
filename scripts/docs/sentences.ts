import { LIMITS } from "../../src/domain/limits.js";
import { sentenceExamples } from "../../src/domain/sentence/examples.js";
import { SIGNS } from "../../src/domain/sentence/rules/not-watches.js";
import { code, GENERATED, page, table } from "./markdown.js";
import { moment, refusal, sentenceRows, VIEW } from "./readings.js";

const FIRST = [
  "watched Breaking Bad S1E1-3 last night",
  "saw Dune (2021) with Sam at the cinema on Friday, what an ending, 9/10",
  "昨天和爸妈在家看了活着，8分",
  "昨日友達と羅生門を見た。面白かった",
];

const SEVERAL = [
  "watched Rocky then Casablanca yesterday",
  "watched Heat on Monday and Lost S1E1 on Tuesday",
  "昨天看了活着，今天看了霸王别姬",
  "月曜に羅生門、火曜に七人の侍を見た",
];

const UNCLEAR = [
  "watched Dune yesteday",
  "watched Heat and Alien",
  "watched Judgment at Nuremberg",
  "watched a few episodes of Lost",
  "binged 5 episodes",
  "watched Heat 10/10",
  "watched Heat twice",
  "Lost S1E3, 9",
  "rewatched 2 episodes of Dark",
];

const MEASURED = [
  ["English", "with", "70", "25", "0", "1", "4", "0"],
  ["English", "none", "43", "25", "18", "4", "10", "0"],
  ["Chinese", "with", "69", "25", "0", "0", "6", "0"],
  ["Chinese", "none", "36", "25", "27", "4", "8", "0"],
  ["Japanese", "with", "70", "25", "0", "2", "3", "0"],
  ["Japanese", "none", "40", "25", "20", "3", "12", "0"],
];

const accuracy = (): readonly string[] => [
  "## Accuracy",
  `A model that had not seen the grammar wrote and labelled 100 sentences a language, a quarter of them no watch or unclear.
No person checked the labels. Each went through \`log_text\` on an empty diary, with a stand-in catalogue of the set's
titles and with none, and was compared on title, episodes, day and rating. *Needs the list* is a refusal of episodes that
only a catalogue can count. *Asked* is a question about the day, about film or show, or about one title or several.
*Missed* is any other refusal of a real watch. These are the figures at first sight, before the faults that they showed
were mended.`,
  table(
    [
      "Language",
      "Catalogue",
      "Logged rightly",
      "Rightly refused",
      "Needs the list",
      "Asked",
      "Missed",
      "Written wrongly",
    ],
    MEASURED,
  ),
  `Results vary with the writer, and slang is missed more often. In 1,900 sentences made in this way, the
ones above among them, 2 were written wrongly with a catalogue and 10 with none. With none, an unknown word beside the
title may be stored as part of it. Quoting the title prevents that. The reply always names what was stored, and
\`reeltime undo\` takes it back.`,
  `Of 100 date and period phrases a language, made in the same way, 93 English, 91 Chinese and 90 Japanese ones were read
rightly or refused as ambiguous. The others were refused, and none was misread.`,
  `Each of 24,745 names in Wikipedia's lists of American films, said as \`watched <name> yesterday\`, is whole in one of its
readings. With no catalogue, 5.8% are refused, mostly for an "and" or a comma, and 0.1% are stored cut short.`,
];

const readings = (sentences: readonly string[]): string =>
  table(["Sentence", "Title", "Episodes", "When", "Details"], sentences.flatMap(sentenceRows));

const notWatches = (): string =>
  table(
    ["`details.takenFor`", "Examples"],
    [...new Set(SIGNS.map(({ takenFor }) => takenFor))].map((kind) => [
      code(kind),
      SIGNS.flatMap(({ takenFor, example }) => (takenFor === kind ? code(example) : [])).join(", "),
    ]),
  );

export const sentencesPage = (): string =>
  page(
    "# Sentences",
    GENERATED,
    `\`reeltime log\` and \`log_text\` take a sentence of up to ${LIMITS.sentenceLength.toLocaleString("en-US")} characters, in English, Chinese (either script) or Japanese.
A sentence tells of one or more *watches*. Each has a title, and may have [episodes and a date](phrases.md), a rating,
company, a place and a remark. Every result here comes from the real reader, as of **${moment("now")} in ${VIEW.zone}**.`,
    readings(FIRST),
    "## Readings",
    `A *reading* is one way to cut a sentence into a title and the words around it. \`watched Black Friday\` has two: the film
*Black Friday*, and *Black* seen on Friday. A catalogue settles it, by taking the longest title that it knows, in at most
three searches a title.

With no catalogue, the likeliest reading is taken, and the reply shows what was split off. If some words may or may not
belong to the title, the sentence is refused instead, unless the diary already has that title. Capitals help:
\`Snakes on a Plane\` is a title, and \`Rocky on a plane\` has a place. A title in quotes, 《》, 「」 or 【】 is always taken as it stands.

\`parseSentence\` returns the readings of a sentence's first watch, likeliest first. A reading that should not be stored
unchecked has a \`doubt\`, and any further watches are in \`otherWatches\`.`,
    "## Ratings, progress and spreads",
    `- **A rating** is stored out of 10. Stars are out of 5, and half a point is rounded up. It goes to the film or to each
  episode named, or to the season or the show when the sentence tells of a whole one.
- **Progress**, as in \`up to episode 5\`, logs the unwatched episodes through that one. \`up to S2E5\` includes season 1,
  and \`season 2 up to episode 5\` does not.
- **A rewatch** of a season or a show logs the episodes seen before as well. Saying it twice in a day adds nothing.
- **A spread**, as in \`between Monday and Wednesday\`, shares the episodes out evenly and in order, from the first day to
  the last. A single film or episode goes on the last day, and needs that day to be named.
- **A finished title**, as in \`finished Chernobyl\`, may be a film or a whole show. If neither a catalogue nor the diary
  knows which, the sentence is refused: say \`watched\` for a film, or give the episodes.
- **The season finale**, with no season named, ends the season that the diary has got to.`,
    "## What is not a watch",
    `Nothing is written for these. The error has the reason \`sentence_not_a_watch\`, says what the sentence was taken for, and
names the tool that fits.`,
    notWatches(),
    "## What is unclear",
    "Nothing is written for these either, unless a catalogue shows the doubtful words to be a title.",
    table(
      ["Sentence", "Reason", "Offers"],
      UNCLEAR.map((text) => refusal("sentence", text)),
    ),
    "## Several watches",
    `A watch with no date of its own shares the date, the company and the place of its neighbour. The clear watches are
logged, and any other is listed under \`unresolved\`. A bare "and", as in \`watched Heat and Alien\`, parts two titles only
if a catalogue knows both and not the whole.`,
    readings(SEVERAL),
    ...accuracy(),
    "## Sentences by family",
    ...sentenceExamples().flatMap(({ family, sentences }) => [`### ${family}`, readings(sentences)]),
  );
