import { CARDINALS, ORDINALS } from "../number-words.js";
import { tidy } from "../text.js";

const HAN_DIGITS = "零一二三四五六七八九";
const HAN_DIGIT = `[${HAN_DIGITS.slice(1)}]`;
const HAN_NUMBER = new RegExp(`^(?:(${HAN_DIGIT}?)千)?(?:(${HAN_DIGIT}?)百)?零?(?:(${HAN_DIGIT}?)十)?(${HAN_DIGIT})?$`);

/** A pattern for the numbers that may be spelt out next to "season", "episode" or "next". */
export const NUMBER_WORD: string = CARDINALS.join("|");
export const ORDINAL_WORD: string = ORDINALS.slice(0, 10).join("|");

const SIGNS: readonly (readonly [sign: string, words: string])[] = [
  ["S", "s se ssn season series"],
  ["P", "seasons"],
  ["E", "e ep eps episode episodes chapter chapters"],
  ["-", "- to through thru"],
  [",", ", ; + & and"],
  ["A", "all every everything whole entire"],
  ["N", "next"],
  ["F", "first"],
  ["O", "of from in"],
];

const SIGN_FOR = new Map(SIGNS.flatMap(([sign, words]) => words.split(" ").map((word) => [word, sign])));

/** 二十三 becomes 23. Anything else, such as 一二 for "one or two", stays as it is and is refused later. */
const hanNumber = (text: string): string => {
  const places = HAN_NUMBER.exec(text.replaceAll("两", "二").replaceAll("〇", "零"))?.slice(1);
  if (places === undefined) return text;
  return String(Number(places.map((digit) => (digit === "" ? 1 : HAN_DIGITS.indexOf(digit ?? "零"))).join("")));
};

/** The value of "8", "3.5", "three" or "三". */
export const numberOf = (word: string): number =>
  CARDINALS.includes(word) ? CARDINALS.indexOf(word) + 1 : word === "zero" ? 0 : Number(hanNumber(word));

const ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split(" ");

/** 第1季第1-3集 and シーズン1 第3話 become "season 1 episode 1-3" and "season 1 episode 3". */
const fromChineseAndJapanese = (text: string): string =>
  text
    // Beside a digit, a numeral would join it in one number.
    .replace(/\d?[零〇一二两三四五六七八九十百千]+\d?/g, hanNumber)
    .replace(
      /(?<=\d)[集話话回](?=(?:[到至和と、,-]|から)第?\d+[集話话回])|(?<=\d)[季](?=[到至和、-]第?\d+季)|(?<=[話回期])目/g,
      "",
    )
    .replace(/(?<=第\d+)[部章](?=[的の]?第?\d)/g, "季")
    .replace(/^第?(\d+)期から第?(\d+)期(?:まで)?(?:全部|全話)?/, "第$1-$2季")
    .replace(/^第?(\d+[-到至]\d+季)(?:全部)?/, "第$1")
    .replace(/(?<=(?:シーズン|season) ?\d+)、(?=第?\d(?:[\d,と、第-]|から)*話)/gi, " ")
    .replace(/到|至|から|(?<=[\d話])ー/g, "-")
    .replace(/[、和と・]/g, ",")
    .replace(/まで|[的の]/g, " ")
    .replace(/(?<=\d ?[-,] ?)第(?=\d)/g, "")
    .replace(/^(\d+) ?(?:集|話分)$/, "next $1")
    .replace(/全部|全集|全話/g, " all ")
    .replace(/第 ?(\d+(?:[-,]\d+)*) ?(?:季|期|シーズン|シリーズ)|(?<!\d)(\d+)期/g, " seasons $1$2 ")
    .replace(/(?:第 ?|(?<!\d[-,]?))(\d+(?:[-,]\d+)*) ?[集話话回]/g, " episode $1 ")
    .replaceAll("シーズン", " season ")
    .replaceAll("エピソード", " episode ");

const withDigits = (text: string): string =>
  /season|series|ep|next/.test(text)
    ? text
        .replace(/(?<=\b(?:seasons?|series|episodes?|chapter) )[ivx]+\b/g, (word) =>
          ROMAN.includes(word) ? String(ROMAN.indexOf(word) + 1) : word,
        )
        .replace(
          new RegExp(`\\b(${ORDINAL_WORD}) and (${ORDINAL_WORD}) (seasons|episodes|eps)\\b`, "g"),
          (_, one: string, other: string, noun: string) =>
            `${noun} ${ORDINALS.indexOf(one) + 1},${ORDINALS.indexOf(other) + 1}`,
        )
        .replace(
          new RegExp(`\\b(?:(${ORDINAL_WORD})|(\\d+)(?:st|nd|rd|th)) (season|series|episode|ep)\\b`, "g"),
          (_, word: string | undefined, digits: string | undefined, noun: string) =>
            `${noun} ${digits ?? ORDINALS.indexOf(word ?? "") + 1}`,
        )
        .replace(new RegExp(`\\b(?:${NUMBER_WORD})\\b(?<!twenty[- ]\\w+)`, "g"), (word) =>
          String(CARDINALS.indexOf(word) + 1),
        )
    : text;

/**
 * Rewrites the many ways to name episodes in one: "season 1, episodes 1 through 5" becomes `S1,E1-5`. S is a season,
 * P seasons, E episodes, A all, N next, F first and O of. Undefined if any word has no place in such a text.
 */
export const toShorthand = (text: string): string | undefined => {
  const plain = tidy(
    text.replace(/[Ⅰ-Ⅻ]/g, (sign) => String(sign.charCodeAt(0) - "Ⅰ".charCodeAt(0) + 1)).normalize("NFKC"),
  )
    .toLowerCase()
    .replace(/, ?and\b/g, " and ")
    .replace(/[\p{Pd}−~〜]/gu, "-")
    .replace(/(?<!\d)(\d+) ?[x×] ?(?=\d)/g, "s$1e");
  const words = withDigits(fromChineseAndJapanese(plain))
    .replace(/(?<=\b(?:eps?|e|s))\.|(?<=\d)[.:](?= ?e)|#(?=\d)|\bthe\b/g, " ")
    .match(/\d+|[a-z]+|\S/g);
  const signs = (words ?? []).map((word) => (/^\d/.test(word) ? word : SIGN_FOR.get(word)));
  if (signs.includes(undefined)) return undefined;
  // A space stays only between two numbers, so that "1 2" is not read as 12.
  return signs.join(" ").replace(/(?<!\d) | (?!\d)/g, "");
};

/** Whether the words are all of the kind that name episodes, even if they do so wrongly. */
export const isNotation = (words: string): boolean =>
  /[SPEN].|.[SPE]/.test(toShorthand(words.replace(/[./?]/g, " ")) ?? "");
