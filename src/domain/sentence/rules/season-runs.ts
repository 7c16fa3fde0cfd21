import { NUMBER_WORD, numberOf } from "../../episodes/shorthand.js";
import { anyOf, CLOSING, type Facts, type Family, type Match } from "../rule.js";
import { HAN_NUMBER } from "./episode-numbers.js";

const NUMBER = `(?:\\d{1,3}|${NUMBER_WORD})`;
const SEASON = "(?:season|series|s) ?";

/** A whole season and the start of the next are one run of episodes. */
const runOn = ({ groups }: Match): Facts | undefined => {
  const [first, next, last] = [groups.whole, groups.next ?? groups.then, groups.last ?? groups.amount].map((word) =>
    numberOf(word ?? ""),
  );
  return first && last && next === first + 1 ? { verb: true, numbers: `s${first}e1-s${next}e${last}` } : undefined;
};

export const seasonRuns: Family = {
  name: "Several seasons",
  rules: [
    {
      language: "en",
      at: CLOSING,
      pattern: `(?:(?:finished|done with|all of) )?${SEASON}(?<whole>${NUMBER})(?: is)?(?: all)?(?: done| finished| complete| in full)?(?:[,;]| plus| and| \\+| then| now| i'm| im)+ ${anyOf(
        `(?:the )?(?:first (?=\\S+ (?:ep|of))|(?=\\S+ (?:episodes|eps) ))(?<amount>${NUMBER}) (?:episodes |eps )?(?:of|into) ${SEASON}(?<then>${NUMBER})`,
        `(?:(?:up to|through) |(?=.{2,12} (?:up to|through) ))${SEASON}(?<next>${NUMBER}),? ?(?:up to |through )?(?:episode|ep|e) ?(?<last>${NUMBER})`,
      )}`,
      read: runOn,
      examples: ["Dark: season 1 done, plus the first two of season 2"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `的?第(?<whole>${HAN_NUMBER})季(?:已经|[全都部整季])*(?:[看追刷补]完了?)?(?:[,、 和加跟]|还有|以及|外加|加上|现在|目前)+第(?<next>${HAN_NUMBER})季[的也刚才只]*(?:[看追刷](?:到了?|完了?)第?|(?:[看追刷]完?了?)?[前头]|[看追刷]了|到第?)(?<last>${HAN_NUMBER})集`,
      read: runOn,
      examples: ["狂飙第一季看完，第二季看到第3集"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `[のは]?(?:シーズン|第)?(?<whole>${HAN_NUMBER})期?[はを]?(?:全部|全話)?(?:[見観](?:終わって|終えて|て)|完走して)?[と、]+(?:今は?)?(?:シーズン|第)?(?<next>${HAN_NUMBER})(?:期[のはも]?|[のはも])(?:第?(?<last>${HAN_NUMBER})話まで|最初の(?<amount>${HAN_NUMBER})話)`,
      read: (match) => (/^[のは]?(?:シーズン|第?.期)/.test(match.words) ? runOn(match) : undefined),
      examples: ["相棒は1期全部と2期の4話まで視聴済み"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: "的?第?(?<first>[一二三四五六七八\\d])[、和](?<second>[二三四五六七八九\\d])两?季",
      read: ({ groups }) => ({ numbers: `第${groups.first}、${groups.second}季` }),
      examples: ["把狂飙一、二季追完了"],
    },
  ],
};
