import { isDatePhrase } from "../dates/grammar.js";
import type { Failure } from "../errors.js";
import { badDate, badDateEnding } from "./closing-date.js";
import { titleMissing, unreadWords } from "./failures.js";
import type { Frame } from "./frame.js";

/** Words that change what was watched, so a title that kept them would be logged wrongly. Titles use capitals. */
const QUALIFIERS: readonly RegExp[] = [
  /\bbut (?:i |we )?(?:did|have|could|never|not|fell|gave|stopped|only).*/,
  /^(?:half|part|some|most|a bit|the (?:rest|pilot)) of(?= )/,
  /(?<= )(?:twice|(?:\d+|two|three|four|five) times|finale|up to|through|until)$/,
];
/** A date that other words follow is not read, and the watch would land on another day. */
const BURIED_DATE = /(?<= )(?:yesterday|today|tonight|last night|\w+ (?:days?|weeks?) ago)[.,;!]? .+/;

const strayWords = (title: string): string | undefined =>
  [...QUALIFIERS, ...(/\p{Lu}/u.test(title) ? [BURIED_DATE] : [])].flatMap((words) => words.exec(title) ?? [])[0];

/** What is wrong with a sentence if this is its title, unless a catalogue knows the title. */
export const doubtAbout = (title: string, frame: Frame, when: string | undefined): Failure | undefined => {
  if (frame.unread !== undefined) return badDate(frame.unread.toLowerCase()) ?? unreadWords(frame.unread);
  if (isDatePhrase(title) && !/^\p{Lu}|^[\d./-]+$/u.test(title)) return titleMissing(title);
  const stray = strayWords(title);
  return stray === undefined ? badDateEnding(title, when) : unreadWords(stray);
};
