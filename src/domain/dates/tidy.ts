import { simplified } from "./simplified.js";

const SPOKEN_DAYS = "ついたち ふつか みっか よっか いつか むいか なのか ようか ここのか とおか".split(" ");
// いつか is left as it is: it is "some day" more often than the fifth.
const SPOKEN_DAY = new RegExp(`(?!いつか)(?:${SPOKEN_DAYS.join("|")})`, "g");
const SPACE_BESIDE_CJK = / (?=[\u3005-\u9fff])|(?<=[\u3005-\u9fff]) /g;

/** The one spelling that patterns are written for: lower case, plain digits, simplified characters, single spaces, no closing full stop. */
export const tidyPhrase = (text: string): string =>
  simplified(text.normalize("NFKC"))
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\s\u200b]+/g, " ")
    .replace(/ ?, ?/g, ", ")
    .replace(SPACE_BESIDE_CJK, "")
    .replace(SPOKEN_DAY, (day) => `${SPOKEN_DAYS.indexOf(day) + 1}日`)
    .trim()
    .replace(/(?<=[^ .!。])[.!。]$/, "");
