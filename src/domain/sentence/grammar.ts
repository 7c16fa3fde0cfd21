import type { Family, Language } from "./rule.js";
import { company } from "./rules/company.js";
import { dates } from "./rules/dates.js";
import { episodeNumbers } from "./rules/episode-numbers.js";
import { episodeRoles } from "./rules/episode-roles.js";
import { fillers } from "./rules/fillers.js";
import { leadIns } from "./rules/lead-ins.js";
import { places } from "./rules/places.js";
import { ratings } from "./rules/ratings.js";
import { remarks } from "./rules/remarks.js";
import { requests } from "./rules/requests.js";
import { seasonRuns } from "./rules/season-runs.js";
import { titleWords } from "./rules/title-words.js";
import { ANY_VERB, verbs } from "./rules/verbs.js";
import { fold } from "./words.js";

/** Of two equally good ways to read the same words, the earlier family's is taken. So 8/10 is a rating and no date. */
export const FAMILIES: readonly Family[] = [
  verbs,
  requests,
  episodeNumbers,
  episodeRoles,
  seasonRuns,
  ratings,
  dates,
  company,
  places,
  titleWords,
  fillers,
  leadIns,
  remarks,
];

/** The language of the teller's own words. A title may be in another. */
export const languageOf = (sentence: string): Language => {
  const folded = fold(sentence, { simplify: true });
  const cjkAt = folded.search(/[\u3040-\u30ff\u4e00-\u9fff]/);
  if (cjkAt < 0) return "en";
  if (ANY_VERB.en.test(folded.slice(0, cjkAt)) && !/^saw /.test(folded)) return "en";
  if (/[看刷睇]|重温|追[完到了]|[昨今前]天/.test(folded) && !/を|[見観]た/.test(sentence)) return "zh";
  if (
    /[\u3040-\u30ff]|[観視鑑録]|星\d|完走|[\d一二三四五六七八九十](?:話|点$)|曜/.test(sentence) &&
    !/[電电][視视]/.test(sentence)
  )
    return "ja";
  return ANY_VERB.en.test(folded) ? "en" : "zh";
};
