import { bare, hasCapital } from "./words.js";

const MOST_TITLES = 8;

/**
 * What may part two titles. A lower-case "the" after a capital goes on with one, as in "Beauty and the Beast". A と
 * between two hiragana is part of a word.
 */
const JOINT =
  /,? and (?=\S)|, (?!(?:Inc|Jr|Sr|Part|Vol|Chapter)\b)| \+ |; |(?<=[^我你他她])(?:和(?!平|尚)|跟(?!踪|蹤)|还有|還有|以及)(?=..)|、(?=..)|(?<=[ァ-ヶー])と(?=[\u4e00-\u9fff]$)|(?<=[^\u3040-\u309f])と(?=[^、].)(?!いう|とも|して)|(?<=[\u3040-\u309f])(?<![ひこあおもっ])と(?=[^\u3040-\u309f、].)|(?<=[\ufdd0-\ufdef])(?:[和与與跟、と]| ?& ?)?(?=[\ufdd0-\ufdef])/g;
/** No title is only one of these, so the comma or "and" after it is its own: "I, Tonya", "Me and You". */
const NO_TITLE = /^(?:i|me|you|oh?|hello|goodbye|good night|love|yes|no|mr\.?|the good|昭|大|令|平)$/i;

const piecesAt = (title: string, joints: readonly RegExpExecArray[]): readonly string[] =>
  [...joints, undefined].map((joint, index) => {
    const before = joints[index - 1];
    return bare(title.slice(before ? before.index + before[0].length : 0, joint?.index));
  });

/** The ways to read a title as a list of titles, such as "Heat and Alien". The one with the most comes first. */
export const listedTitles = (title: string): readonly (readonly string[])[] => {
  const joints = [...title.matchAll(JOINT)].filter(({ 0: joint, index }) => {
    const [before, after] = [title.slice(0, index), title.slice(index + joint.length)];
    const isRepeated = before.length === 1 && after.startsWith(before);
    const goesOn = /^[a-z]/.test(after) && (hasCapital(before) || /^the (?:\w+ of|.*'s)/.test(after));
    return before !== "" && !NO_TITLE.test(before) && !isRepeated && !goesOn;
  });
  if (joints.length === 0 || joints.length >= MOST_TITLES) return [];
  // One joint may be a title's own: "Heat and Pride and Prejudice".
  const fewer = joints.length > 1 ? joints.map((kept) => joints.filter((joint) => joint !== kept)) : [];
  return [joints, ...fewer].map((some) => piecesAt(title, some));
};
