import { AROUND, always, anyOf, CLOSING, type Facts, type Family, OPENING, type Owner } from "../rule.js";
import { fold, hasCapital } from "../words.js";

const KIN = anyOf(
  "wife|wifey|husband|hubby|spouse|partner|girlfriend|boyfriend|gf|bf|fianc[eé]e?|date|ex|missus|other half",
  "kid|kiddo|child|children|son|daughter|boy|girl|baby|toddler|teen(?:ager)?|twin|little one|family|fam|folks|parent",
  "mom|mum|mommy|mummy|mama|mother|dad|daddy|papa|father|brother|sister|bro|sis|sibling|cousin|aunt|auntie|uncle",
  "niece|nephew",
  "grand(?:ma|pa|mother|father|dad|parent|kid|son|daughter|children)|granny|gran|nan|nana",
  "step(?:mom|mum|dad|son|daughter)|in-law",
  "friend|bestie|bff|buddy|buddies|pal|mate|roommate|roomie|flatmate|housemate|neighbou?r|co-?worker|colleague",
  "classmate|boss|teacher|professor",
  "guy|lad|gang|crew|team|class|club|group|everyone|everybody|people|dog|cat",
);
const OWNER = "(?:my|our|the|an?|some|his|her|a (?:few|couple(?: of)?|bunch of)|(?:two|three|some) of my)";
const DESCRIBED =
  "(?:(?:best|old|older|oldest|younger|youngest|little|big|baby|whole|work|college|school|uni|good|close|new|film|movie|book|two|three) ){0,2}";
/** Words that follow a name, or stand where one would. */
const NO_NAME = anyOf(
  "on|at|in|and|with|for|from|to|of|over|after|before|while|during|but|so|then|the|an?|my|our|it|i|we|you|me|us",
  "no|again|too|last|this|earlier|just|via",
  "yesterday|today|tonight|\\w+day|saw|seen|watch\\w*|rewatched|finished|binged|went|finally|was|is|really|what",
  "loved|lol",
  "subtitles|subs|commentary|popcorn|pizza|dinner|wine|english|episodes?|eps?|seasons?|two|three|four|five",
);
const NAME = `(?!${NO_NAME}(?![a-z]))[a-zà-ÿ][a-zà-ÿ-]+`;
const RELATIVE = `(?:${OWNER} )?${DESCRIBED}${KIN}s?(?:-in-law)?(?: from (?:work|school|college|uni))?(?![a-z])`;
const WORDS = "[^ .;!?()]+(?: [^ .;!?()]+){0,11}";
const WHOLE_RELATIVE = new RegExp(`^${RELATIVE}$`);
const LAST_NAME = new RegExp(` ${NAME}$`);
const WHOLE_NAME = new RegExp(`^(?:(?:my|our) )?${NAME}(?:'s [a-z]+| ${NAME})?$`);

/** Words that a title's own "with" follows: "Dances with Wolves", "The Trouble with Harry". */
const WANTS_WITH = new RegExp(
  `(?:^| )${anyOf(
    "dances?|dancing|waltz|conversations?|interview|dinner|lunch|breakfast|tea|date|appointment|rendezvous",
    "encounters?|travels|life|living",
    "trouble|fighting|war|sleep(?:ing)?|flirting|playing|played|running|swimming|walk(?:ing)?|flying|gone|down",
    "away|even|friends|love|be|go|live",
    "girl|man|men|boy|woman|night|week|week-?end|day|hour|summer|evening|afternoons?|tuesdays|mornings|started",
    "begins|ends|stay|do|alone|matter|fun|hell",
  )}$`,
  "i",
);
const NO_PERSON =
  /^(?:love|care|fire|death|danger|murder|music|money|fear|anger|honou?r|fate|(?:wo)?men|.*[^aeious]s|.*ves)$/;

/** A name of two words, or one after "my sister", is known by its capital. */
const isPerson = (words: string): boolean => {
  const folded = fold(words);
  const isNamed =
    !words.includes(" ") || /^(?:my|our) \S+$|'s /.test(folded) || hasCapital(words.split(" ").at(-1) ?? "");
  if (WHOLE_RELATIVE.test(folded)) return true;
  return isNamed && (WHOLE_NAME.test(folded) || WHOLE_RELATIVE.test(folded.replace(LAST_NAME, "")));
};

/** The company in "my sister, Priya and Tom". Without an "and", a comma ends it. */
const people = (words = "", { isOpen = false } = {}): Facts | undefined => {
  const names = words.split(/,? (?:and|&|\+) |, /i);
  if (!names.every(isPerson) || (!isOpen && /, (?!.*(?:and|&|\+) )/.test(words))) return undefined;
  return { with: names.map((name) => name.replace(/^(?:my|our|the|an?|some) (?!few|couple|bunch|of )/i, "")) };
};

const englishOwner = (words: string, title: string): Owner => {
  const [, preposition = "", names = ""] = /^(\S+) (.*)$/.exec(words) ?? [];
  if (hasCapital(preposition) || /^(?:My|Our|The|An?|Some|His|Her|(?:the|an?) [A-Z]\S*) /.test(`${names} `))
    return "title";
  if (WANTS_WITH.test(title)) return /^(?:my|our) /.test(names) || /[ ,].* .* /.test(title) ? "either" : "title";
  if (WHOLE_RELATIVE.test(names) || /^(?:my|our) /.test(names) || /^(?:Mom|Mum|Dad|Gran|Nan|Aunt|Uncle)/.test(names))
    return "teller";
  return NO_PERSON.test(names.toLowerCase()) || /^[A-Z]\S* [A-Z]/.test(names) ? "either" : "teller";
};

const CHINESE_KIN = anyOf(
  "[男女]朋友|[男女]友|老公|老婆|媳妇儿?|对象|爱人|先生|太太|另一半|爸爸妈妈|爸妈|父母|爸爸|妈妈|老爸|老妈|父亲",
  "母亲|爸|妈|家里人|家人|全家人?|一家人",
  "孩子们?|小孩|儿子|女儿|闺女|娃|宝宝|[表堂]?(?:哥哥?|姐姐?|弟弟?|妹妹?)|爷爷|奶奶|外公|外婆|姥姥|姥爷|阿公|阿嬷|阿[爸妈]",
  "叔叔|阿姨|舅舅|侄[子女]|外甥女?",
  "(?:好|老|几个)?(?:朋友|同学|同事|室友|舍友)们?|学[长姐弟妹]|闺蜜|发小|哥们儿?|兄弟们?|小伙伴们?|好友|邻居|大家",
);
const CHINESE_NEXT = "一起|一块|俩|[昨今前][天晚]|上?周|去|在|到|用|把|又|重|[二三]刷|看|睇|刷|追|补|终于|熬夜|窝|躺";

const JAPANESE_KIN = anyOf(
  "友達|友だち|ともだち|友人|親友|彼氏|彼女|彼|恋人|妻|家内|女房|かみさん|カミさん|夫|嫁|奥さん|旦那(?:さん)?|主人|パートナー|相方|家族|両親",
  "親|みんな",
  "お?(?:父|母|兄|姉)(?:さん|ちゃん|親)?|パパ|ママ|弟|妹|兄弟|姉妹|うちの子|息子|娘|子供|子ども|こども|孫|祖父母?",
  "祖母|お?(?:じい|ばあ)ちゃん|いとこ|[叔伯][父母]|おじさん|おばさん|義[父母]|甥(?:っ子)?|姪(?:っ子)?",
  "同僚|先輩|後輩|上司|同期|同級生|クラスメイト|ルームメイト|幼馴染み?|仲間|ママ友",
);
const JAPANESE_NAME = "[\\u4e00-\\u9fff\\u30a0-\\u30ffa-z]{1,6}";
const JAPANESE_PERSON = anyOf(
  `(?:(?:うち|私|僕|会社|サークル|バイト先|ゼミ|部活|学校|大学|高校|職場|地元)の)?${JAPANESE_KIN}(?:たち|達|ら)?`,
  `(?<![\\u30a0-\\u30ff])(?:${JAPANESE_NAME}|[ぁ-ん]{2,3})(?:さん|くん|君|ちゃん|先輩|先生)`,
);
/** A name has no mark where it starts, so one after the title must follow a particle or a pause. */
const AFTER_PAUSE = "(?<=^|[をはにで、, ]|[日夜晩朝末曜])";

export const company: Family = {
  name: "Company",
  rules: [
    {
      language: "en",
      at: AROUND,
      pattern: `(?:(?:together |along )?with |w/ ?|w )${WORDS}`,
      shrinks: true,
      read: ({ words }) => people(words.replace(/^(?:(?:together |along )?with |w\/ ?|w )/i, "")),
      owner: englishOwner,
      examples: ["watched Rocky with Dad on Monday", "saw Rocky with my sister and Priya"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: "(?<names>[^.;!?]{1,60}?),? (?:and|&) (?:i|me)",
      read: ({ typed }) => people(typed.names, { isOpen: true }),
      examples: ["my wife and I watched Rocky"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: `me(?:,| and| &) ${WORDS}`,
      shrinks: true,
      read: ({ words }) => people(words.replace(/^me(?:,| and| &) /i, "")),
      examples: ["me and Sam saw Rocky"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: anyOf(
        "(?:took|brought|dragged) (?<taken>.{1,60}?) to(?: (?:see|watch)|(?= .+ (?:cinema|theat(?:er|re)|screening|imax)))|introduced (?<introduced>.{1,40}?) to|showed (?<shown>(?:(?:my|our|the) )?[a-z]+)",
        "(?<host>(?:(?:my|our|the|a) )?(?:film |history |english )?[a-z]+) (?:showed (?:me|us)|(?:screened|showed|played|put on)(?= .+ (?:for (?:me|us)|in class))|introduced (?:me|us) to|got (?:me|us) to watch|(?:made|had) (?:me|us) (?:watch|sit through)|(?:took|dragged) (?:me|us) to(?: see| watch)?)",
      ),
      read: ({ typed }) => {
        const company = people(typed.taken ?? typed.introduced ?? typed.shown ?? typed.host);
        return company && { ...company, verb: true };
      },
      owner: always("teller"),
      examples: ["took the kids to see Rocky"],
    },
    {
      language: "zh",
      at: AROUND,
      pattern: anyOf(
        `(?:[和跟与同](?!风)|陪着?|带着?)(?![^,。看]{0,3}集)(?<people>我?的?${CHINESE_KIN}(?:[和跟、]?我?${CHINESE_KIN}){0,3}|[^,。看在去把]{1,12}?(?=一起|一块)|[^,。看在去把]{2,8}?(?=${CHINESE_NEXT}))`,
        `(?<home>(?:我们)?(?:全家人?|一家(?:人|三口|四口)?))(?=${CHINESE_NEXT})`,
        `(?<host>我?${CHINESE_KIN})(?:[和跟陪带请]|拉着)我|被(?<urger>我?${CHINESE_KIN})[拉拖带]着?去?`,
      ),
      read: ({ typed }) => ({
        with: (typed.people ?? typed.home ?? typed.host ?? typed.urger ?? "")
          .split(/[和跟、]|还有|還有/)
          .map((name) => name.replace(/^我的?(?=.)/, "")),
      }),
      examples: ["昨天和爸妈一起看了活着", "陪小王看了活着"],
    },
    {
      language: "ja",
      at: AROUND,
      pattern: anyOf(
        `(?<people>(?:${JAPANESE_KIN}|${AFTER_PAUSE}(?:${JAPANESE_PERSON}))(?:[とや、](?:${JAPANESE_PERSON})){0,3})と(?:[2-5二三]人で|ふたりで)?`,
        `${AFTER_PAUSE}(?<name>${JAPANESE_NAME}|[ぁ-ん]{2,4})と(?=一緒|いっしょ|[2二]人で)`,
        `(?<taken>${JAPANESE_KIN}(?:たち|達)?)(?:を連れて|に誘われて|に付き合(?:って|わされて)|に連れられて)`,
        "(?<group>家族|夫婦|親子|兄弟|姉妹|みんな)(?:みんな|全員|[2-5]人)?(?:で|そろって|揃って)",
      ),
      read: ({ typed }) => ({
        with: (typed.people ?? typed.name ?? typed.taken ?? typed.group ?? "").split(/(?<=.)[とや、](?!もだち|こ)/),
      }),
      // 母と暮せば and 彼女と彼女の猫 go on as no other title begins.
      owner: (_, title) => (/^(?:僕|私|彼|君)|.せば$/.test(title) ? "either" : "teller"),
      examples: ["昨日友達と羅生門を見た", "羅生門を家族で観た"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `(?<=を)(?<name>${JAPANESE_NAME}|[ぁ-ん]{2,4})(?<![っッり])と`,
      read: ({ typed }) => ({ with: [typed.name ?? ""] }),
      examples: ["羅生門をケンと見た"],
    },
  ],
};

/** Who a sentence may be about, when it is not the teller. */
export const SOMEONE = { en: RELATIVE, zh: CHINESE_KIN, ja: JAPANESE_PERSON } as const;
