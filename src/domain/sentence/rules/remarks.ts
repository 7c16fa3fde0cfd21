import { always, anyOf, CLOSING, type Facts, type Family, type Language, type Match } from "../rule.js";
import { fold, hasCapital, hasCjk, isTitleCase, plainWords } from "../words.js";
import { OTHERS_SCORE } from "./loaded-remarks.js";
import { ANY_VERB } from "./verbs.js";

const VERDICT = anyOf(
  "amazing|awesome|awful|bad|beautiful|bleak|boring|brilliant|brutal|charming|cheesy|classic|confusing|cool",
  "creepy|cute|decent|delightful|depressing",
  "devastating|disappointing|disgusting|disturbing|exhausting|flawless|gross|haunting|unhinged|unreal|unbelievably|bonkers|chilling|harrowing|sublime|dreadful|dull|dumb|enjoyable|entertaining|epic|excellent|fantastic|fine|forgettable",
  "fun|funny|garbage|good|gorgeous|great|gripping",
  "heartbreaking|hilarious|horrible|incredible|insane|intense|lovely|magical|masterpiece|mediocre|meh|mid",
  "mind-?blowing|moving|nice|ok|okay|outstanding",
  "overrated|underrated|overhyped|peak|perfect|perfection|phenomenal|rubbish|sad|scary|silly|slow|solid|stunning",
  "stupid|superb|tense|terrible|terrific|terrifying|trash|weird|wild|wonderful|wow",
);
const DEGREE = anyOf(
  "so+|really|very|pretty|quite|absolutely|totally|utterly|super|kinda|kind of|sort of|a bit|a little|way too|too",
  "not|still|honestly|surprisingly|actually|such an?|what an?|just|genuinely|truly",
);
const REACTION = anyOf(
  "(?:loved|love|liked|hated|enjoyed|adored|dug) (?:it|that|this|every|the|them)|cried|sobbed|bawled|laughed",
  "(?:highly |would |do not |don't )recommend|would watch again",
  "(?:it|that|this|which)(?:'s| was| is| wasn't| sucked| rocked| ruled| blew| made| still| holds| held| slaps| dragged)",
  "its (?:so|really|a|pretty)|(?:still )?holds up",
  "(?:did|do|ca|could)(?:n'?t| not) (?:like|love|get|enjoy|care|stop|believe|wait|understand|finish)",
  "(?:wrecked|destroyed|broke|killed|floored|ruined|got|gutted|bored|scared|hooked) (?:me|us)|hit (?:me )?(?:so )?hard",
  "not (?:for me|my thing|a fan|worth|as good)|(?:better|worse) than|worth (?:it|the|a)|waste of",
  "best (?:\\w+ )?(?:movie|film|episode|one|thing|show|ever|season)|what (?:an?|the) |no notes",
  "(?:two )?thumbs (?:up|down)|blew my mind|mind blown|never gets old|10s across",
);
const LINK = "(?:(?:and|but|though|although|yet) )?(?:(?:i|we) )?";
/** Words that open a remark even with no comma before them. */
const OPENER = anyOf(
  `${LINK}(?:(?:${DEGREE}) ){0,2}${REACTION}`,
  `${LINK}(?:was an? |is (?:an? )?|was |(?:${DEGREE}) )(?:(?:${DEGREE}) ){0,2}(?:${VERDICT}|long)(?![a-z])`,
  "and (?:screamed|gasped|wept|cheered)|(?:and|but) (?:i|we|it|now|wow|omg|oh|man|honestly|fell|gave|only|never|did|stopped|couldn)(?![a-z]{2})",
  "(?:and|but) (?!\\S*(?:watch|finish|bing|start|stream))(?:[a-z]{3,}ed|had|made|went|got|was|am|felt|spent|ate|kept|left|thought|forgot|still|already|nearly|almost|immediately) [a-z]",
  "(?:and )?then (?:i|we|[a-z]+ed|went|had|got|made|ate|slept|cried|fell|straight)(?![a-z])|because|cause|cuz",
  "since (?:i|we|it)|(?:while|whilst) (?:i|we|\\w+ing|the|my|on|sick)|instead of|to (?:unwind|relax|celebrate)",
  "for (?:my|our|a|the|film) (?:\\w+ )?(?:class|club|birthday|anniversary|course)",
);

/** Words of someone telling what they thought, in folded text. Few titles hold them in a clause of their own. */
const SPEECH: Readonly<Record<Language, RegExp>> = {
  en: new RegExp(
    `(?<![\\w'])(?:${VERDICT}|${DEGREE}|${REACTION}|i|i'm|i've|im|we|it|it's|was|were|is|my|me|omg|ugh|yikes|damn|went|had|got|made|felt|fell|slept|ate|bed|sleep|dinner|ending|twist|cried|crying|tears|^(?!watched|binged|finished|wicked|tangled|enchanted|red)[a-z]+ed(?= [a-z])|recommend\\w*|\\w+n't)(?![\\w'])`,
  ),
  zh: /[很太真挺超蛮颇啊吧呢哭泪棒烂赞]|好[看笑哭评美甜燃爽片]|^[好超巨]..$|不能再|不[错行好懂如愧]|一般|还[行好可是]|感[觉动人]|觉得|非常|特别|有点|没[看想意什]|也就|还可以|无聊|难看|精彩|震撼|经典|神[作剧]|推荐|喜欢|失望|值得|绝了|上头|有够|恐怖|后劲|厉害|牛|可怕|吓|难受|温暖|搞笑|拖沓|治愈|过瘾|压抑|剧情|演技|结[局尾]|特效|配乐|节奏|睡|了$|yyds|得[慌很要不]|不得|心里|[去看来演导拍]的(?:那[部版个])?$|再也|居然|果然|简直|全程|意难平|破防|emo|致郁|看完|值|尴尬|离谱|惊[艳喜]|想再|不[太够怎]|没有?[那想]/,
  ja: /[かだな]った|[いた]$|すご|です|ます|でした|すぎ|過ぎ|最高|最悪|感動|傑作|名作|神[回作]|号泣|微妙|普通|面白|おもしろ|いまいち|イマイチ|退屈|圧巻|満足|期待|おすすめ|オススメ|やっぱ|めっちゃ|好き|^(?:雨|雪|晴れ|休み|仕事|暇|残業)$/,
};

export const soundsLikeSpeech = (text: string, language: Language): boolean =>
  SPEECH[language].test(fold(text, { simplify: language === "zh" }));

/** A remark runs to the end of its clause, or to a rating there. */
const CLAUSE = "(?:[^,.!?;。、()]|\\.(?=\\d)){1,300}";
const CLAUSE_END = /^ ?(?:$|[,.!?;。、()])/;
const RATING_NEXT =
  /^[ :-]*(?:(?:\d[\d.]*|one|two|three|four|five)(?:\/| out of| stars?|分|点|颗?星)|[★⭐]|星\d|[给打]了?.[分星]|[四五三]颗?星)/;
const AFTER_PAUSE = "(?<=[,.!?;:。、(…~—] ?| [-–] )";

const JOURNEY =
  /(?<=(?:flight|plane|train|bus|coach|ferry|way|ride|drive|trip|hotel|layover)(?: \w+)? (?:to|from|in))(?: [A-Z]\w*){1,2}/;
const isDangling = (words: string): boolean => / (?:the|an?|my|our|of|to|from|in|on|at|with|and|this)$/.test(words);

/** Words about when it was, or how much of it. */
const TELLS_MORE =
  /\b(?:kid|child|teen|college|school|day|night|week|month|year|summer|winter|spring|fall|autumn|holiday|break|birthday|christmas|halloween|thanksgiving|easter|last|next|later|time|while$|bit|half|part|min|hour|ep|season|finale|end|list|go|watch|see)/;

/** A rating that follows these is one of two: "7 or 8 out of 10". */
const FIRST_OF_TWO = /\d\/\d|\d ?(?:or|to|か|到)$|[一二三四五六七八九]$/;

const remark = ({ words, after }: Match): Facts | undefined => {
  const endsAtRating = RATING_NEXT.test(after) && !OTHERS_SCORE.test(fold(words)) && !FIRST_OF_TWO.test(words);
  return (CLAUSE_END.test(after) || endsAtRating) && /\p{L}/u.test(words) ? { note: words } : undefined;
};

export const remarks: Family = {
  name: "Remarks",
  rules: [
    {
      language: "en",
      at: CLOSING,
      pattern: `(?=${OPENER})${CLAUSE}`,
      shrinks: "to a rating",
      read: remark,
      owner: (words, title, pause) => {
        if (/[.!]/.test(pause ?? "") && plainWords(words).length > 0 && /\w{4}$/.test(title)) return "teller";
        if (plainWords(words).length === 0 || /^(?:and |but )?(?!I\b)[A-Z][a-z]/.test(words)) return "title";
        return hasCapital(title) ||
          /^(?:and |but )?(?:it was|loved|really|pretty)/.test(words) ||
          !/^(?:it|that|this|not|too|what|and|but|because|since|while|love|best)/.test(words)
          ? "teller"
          : "either";
      },
      examples: ["watched Rocky and loved it", "saw Casablanca on Friday, what an ending"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `${AFTER_PAUSE}${CLAUSE}`,
      shrinks: "to a rating",
      read: (match) => {
        const isSpeech = soundsLikeSpeech(match.words, "en");
        if (isTitleCase(match.words) && (!isSpeech || /\S \p{Lu}\p{Ll}/u.test(match.words))) return undefined;
        return remark(match);
      },
      owner: (words, title, pause) => {
        if (pause === "," && /^the \p{Lu}\S+ and the \p{Lu}/u.test(words)) return "title";
        if (pause === ":" || (pause === "." && /(?:^| )(?:mrs?|ms|dr|st|jr|vs|vol|no|[a-z])$/i.test(title)))
          return "title";
        const opensAsTitle =
          pause === "."
            ? /^\p{Lu}\S+ \p{Lu}/u.test(words)
            : /^\p{Lu}\p{Ll}/u.test(words) && !soundsLikeSpeech(words.split(" ")[0] ?? "", "en");
        if (opensAsTitle || (isTitleCase(words) && !/^[A-Z]+$/.test(words))) return "either";
        return soundsLikeSpeech(words, "en") && !/^(?:the|a|and the) /.test(words)
          ? "teller"
          : hasCapital(title) && words.includes(" ")
            ? "teller"
            : "either";
      },
      examples: ["saw Casablanca on Friday, the ending got me"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?:and |but )?${VERDICT}(?![a-z])(?:${CLAUSE})?|(?:and|but) ${CLAUSE}`,
      shrinks: "to a rating",
      read: (match) =>
        plainWords(match.words).length > 0 && soundsLikeSpeech(match.words, "en") ? remark(match) : undefined,
      // "Breaking bad" and "a beautiful mind" are titles.
      owner: (words, title) =>
        isTitleCase(title) && !hasCapital(words.charAt(0)) && (title.includes(" ") || words.includes(" "))
          ? "either"
          : "title",
      examples: ["watched Rocky yesterday great film"],
    },
    {
      // Circumstances that no list holds. Capitals must show where the title ended.
      language: "en",
      at: CLOSING,
      pattern:
        "(?:over|with|for|after|before|during|while|to|as|under|on|in|at|between|from|inside|outside|via|when|using) [a-z' -]{3,60}",
      shrinks: true,
      read: ({ words }) =>
        hasCapital(words.replace(JOURNEY, "")) ||
        TELLS_MORE.test(words) ||
        plainWords(words).length === 0 ||
        isDangling(words)
          ? undefined
          : { note: words },
      owner: (words, title) => {
        if (!isTitleCase(title)) return "title";
        // Someone who gives capitals to two words of a title would give them to the rest.
        const isCased = /\S \p{Lu}/u.test(title.replace(/^(?:The|An?) /, ""));
        return isCased || plainWords(words).length > 2 || / (?:my|our) |'s /.test(words) || JOURNEY.test(words)
          ? "teller"
          : "either";
      },
      examples: ["watched Rocky yesterday over pizza"],
    },
    {
      // The words around a title that a later "watched it" points back to.
      language: "en",
      at: ["head", "closing"],
      pattern: `[^,.!?;]{3,60}(?=.*(?:[,.!;]| i| we| just| finally) (?:re-?)?(?:watched|saw|finished|binged) it\\b)`,
      shrinks: true,
      read: ({ words, after }) =>
        /^[A-Z]?[a-z']+(?: [^A-Z]+)$/.test(words) &&
        !/\d/.test(words) &&
        !ANY_VERB.en.test(words) &&
        /^[ ,.]/.test(after)
          ? { note: words, unsure: true }
          : undefined,
      owner: (words, title) => (isTitleCase(title) && plainWords(words).length > 0 ? "either" : "title"),
      examples: [],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `(?:(?<=(?<pause>[,.!?;。(…~— ]|[\\d一二两三四五六七八九十半](?:分|颗?星)))|(?=感觉|觉得|真[的是好不心棒]|太.{1,4}了|[好超挺很蛮巨]级?(?:好看|感人|棒|不错|无聊|精彩|喜欢|震撼)|非常|特别[好棒感]|还[不行可]|还是[那这一很]|依[然旧]|果然|不错|一般般|有点|[看笑]?哭[了得死惨成]|(?:还是)?(?:没看懂|看不懂)|(?<=[集季局\\ufdd0-\\ufdef])[^\\d第的和跟与、节]))(?:[^,.!?;。()]|\\.(?=\\d)){1,300}`,
      shrinks: "to a rating",
      read: (match) =>
        soundsLikeSpeech(match.words, "zh") || match.groups.pause !== undefined ? remark(match) : undefined,
      owner: (words, title, pause) => {
        // With no pause, a long title may have taken in the remark's subject: 让子弹飞姜文太牛了.
        const mayHoldSubject =
          title.length > 5 && pause === title.at(-1) && !/^(?:感[觉覺]|[觉覺]得|[看笑]?哭)/.test(words);
        if (soundsLikeSpeech(words, "zh")) return mayHoldSubject ? "either" : "teller";
        return hasCjk(words) && !/^(?:你好|再[见見]|喂|嗨)$/.test(title) ? "either" : "title";
      },
      examples: ["昨天看了活着，太感人了", "看了活着感觉很震撼"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `(?<=[,.!?;。、(…~— ]|[たてらどよがで]|[\\ufdd0-\\ufdef](?![^、。]*[見観を]))${CLAUSE}`,
      shrinks: "to a rating",
      read: remark,
      owner: (words, _, pause) => {
        if (!soundsLikeSpeech(words, "ja") || /[見観を]/.test(words)) return "title";
        return pause === "。" ? "teller" : "either";
      },
      examples: ["羅生門を見た。面白かった"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern:
        "(?:めっちゃ|すごく|本当に|マジで|超)?(?:最高|[良よ]か|面白か|おもしろか|微妙|傑作|怖か|泣け)(?:だった|でした|った|た)?[ー〜~]*(?=[。!、])",
      read: ({ words }) => ({ note: words }),
      owner: always("teller"),
      examples: ["羅生門最高だった。昨日見た"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: "(?<=を)[^、。を\\d半少話]{1,12}?[とにでくてらり](?=[見観])",
      read: ({ words }) => ({ note: words }),
      examples: ["羅生門を泣きながら見た"],
    },
    {
      at: ["opening", "closing"],
      pattern: anyOf(
        "(?:(?![★⭐🌟☆©®™])\\p{Extended_Pictographic}\\p{Emoji_Modifier}?)+|[:;]-?[()d](?![a-z])|(?<![a-z])w{2,}",
        "(?<=[ぁ-ん(])[w笑](?=$|[ 。)])",
      ),
      read: ({ words }) => ({ note: words }),
      owner: always("teller"),
      examples: ["watched Rocky 🥊"],
    },
  ],
};
