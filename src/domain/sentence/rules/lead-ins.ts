import { always, anyOf, type Facts, type Family, type Match, OPENING } from "../rule.js";
import { fold, hasCapital } from "../words.js";
import { SOMEONE } from "./company.js";
import { soundsLikeSpeech } from "./remarks.js";
import { ANY_VERB, CHINESE_STEM } from "./verbs.js";

// Words that set the scene before the watch is told. They are kept as its remark.

/** How a person is named or called, who may be the one that watched. */
const CHINESE_NAME = `我?${SOMEONE.zh}|[他她你们小老阿王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾a-z]`;
const OWN_DOING =
  /^(?:[Ii] |[Ww]e |(?:\w+ed|[Mm]ade|[Hh]ad|[Gg]ot|[Ww]ent|[Cc]ame|[Aa]te|[Tt]ook|[Ff]elt|[Ww]as|[Ss]at|[Ww]oke|[Cc]ouldn.?t) (?!\w+ed ))/;

const OWN_STATE =
  /^(?:home|off|sick|ill|stuck|bored|tired|hungover|up|awake|alone|rainy|lazy|snow|long|slow|quiet|rough|bad|day off|night (?:in|off)|nothing|no|too|at|in|on|back|did|didn.?t|can.?t|left|spent|caught|threw|put|lay|slept|found|gave|fell|ran|drove|flew|\w+ing)\b/i;

const OTHER_SUBJECT =
  /^(?:[Ss]?[Hh]e|[Tt]hey|[Mm]y \w+|[A-Z]\w+(?<!It|Work|day|night)) (?:was|were|is|said|says|got|had|went|came|\w+ed)\b/;

/** What is said before the watch. A verb of watching there means that the watch has been told already. */
const leadIn = (note = ""): Facts | undefined =>
  Object.values(ANY_VERB).some((verb) =>
    verb.test(fold(note, { simplify: true }).replace(/finished (?:work|dinner|my)/, "")),
  )
    ? undefined
    : { note, guessed: true };

const DAY =
  /(?:^| )(last night|yesterday(?: (?:morning|afternoon|evening))?|today|tonight|this (?:morning|afternoon|evening)|(?:on |last )?(?:mon|tues|wednes|thurs|fri|satur|sun)day(?: (?:night|morning|afternoon|evening))?)(?= |$)/i;
/** The day of these is not the day of the watch. */
const OTHER_OCCASION =
  /\b(?:recommend|told|said|heard|read|bought|order|miss|since|about|meant|supposed|plan|tri|until)/i;

const englishLeadIn = ({ typed: { lead = "", told = "" }, words }: Match): Facts | undefined => {
  // In "Heat, saw it last night" the first words are the title.
  if (/^ (?:(?:[Ii]|we|just|finally) )*\w+ (?:it|that|them|the \w+ \w+ episodes$)\b/i.test(told)) return undefined;
  if (/\b(?:season|series|s|ep|episode) ?\d/i.test(lead)) return undefined;
  // In "Sam made dinner and watched Jaws" the verb keeps its subject.
  const mayHaveSubject = words.endsWith("and") || (OTHER_SUBJECT.test(lead) && !words.endsWith("so"));
  if (mayHaveSubject && !/^ (?:i|we) /i.test(told) && !OWN_DOING.test(lead) && !OWN_STATE.test(lead)) return undefined;
  const when = OTHER_OCCASION.test(lead) ? undefined : DAY.exec(lead)?.[1];
  const note = when === undefined ? lead : lead.replace(DAY, "").trim();
  const facts = note === "" ? undefined : leadIn(note);
  return facts && { ...facts, when };
};

export const leadIns: Family = {
  name: "Setting the scene",
  rules: [
    {
      language: "en",
      at: OPENING,
      pattern:
        "(?<lead>[^,.!?;]{3,80}?)(?:,? (?:so|and|but)|[,.!;]| [-–—])(?= (?:i|we|just|finally|naturally|obviously|then|put|threw|stuck|sat|got|took|caught|spent|saw|went|[a-z]{3,}ed)\\b)(?=(?<told>.{0,40}))",
      read: englishLeadIn,
      owner: always("teller"),
      examples: ["couldn't sleep so I watched Rocky", "Sam came over yesterday and we watched Rocky"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: "(?<lead>[^,.!?;]{2,40})[.!]+(?= )",
      read: ({ typed: { lead = "" } }) =>
        soundsLikeSpeech(lead, "en") && !hasCapital(lead.slice(1)) && !OTHER_SUBJECT.test(lead)
          ? leadIn(lead)
          : undefined,
      examples: ["So tense! Rocky last night"],
    },
    {
      language: "zh",
      at: OPENING,
      pattern: `(?<!把)(?!把)(?<lead>[^,。!?;]{2,30}?)(?:[,。!]|(?=\\p{Extended_Pictographic})|(?<=[了啊]) |所以|于是|(?=就把|干脆|索性|只好))(?=.*${CHINESE_STEM})`,
      read: ({ typed }) => leadIn(typed.lead),
      examples: ["外面下雨，在家看了活着"],
    },
    {
      language: "zh",
      at: OPENING,
      pattern: `(?<=.)(?!${CHINESE_NAME}|[\\ud800-\\udfff])[^,。\\d不没未别想要会说让叫给替的看刷追天周月年把]{2,8}?(?=[看刷追补](?:完了?|了))`,
      read: ({ words }) => ({ note: words, unsure: true }),
      examples: [],
    },
    {
      language: "ja",
      at: OPENING,
      pattern: anyOf(
        "(?<lead>[^。、を]{1,30}?(?:(?:[ただいなて]|です)(?:ので|から)|くて|(?:られ|われ)て|ながら|けれど|けど|のに)",
        "[^。、]{2,20}ながら|[^。、を]{1,20}?(?:かった|いた|すぎ|最高|やばい)(?=[。! ]|\\p{Extended_Pictographic}))",
      ),
      read: ({ typed }) => leadIn(typed.lead),
      examples: ["雨だったので羅生門を見た"],
    },
    {
      // Few titles open with a whole clause, though some open with a word or two in this form: そして父になる.
      language: "ja",
      at: OPENING,
      pattern: `(?![^、。]{0,14}(?:頃|ころ|時代|昔|夢|明日|[年月]に))(?:${anyOf(
        "[^、。がは見観]{3,16}?(?<!そし|はじめ|初め|どうし|し|につい|とし)て",
        "[^、。がは見観]{1,14}?(?:(?<=..)(?<!そ|どう|と)して|(?:[ただ]|の)(?:あと|後(?!半))[にで]?|[るの]前に|(?:る|ない|の)(?:合?間|隙)に|ついでに|がてら|の(?:おすすめ|勧め|影響|誘い|課題|宿題)で)",
        `${SOMEONE.ja}が(?:昼?寝|出かけ|い?ない|留守|帰っ).{0,4}?(?:あと|後|間|隙|うち)に?`,
      )})(?![ぁ-ん])`,
      read: ({ words }) => leadIn(words),
      owner: always("teller"),
      examples: ["実家に帰って羅生門を見た", "子供が寝たあとに羅生門を見た"],
    },
    {
      // Any clause at all, and so as likely the start of 雨に唄えば.
      language: "ja",
      at: OPENING,
      pattern:
        "(?![^、。]{0,10}(?:頃|ころ|時代|昔|夢|[年月]に|とき|時に))[^、。がは見観]{2,16}?(?:[でにずて]|から|だし|たら|と(?=.*[\\ufdd0-\\ufdef]))(?![ぁ-ん])",
      read: ({ words }) => leadIn(words),
      owner: always("title"),
      examples: [],
    },
  ],
};
