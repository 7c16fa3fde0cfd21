import { isDatePhrase } from "../dates/grammar.js";

const SERVICE =
  "netflix|hulu|(?:amazon )?prime(?: video)?|amazon|disney(?:\\+| plus)|hbo(?: max)?|apple tv(?:\\+| plus)?|paramount(?:\\+| plus)|peacock|crunchyroll|youtube|iplayer|plex|jellyfin|dvd|blu-?ray";
const COMPANION =
  "wife|husband|partner|girlfriend|boyfriend|kids|son|daughter|family|parents|mom|mum|dad|brother|sister|friends?|roommates?";
const ASIDE_END = "(?=$|[ ,.!])";

const VENUE = new RegExp(
  `,? (?:on (?:${SERVICE})|(?:at|in) the cinema|in (?:imax|cinemas|theat(?:er|re)s))${ASIDE_END}`,
  "gi",
);
/** A title may hold these, though with capitals: "Fighting with My Family", "Snakes on a Plane". */
const SETTING = new RegExp(
  `,? (?:with (?:friends|(?:my|our|the|an?|some) (?:${COMPANION}))|at home|at the (?:movies|theat(?:er|re))|on (?:tv|TV|(?:a|the) (?:plane|flight|train)))${ASIDE_END}`,
  "g",
);

/** The sentence without where it was watched: "on Netflix", "at the cinema". Not from "Murder on Peacock Lane". */
export const withoutVenue = (sentence: string): string =>
  sentence.replace(VENUE, (words: string, index: number) => {
    const after = sentence.slice(index + words.length);
    return /^ \p{Lu}\p{Ll}/u.test(after) && !isDatePhrase(after.trim()) ? words : "";
  });

/** The sentence without words that are probably the teller's own: "with my wife", "at home". */
export const withoutSetting = (sentence: string): string => sentence.replace(SETTING, "");
