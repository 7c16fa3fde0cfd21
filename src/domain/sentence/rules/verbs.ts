import { AROUND, always, anyOf, CLOSING, type Facts, type Family, type Match, meaning, OPENING } from "../rule.js";
import { hasCapital } from "../words.js";

const WATCHING = "(?:re-?|binge[- ])?(?:watching|viewing|streaming)|binge?ing";
const SEE = "(?:re-?|binge[- ])?(?:watch|see|catch|binge|stream|check out)";
const A_VIEWING = "(?:a(?: second| third)?|another) (?:re-?watch|watch|viewing|go|try|shot|spin)";

const WATCHED = anyOf(
  "(?:(?:went to|attended|caught|saw|(?:got|came) (?:out of|back from|home from)) (?:an?|the) (?:[\\w:-]+ ){0,2})?(?:screening|showing|matinee) of",
  "treated (?:myself|ourselves) to|(?:ended|finished|started|closed out|kicked off) the (?:night|day|evening|weekend) with",
  "(?:crossed|ticked|knocked|checked|(?<=^|can |please )(?:cross|tick|check))(?= .+ off (?:my|the|our) (?:watch ?)?list)",
  "(?:re-? ?|binge[- ]?|hate[- ]?|speed[- ]?|marathon[- ])?watch(?:e?d)|wat?c?hed|w(?:athced|acthed|tached|atchde|atced)|binged(?: through| on)?|saw",
  "seen|(?:re-?)?viewed",
  "streamed|screened|rented|revisited|marathoned|devoured|caught(?! up)|checked out|took in|enjoyed|endured",
  "credits (?:have )?(?:just )?roll(?:ed|ing) on|managed to (?:squeeze|fit|sneak|get) in|comfort (?:re-?)?watch(?: was| of)?(?! \\w+,)",
  "(?:smashed|crushed|inhaled|demolished|cleared|consumed|bagged)(?: through| out)?|popped in|experienced|(?<=^went (?:out )?to .+ )(?:for|to see|to watch)",
  "(?:sat|got|made it|powered|blew|blasted|burned|burnt|tore|plowed|ploughed|raced|flew|suffered|went|ripped|breezed|slogged|sped|worked (?:my|our) way) (?:through|thru)",
  "(?:put|threw|stuck|popped|(?:ended|wound) up (?:putting|throwing|sticking)) on|knocked (?:out|off)|(?:squeezed|fit|fitted|snuck|sneaked) in",
  "tuned in ?(?:to|for)|(?:ticked|crossed) off",
  `(?:decided|chose|went(?: out| back)?|got|managed|sat down|stayed (?:up|in)(?: late)?|had (?:a|the) chance|made time|found time) (?:to|and) ${SEE}`,
  `(?:got|gotten) a?round to(?: ${WATCHING}| seeing)?`,
  `(?:(?:ended|wound|stayed) up(?: (?:way |far |too |really )*late| all night)?|(?<=spent .+ )) ?(?:${WATCHING}|seeing)`,
  "went and (?:saw|watched)|(?:got|went) from(?= (?:ep|s\\d|season))|(?:spread|split)(?= .+ (?:over|across) )",
  `(?:was|were|(?:have |'ve )?been) (?:${WATCHING})(?= .*\\d)`,
  "(?:did|had) (?:an?|my|our) (?:\\w+ )?(?:re-?watch|viewing|screening|binge|marathon) of",
  "(?:first|second|third|another|annual|yearly) (?:(?:re-?)?watch|viewing) of|re-?watch of",
  "(?:(?:got|came) (?:back|home|out)|back|home) from (?:seeing|watching)|(?<=just )(?:got|came) out of|(?:put|threw|stuck)(?= .+ on\\b)",
  "checked(?= .+ out\\b)",
  `g[ai]ven?(?= .+ ${A_VIEWING}\\b)`,
  "(?:my )?(?:first|second|third|fourth|\\d+(?:st|nd|rd|th)) time (?:seeing|watching)",
  "(?:did|managed|tried|sampled|(?:gave|had) a look at)(?= (?:the |an?other |\\w+ )?(?:\\w+ ){0,2}(?:episodes?|eps?|season) )|did(?= .+ (?:s\\d+ ?e\\d|(?:season|series) \\w+,? ep))(?<=^did|(?:i|we|just|finally) did)|did(?= the (?:first|last|final) \\w+ of )",
  "(?:movie|film|date) night was|went back to(?= .+ and (?:re-?)?watched (?:it|them))",
  "(?:went(?: out)? to|(?:(?:got|came) )?(?:back|home|out) (?:from|of))(?! (?:the|an?|my|see) )(?= .+(?:cinema|theat(?:er|re)|imax|amc|odeon|🍿|\\d/10|stars))",
  "(?:g[ai]ve|rated)(?= .+ after (?:re-?)?(?:watching|seeing) it)|had(?= .+ on (?:in the background|last|yesterday))|(?:sat|settled|curled) (?:down|in|up) (?:with|for)",
  "(?:started|began)(?: watching)?(?= .+(?:,| and| with) .*(?:episodes?|eps?|pilot|finished|wrapped))",
);
const FINISHED = anyOf(
  `(?:finished(?: off| up)?|completed|wrapped(?: up)?|polished off|(?:all |got )?done(?: with)?)(?: (?:${WATCHING}))?`,
  "(?:got |am |all |fully |now )*(?:caught up|up[- ]to[- ]date|current) (?:on|with)",
);
const REACHED = anyOf(
  "(?:got|gotten|made it|watched|binged|seen|caught up|am|are|now) (?:everything )?(?:as far as|up (?:to|until|till|through))",
  "(?:got|gotten|made it|caught up) to(?! the (?:end |closing )?credits| the end(?:$|[,.!]))(?: the end of)?|(?<=^|'m |'re |now |currently |the way )up to|reached",
  "(?:(?:gotten|made it|am|'m|im) |(?<=(?:currently|now|way|'m|'re) ))(?:through|thru)(?= (?:ep(?:isode)? ?\\d+|s\\d+ ?e\\d+)(?![-\\d]))",
);

const english = ({ words }: Match): Facts => ({
  verb: true,
  likelyShow: /binge|start|began|caught up|up.to.date|current|^(?:was|were|(?:have )?been) /i.test(words) || undefined,
  rewatch: /\bre-? ?(?:watch|view|visit)|second|third|another|annual/i.test(words) || undefined,
});

const CHINESE_PAST = "(?:[昨前][天晚日]|上个?(?:周|星期|礼拜|月)|那[天晚]|[天周月]前|\\d[号日]|\\d/\\d)";
/** A sign that some verb of watching holds. */
export const CHINESE_STEM: string = "[看睇刷追补温嗑磕肝煲啃撸观顾瞅瞧炫]";
const CHINESE_AGAIN = "重新|重|又|再次|再度|再";
const CHINESE_VERB = anyOf(
  "补课完成|见识了|干完了?(?=.+[季集])|(?<=刚)散场|拔草了?|解锁了?|朝圣了?|搞定了?|(?<=[昨前][天晚]|(?:[集季],| )(?:今[天晚]|周.))看(?=第)|(?<=周.|今[天晚])看(?=第.*看完?了)",
  "已看[完过]了?|(?:看|瞅|瞧|炫|刷|追|补|撸|啃|煲|嗑|磕|肝|补看|观看|观赏|欣赏|收看|回看|重温|回顾|温习|复习|[二三四五n]刷)(?:完[了的]?|过了?|了|掉了)",
  "重温|重看|重刷|回顾|[二三四五n]刷|观看|补番|打卡了?|观影|已[看阅]|看毕|(?<![好难耐])看的是?(?!时候)|补课了|(?:课堂?上)?(?:老师)?给(?:我们|大家|全班)放了",
  "(?<=[又再])[看追刷补](?=[一两三四五\\d]+集)|(?<=[昨今][天晚]|周[一二三四五六日末])的(?:[^,。的]{2,4})?(?:电影|片子?)(?:是|(?=:))|观赏|(?<=[已于].{0,8})(?:欣赏|收看)",
  "(?<=这个?(?:周|星期|礼拜)[一二])看(?![到不过])",
  "(?<=刚|刚才|连|第.[遍次])看(?![到不过])|(?<=去|院|城|陪.{1,6}|带.{1,6})看(?![到不过])(?=[^,。]*了)",
  `(?<=${CHINESE_PAST}[^,。看好难]*)有?看(?![到不过])|(?<!没)有看(?![到不])|看(?=[^。看]+[\\d一二两三四五六七八九十半][分星](?:$|[,;。]))(?<![好难耐]看)`,
  "睇(?:咗|完|过|晒|返)+|补上了|补完|[看追]掉了?|配了",
);

const SEEN = "(?:[見観視]|(?<=[をもは、 ]|[^\\u3040-\\u309f])み)";
const PAST = "(?:ました|た)";
const JAPANESE_VERB = anyOf(
  `${SEEN}(?:終わ(?:った|りました|ってい?る)|おわった|(?:終え|届け|納め)${PAST}|切った|きった|(?:直|なお|返)し${PAST}|に(?:行|い)(?:った|きました|ってき${PAST})|て(?:き|来|み)${PAST}|てしま(?:った|いました)|ちゃ(?:った|いました)|(?:れ|られ)${PAST}|(?:てい?)?${PAST}|て(?:ん(?![のだじ])|もうた|しもた)|とった|よった)`,
  `(?:一気見|イッキ見|いっき見|一気に?視聴|[再初]?視聴|[再初]?[鑑観]賞|堪能|初見|流し見|ながら見|完走|リピート|リピ|消化|再?履修|拝見|制覇|おかわり)(?:(?:いた|致)?し(?:てき|てい?)?${PAST}|しちゃった|完了|済み?|終了|(?![ぁ-ヶ\\u4e00-\\u9fff]))`,
  `の?エンドロールが?終わった|の上映(?:が?終わっ(?:た|て出てきた)|に行っ(?:てき)?た)|(?<=話まで(?:は|、|全部)?)(?:[見観]てい?(?:る|ます)|進(?:んだ|みました))|(?<=話まで(?:は|、)?)(?:[来き](?:た|ました)|到達(?:した)?|[い行]った)|の[2二]本立て(?:でした|だった|をした)|観了|[見観](?:終わり|直し|返し)(?![ぁ-ん])|(?:浴び|キメ)(?:て[き来])?た|(?<=積.+)崩した|追いつ(?:いた|きました)|追い付いた|(?:に|へ)?行って(?:き${PAST})`,
);
/** Endings that turn "saw" into a wish, a question, hearsay or a memory. */
const NOT_PLAIN =
  "(?![いくらり]|か(?!ら、?(?:記録|登録|追加|メモ|[つ付]け))|っけ|って|こと|事|[人子時夢友]|ひと|とき|記憶|覚え|感想(?![:は、 ])|ふり|そう|と(?:言|い|思|嘘|聞|し[たま])|[ほ方]|みたい|よう|はず|つもり|気が|っぽ|の[?か]|ん[?]|[?])";
const JAPANESE_LINK = anyOf(
  `${SEEN}(?:終わって|終えて|直して|返して|に行って|てきて|て)(?:から)?(?![いるたなまおもて]|み[たよる]|ほし|欲し|くだ|下さ|[ねよ]$)`,
  "(?:一気見|視聴|鑑賞|完走)して(?![いるなみ])",
);

const japanese = ({ words }: Match): Facts => ({
  verb: true,
  likelyShow: /一気|イッキ|いっき|完走|制覇|追い|[見観み]てい?(?:た|ました)/.test(words) || undefined,
  finished: /終|おわ|完走|制覇|[切き]った|追い/.test(words) || undefined,
  rewatch: /直|なお|返|再|リピ|おかわり/.test(words) || undefined,
});

export const verbs: Family = {
  name: "Verbs",
  rules: [
    {
      language: "en",
      at: OPENING,
      pattern: REACHED,
      read: meaning({ verb: true, role: "through" }),
      examples: ["got as far as episode 9 of Lost", "I'm up to S2E3 of Dark"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: WATCHED,
      read: english,
      examples: ["sat through Rocky yesterday", "went to see Rocky", "rewatched Dark season 1"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: "(?<=(?:^| )(?:i|we) (?:finally |just )?)did(?= (?<next>.))",
      read: ({ typed }) => (hasCapital(typed.next ?? "") ? { verb: true, unsure: true } : undefined),
      examples: [],
    },
    {
      language: "en",
      at: OPENING,
      pattern:
        "(?:(?:i|we)(?:'d| had)? |had )?(?:never|hadn'?t) (?:actually )?(?:seen|watched)(?= .+ (?:(?:until|till|before) \\w|since .+ (?:(?:re)?watched|gave) it))",
      read: meaning({ verb: true, atLast: true }),
      examples: ["never seen Rocky until last night"],
    },
    {
      // The longer verbs may have taken a title's first word: "finished Up".
      language: "en",
      at: OPENING,
      pattern: "(?:(?<finished>finished)|binged)(?= (?:up|off|on|through|watching))",
      read: ({ groups }) => ({ verb: true, finished: groups.finished ? true : undefined }),
      examples: ["finished Up yesterday"],
    },
    {
      language: "en",
      at: OPENING,
      pattern: FINISHED,
      read: (match) => ({ ...english(match), finished: true }),
      examples: ["finished Dark season 1", "up to date with Dark"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?<=[,.;!?:/|★⭐)–-] |—|\\d |\\b(?:i|we|just|finally|and|also|have|ve|both|all|one|two|three) |(?=done(?:$|[!,.]| [^a-z])))(?:(?:which|that) (?:i|we) )?(?:(?<finished>${FINISHED}|done|(?<=\\d )complete)|${WATCHED})(?: (?:it|that|this|them)(?: one| all)?)?`,
      read: (match) => ({ ...english(match), finished: match.groups.finished ? true : undefined }),
      owner: (words, _, pause) => (hasCapital(words) && !/[.!]/.test(pause ?? "") ? "title" : "teller"),
      examples: ["Rocky, saw it last night", "Dark season 1 done"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern:
        "was (?:(?:our|my|the)|(?<day>tonight|today|last night|yesterday|\\w+day)'s) (?:[a-z-]+ ){0,2}(?:movie|film|pick|watch|viewing|entertainment)(?= (?:for|on|last|this|to|yes)|$|[,.!])(?<!(?:favou?rite|first|best|worst|next) \\w+)",
      read: ({ typed, after }) => (typed.day || /^ \w/.test(after) ? { verb: true, when: typed.day } : undefined),
      examples: ["Rocky was our family movie tonight"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern:
        "(?:(?:it )?(?:got|sat|stayed|stayed up|made it|watched) )(?:right )?(?:to|till|until|through|for) (?:the (?:end(?:ing)?(?: credits)?|(?:closing )?credits|whole thing))(?=$|[,.!])",
      read: meaning({ verb: true }),
      owner: always("teller"),
      examples: ["log Rocky, just got to the end credits", "put Rocky on and stayed up for the whole thing"],
    },
    {
      at: CLOSING,
      pattern: "[✅✔☑✓]\\ufe0f?",
      read: meaning({ verb: true }),
      owner: always("teller"),
      examples: ["Rocky ✅"],
    },
    {
      // Only a catalogue can tell "Monday was Rocky" from "Monday was Thanksgiving".
      language: "en",
      at: OPENING,
      pattern: "(?<day>last night|tonight|\\w+day(?: night)?) (?:it )?was(?= (?<next>.))",
      read: ({ typed }) => (hasCapital(typed.next ?? "") ? { verb: true, unsure: true, when: typed.day } : undefined),
      examples: [],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: anyOf(
        "(?<=\\b(?:put|threw|stuck|had) .+)on|(?<=\\bchecked .+)out",
        `(?<=\\bg[ai]ven? .+)${A_VIEWING}`,
        "after (?:re-?)?(?:watching|seeing) it|on in the background|off (?:my|the|our) (?:watch ?)?list",
      ),
      read: ({ words }) => ({ rewatch: /another|second|third|re-?watch/.test(words) || undefined }),
      examples: ["put Rocky on last night", "gave Rocky a rewatch"],
    },
    {
      language: "en",
      at: OPENING,
      pattern:
        "(?<day>last night|yesterday|tonight|today|\\w+day(?: night)?)'s (?:[a-z-]+ ){0,2}(?:movie|film|entertainment|choice|rewatch|watch|viewing|pick|feature)(?: was|(?=:| [-–] ))",
      read: ({ typed }) => ({ verb: true, when: typed.day }),
      examples: ["last night's movie was Rocky"],
    },
    {
      language: "zh",
      at: AROUND,
      pattern: `(?<again>${CHINESE_AGAIN})?(?<verb>${CHINESE_VERB})(?:[一1](?<once>遍|次|下(?!午))|(?<=了)下(?![一妻女午])|(?<some>一?会儿?)|[一1]?[部场](?=.)|一?整季(?=.+第.季)|个(?=.))?`,
      read: ({ groups: { again, verb = "", once, some } }) => ({
        verb: true,
        likelyShow:
          /^[追煲嗑磕肝配]|刷完|补番/.test(verb) ||
          some !== undefined ||
          (once === "遍" && verb.startsWith("刷")) ||
          undefined,
        finished: verb.includes("完") || once === "遍" || undefined,
        rewatch:
          /重|回|习|.刷/.test(verb) || again?.startsWith("重") || (again && (once || /次|度/.test(again)))
            ? true
            : undefined,
      }),
      examples: ["昨天重温了活着", "我把狂飙看完了", "昨天去看活着了"],
    },
    {
      language: "zh",
      at: AROUND,
      pattern: "(?:看|追|刷|补)[到至]了?(?=.*[集季话局新]|[se]p?\\d)|(?<finished>追平了?)",
      read: ({ groups }) =>
        groups.finished ? { verb: true, finished: true, kind: "show" } : { verb: true, role: "through" },
      examples: ["狂飙看到第9集了"],
    },
    {
      language: "ja",
      at: OPENING,
      pattern: `${JAPANESE_VERB}(?:(?:の|映画|ドラマ|作品)[はが]|にして|(?:んだ|んです)?[よねわ]{0,2}[ー〜~]?(?=[、! :]|昨|今[日朝]|さっき)|(?=[ァ-ヶ]{3}|[\\ufdd0-\\ufdef])|(?<=[日夜曜にき][見観]た)(?![後時事方気夢映])(?=[\\u4e00-\\u9fff](?:[\\u4e00-\\u9fff]|[^、。]+、.*[星★点])))`,
      read: japanese,
      examples: ["見たよ、昨日、羅生門"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: `${JAPANESE_VERB}${NOT_PLAIN}(?:ところ|とこ|ばかり|ばっかり?)?(?:んだけど|んですが|のですが|けれど|けど|んだった|んだ|んです|ので|から(?=、?(?:記録|登録|追加|メモ|[つ付]け))|です|だ|が)?(?:で(?![ぁ-ヶ]))?(?:[よねわぞぜのなー〜~っ](?!く))*`,
      read: japanese,
      examples: ["昨日羅生門を観に行った", "相棒のシーズン1を見終わった", "羅生門を見直しました"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: "[見観]始め(?:た|ました)(?=.*(?:話|初回))",
      read: meaning({ verb: true, kind: "show" }),
      examples: ["相棒見始めた。とりあえず初回だけ"],
    },
    {
      language: "ja",
      at: CLOSING,
      // What follows gives the tense: 見てから寝る is still to come.
      pattern: `(?:${JAPANESE_LINK}|${SEEN}たら)(?=、?$|.*(?:[ただ](?![らりいさ])|最高|号泣|感動|満足|[点星★話]))|${SEEN}(?:ながら|つつ)(?=[^、。]{1,12}(?:た|だ)$)`,
      read: japanese,
      examples: ["昨日羅生門を見て泣いた"],
    },
  ],
};

/** Finds a verb of watching anywhere in folded text. */
export const ANY_VERB = {
  en: new RegExp(`(?<![\\w'-])(?:${WATCHED}|${FINISHED})(?![\\w'-])`),
  zh: new RegExp(`${CHINESE_VERB}|[看追刷]到`),
  ja: new RegExp(JAPANESE_VERB),
} as const;
