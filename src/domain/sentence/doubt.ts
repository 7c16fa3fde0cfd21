import { isDatePhrase } from "../dates/grammar.js";
import type { Failure } from "../errors.js";
import { badDate, badDateEnding, PAST_DAY } from "./date-words.js";
import { titleMissing, unreadWords } from "./failures.js";
import { listedTitles } from "./lists.js";
import { hasVerb } from "./parts.js";
import { hasQuotation } from "./quotes.js";
import { anyOf, type Language } from "./rule.js";
import { soundsLikeSpeech } from "./rules/remarks.js";
import { lacksTitle, type Split } from "./splits.js";
import { fold, hasCapital, hasCjk, isTitleCase, plainWords } from "./words.js";

/** A description where the title should be. */
const UNNAMED: Readonly<Record<Language, RegExp>> = {
  en: new RegExp(
    `^${anyOf(
      "(?:an?|some|that|this|another|two|three|a few|the (?:new|latest|same|other)) (?:.* )?(?:movies?|films?|shows?|documentary|series|thing|one|anime|comedy|thriller)(?: (?:about|with|on|where|by|from) .*)?",
      "some(?:thing| stuff| tv)(?: .*)?|nothing|anything|tv|telly|netflix|youtube|movies|(?:the )?(?:dinner|lunch|work|homework|laundry|dishes|book|news|game|match|football|movie|film|show|sequel|rest)",
      "(?:my|our) [a-z]+",
    )}$`,
  ),
  zh: /^(?:[一两几]?[部个场些点]|一?会儿?|那[部个]|很多|好多)?(?:电影|片子?|电视剧?|剧|纪录片|动画片?|综艺|视频|新闻|比赛|球赛|球|书|医生|病|手机|.{1,3}片)$|^那[部个]/,
  ja: /^.{1,4}(?:映画|ドラマ|アニメ)$|^(?:あの|その|何か|なんか)?(?:映画|ドラマ|アニメ|テレビ|動画|ニュース|試合|夢|何か|なんか)$|(?:の|[いなたる])(?:映画|ドラマ|アニメ|やつ)$|^あれ/,
};

/** Words that change what was watched, or are plainly the teller's. In English a title would give them capitals. */
const STRAY: Readonly<Record<Language, RegExp>> = {
  en: new RegExp(
    `(?<![\\w'’])${anyOf(
      "(?:re-?)?watch(?:ed|ing)|binged|finished|episodes?|eps?|(?<= )seasons? \\w+|finale|premiere|(?<=. )(?:saw|seen|today|tonight|this \\w+$|earlier|last (?:mon|tue|wed|thu|fri|sat|sun)\\w*|yest|2nite|2day)",
      "(?<=. )(?:but|because|then|was|really|so|lol|tbh|w/|with (?:my|our|the|a)|at (?:my|our)|up to|until|(?:after|before|during|while|for (?:the|my|an?|\\w+ing)|on (?:my|our)) \\w+|out of \\d+|\\d/(?:10|5)|\\d stars?|and (?:i|we|it))",
      "(?:i|we) (?:was|had|think|thought|loved|liked|just|really|could|can't|guess|\\w+n't)|(?<=. )(?:obvious|final|honest|definite|probab|apparent|most|basical)ly",
      "^(?:half|part|some|most|a bit|the rest) of",
    )}(?![\\w'’]).*`,
  ),
  zh: /(?:看[了完过的到哭得]|一起|觉得|感觉|好看|真的|[,。;].*[了很太]|今[天晚早]|[两三几\d]遍|第.{1,3}[集季]|\d(?:分(?![钟鐘])|集)|^[和跟陪把的了](?!平)|^在.*[上里]|.[集季]$(?<!雨季|四季|市集|收集|花季)|最新|然后|还有|还是|不知道|不记得|忘了|好像|什么|叫啥|那个|[那这]部|进度|推荐|.把.|^.完|.[全都就才也又是给还刚]$(?<!之都|[成首京魔雾]都|[天秀人]才|[安十周]全|成就)|但是|不过|.陪.).*/,
  ja: /(?:[見観](?:た|て|ま|に|終|直)(?!夢)|一緒に|され[てた]|ど(?:っち|ちら|れ)か|だっけ|かな$|最新|全[話部]|[ぁ-ん後前中]に[^ぁ-ん]|[っしいんえれ][てた][^ぁ-ん。！!]|ながら|ので|けど|[。、].*[たでにてと]|[たてでに]、|^[をにでとはがの、](?![なっ])|今[日朝夜]の|.今[日朝夜]|の.*[回話]$(?<![物神童]話)|[\d一二三][話回]).*/,
};
const REPEATS = /(?<= )(?:twice|thrice|(?:\d+|two|three|four|five) times|x ?\d)$|[两三四五\d][遍次]|[\d二三]回$/;
/** These have other meanings, and take a title in lower case only on a catalogue's word: "caught a cold". */
const PLAIN_VERB =
  /watch|wat?c?hed|saw|see|binge|view|stream|finish|log|mark|sat |screen|caught up|up.to.date|revisit|marathon|\P{ASCII}/iu;

/** Only the words in lower case can be the teller's, once a title has shown that it uses capitals. */
const lowerWords = (title: string): string => title.replace(/\S*\p{Lu}\S*/gu, (word) => (word === "I" ? "i" : "X"));

/** Dates and numbers that even a title in capitals hardly holds. */
const LOOSE_ENDS =
  /(?:\b(?:on|last|this|or|and) |^)(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?=$|[:,]| or | and )(?<!^\w+$).*|(?<= )(?:\d{1,2} \d{1,2}|from (?:19|20)\d\d)$/;
/** With no を to close it, a Japanese title may have run on into the teller's words. */
const RUNS_ON =
  /.は[^ぁ-ん].*|[^ぁ-ん][でにはも]$(?<!名は|俺は)|.を[ぁ-ん]+$|.が[^ぁ-ん].*|^[ぁ-ん]{1,4}(?<![のな])(?=[ァ-ヶ]{2})|(?:っと|さらに|ばかり|ぜんぶ|くらい|ほど)$/;

const strayWords = (title: string, language: Language, isNamed: boolean): string | undefined => {
  const folded = language === "en" ? lowerWords(title) : fold(title, { simplify: language === "zh" });
  const day = PAST_DAY.exec(folded);
  const isNamedForDay = day?.index === 0 && (isNamed || (day[0] === folded && language === "en"));
  if (day && !isNamedForDay) return day[0];
  const stray =
    isNamedForDay || (language === "en" && isTitleCase(title) && !/\d\/| w\//.test(title))
      ? null
      : STRAY[language].exec(folded);
  if (stray)
    return language === "en"
      ? title
          .split(" ")
          .slice(folded.slice(0, stray.index).split(" ").length - 1)
          .join(" ")
      : title.slice(stray.index);
  if (language !== "en") return undefined;
  // "The dark knight" is one title, and "Breaking Bad for hours" is not.
  const [plain] = plainWords(title);
  const isMixed = plain !== undefined && (hasCapital(title.replace(/^\S+/, "")) || /[,.!;] /.test(title));
  return isMixed ? title.slice(title.search(new RegExp(`(?<=^|[ (])${plain}`))) : undefined;
};

/** With no verb, only numbers, a rating or the look of a title show that anything was watched. */
const isBareWords = ({ title, parts }: Split, language: Language): boolean => {
  if (hasVerb(parts) || parts.some(({ facts }) => facts.numbers || facts.role || facts.rating)) return false;
  if (language === "en" && isTitleCase(title)) return false;
  return parts.length > 0 || soundsLikeSpeech(title, language) || title.split(hasCjk(title) ? "" : " ").length > 4;
};

/** What is wrong with a sentence if this is its title, unless a catalogue knows the title. */
export const doubtAbout = (
  split: Split,
  title: string,
  { language, when, isListed }: { readonly language: Language; readonly when?: string; readonly isListed?: boolean },
): Failure | undefined => {
  const { parts, unsure } = split;
  const hasEpisodes = parts.some(({ facts }) => facts.numbers || facts.role);
  if (hasQuotation(title)) return title.length === 1 ? undefined : unreadWords(title, "maybe title");
  if (lacksTitle(split) && !hasEpisodes && !(when && split.titleParts?.every(({ facts }) => facts.when)))
    return badDate(title) ?? titleMissing(title);
  if (
    UNNAMED[language].test(language === "en" ? lowerWords(title) : fold(title, { simplify: language === "zh" })) &&
    !hasEpisodes
  )
    return titleMissing(title);
  // A sentence with a date of its own may have a title that is one: "the day after tomorrow yesterday".
  if (when && isDatePhrase(title)) return unsure === undefined ? undefined : unreadWords(unsure, "maybe title");
  const repeats = REPEATS.exec(title)?.[0];
  if (repeats) return unreadWords(repeats, "repeats");
  const misspelt = language === "en" ? badDateEnding(title, when) : undefined;
  if (misspelt) return misspelt;
  const isClosed = parts.some(({ words, facts }) => words.startsWith("を") || facts.numbers) && !title.includes("を");
  const stray =
    strayWords(title, language, language === "en" ? hasEpisodes : when !== undefined) ??
    (language === "en" ? LOOSE_ENDS : language === "ja" && !isClosed ? RUNS_ON : undefined)?.exec(title)?.[0];
  if (stray !== undefined) return split.clash ?? unreadWords(stray);
  // One capital does not show where "Pulp fiction" or "Heat outdoors" ends, though an article or episodes do.
  const tail =
    language === "en" && !hasEpisodes && /^(?!(?:The|An?|L[aeo]s?|El|I|Y) )\p{Lu}/u.test(title)
      ? plainWords(title)[0]
      : undefined;
  if (tail !== undefined && !unsure) return unreadWords(title.slice(title.indexOf(` ${tail}`) + 1), "maybe title");
  if (unsure !== undefined) return unreadWords(unsure, "maybe title");
  if (!hasEpisodes && listedTitles(title).length > 0) return unreadWords(title, "maybe several");
  const verb = parts.find(({ facts }) => facts.verb);
  const isLoose =
    verb &&
    !PLAIN_VERB.test(verb.words) &&
    !hasCapital(title) &&
    parts.every(({ facts }) => !facts.rating && !facts.where) &&
    !hasEpisodes;
  return isLoose || (!isListed && isBareWords(split, language)) ? unreadWords(title, "maybe title") : undefined;
};
