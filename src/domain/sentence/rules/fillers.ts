import { AROUND, always, anyOf, CLOSING, type Family, HEAD, meaning, OPENING } from "../rule.js";
import { hasCapital } from "../words.js";

const ENGLISH_OPENERS = anyOf(
  "(?:i|we)(?:'ve|'m|'re|ve| have| had| am| are)?(?: both| all(?! the way))?|im|so far",
  "spent(?: all(?: of)?| most of)?(?: the (?:morning|afternoon|evening|night|day))?|just|finally|also|already",
  "then|and|so|please|pls|now|first|later|afterwards?|after that",
  "ok(?:ay)?|oh|well|yeah|yep|yes|hey|hi|um+|uh+|btw|fyi|lol|omg|ugh|welp|alright|anyways?|actually|literally",
  "honestly|basically|totally|officially|naturally|obviously|of course|on (?:\\w+ )?[\\w-]+'s (?:recommendation|advice)",
  "eventually|randomly|accidentally|spontaneously|only|even|at (?:long )?last|for the record|by the way",
  "(?:pretty|fairly) sure|(?:think|believe|guess)(?= (?:i|it|we) )|it was(?= .+ (?:that|when) (?:i|we) )|(?:that|when)(?= (?:i|we) (?:saw|watched))(?<!^when)",
  "right(?=,)|guess who|took (?:me|us)(?= .+ but (?:i|we) )|but(?= (?:i|we) (?:finally )?(?:got through|finished|watched))",
  "guess what|(?:can|could|would|will) you|you can(?= (?:log|add|mark|tick|cross|check|put))|back(?= (?:on|in) )",
  "(?:wanted to (?:say|mention|log|note)|add|note|log)(?: that)?(?= (?:i|we) )|have(?= seen| watched)",
  "(?:for (?:the|my) )?(?:diary(?: entry)?|log|cinema(?: trip)?|movie|film|title|new entry)(?=:)",
  "(?:quick )?(?:update|note)|forgot to (?:log|say|mention|tell you)(?: that| this)?",
  "record that(?= (?:i|we) )|currently(?= up| caught| through)|all the way(?= up| through)",
  "(?:after|before|over|during) (?:work|dinner|lunch|breakfast|school|class|bed|the gym|supper)",
  "(?:movie|film|date|family movie) night(?: was)?|(?:rainy|lazy|snowy|quiet|sick|cozy|cosy|slow|hungover)(?= \\w+day\\b.*(?:watch|saw|binge|put on))",
);
const ENGLISH_CLOSERS = anyOf(
  "(?:is|was|(?:that|it)'?s|that was) (?:what|the one) (?:i|we)|obviously|of course|naturally|still going|(?<=\\. )me$",
  "finally|at (?:long )?last|too|as well|also|btw|fyi|lol|omg|omfg|wtf|smh|ugh|ngl|fr|yay|whew|phew|oof|yikes|(?<=(?:screened|showed|played|put on) .+)for (?:me|us)|lmao|haha+|tbh|please|pls|thanks|thx|already|so far",
  "first|instead|earlier(?: on)?(?=$|[,.!])|afterwards?|after that|later(?! that)|though",
  "for the (?:very )?first time(?: ever| in (?:\\w+ )?(?:years|ages|a while)| since (?!last|yest|\\w+day)\\w+)?",
  "first (?:time|watch|viewing)(?: ever| watching| seeing it)?",
  "(?<=\\bon an? .+)(?:rewatch|binge|kick)(?=,)|did(?= (?:s\\d|season|ep))|(?:one|an episode) (?:a|per|each|every) (?:night|day|evening)|(?:across|over) two (?:nights|days|evenings|sittings)",
  "on a whim|(?:one episode )?a night(?=:)|(?:date|when)(?=:)|both(?= (?:on |last |yes|today|watched|seen))|in (?:english|spanish|french|german|japanese|korean|italian)(?= with| dub| sub)|i (?:guess|think|believe|suppose)|you can (?:note|log|add) (?:that|it)|(?<=(?:rewatch|viewing) of .+)(?:done|complete)",
  "on (?:\\w+ )?\\w+'s (?:recommendation|advice)",
  "(?<=n'?t (?:seen|watched) .+)since (?:i was (?:an? )?\\w+|it came out|(?:high )?school|college|uni)|(?<=the (?:whole|entire) .+)(?:mini-?|limited )series|from the (?:start|beginning)(?= (?:through|thru|up to|to) )|in a row|straight|from(?= (?:season|s\\d|ep))",
  "(?:all )?by (?:myself|ourselves)|on my own|solo|alone|outdoors|online|dubbed|subbed",
  "with (?:english )?(?:sub(?:title)?s|captions|(?:the )?commentary(?: track)?|popcorn|pizza|takeaway|takeout)(?: on(?=$|,))?|together",
  "that was|it was(?= on| last| yes)",
  "(?<=\\b(?:19|20)\\d\\d\\b.*, )the (?:(?:[a-z]+ ){1,2}(?:one|version)|one with(?: [a-z]+){1,3}|original|remake)(?=$|[,.!])",
  "(?:the )?(?:director's|extended|theatrical|final|ultimate) (?:cut|edition|version)",
  "(?<=\\b(?:two|three|four|five|six|\\d) [^,\\d]+ )(?:episodes|eps)(?! ?\\d)",
  "(?<=\\b(?:new|latest|newest|next) .+ )(?:episode|ep)(?! ?\\d)",
  "(?:just )?(?:after|before|b4|over|during|at|on(?= my)) (?:work|dinner|lunch|breakfast|school|class|bed(?:time)?|the gym|supper|(?:my )?(?:lunch ?(?:break|time|hour)|break|day off))",
  "for (?:movie|date|film) night|for (?:his|her|my|our|(?:my )?[a-z]+'s) (?:\\w+ )?(?:birthday|anniversary)(?= (?:on |last |yes|to))",
  "(?:in the|(?:later )?that(?: same)?|the same) (?:morning|afternoon|evening|night|day)|at night|in bed",
  "(?:and |but )?(?:i|we)(?:'ve|'m|'re| have| am| are)?(?: just| finally| also| only| already)?(?= (?:re)?watched| saw| gave it| finished| caught| got| binged| up to| \\w+ (?:episodes|eps) in| did (?:s\\d|season|ep))",
  "u[mh]+|erm?|comma|full stop|imo|(?:just|only)(?= (?:the )?(?:ep|pilot|first|s\\d|one ep))|so(?= (?:i|we) )|with(?= the (?:first|pilot|(?:\\w+ ){0,2}finale|last|final))|and(?= (?:re)?watched| finished| got| stayed)",
  "just(?= finished| watched| saw| got to)|(?:update|progress|status|report|check-?in)(?=:)",
  "(?<=\\b(?:19|20)\\d\\d\\b.*)not (?:the|that) (?:\\S+ ){0,2}(?:one|remake|reboot|original|version|sequel|cartoon|musical|series|show)",
  "(?<=(?:month|week|year|summer|sometime|some point).*)(?:i )?(?:(?:can'?t|don'?t) (?:remember|recall)|forg[eo]t|not sure|no idea|dunno) (?:exactly )?(?:when|(?:which|what|the)(?: exact)? (?:day|date|night))(?: exactly)?",
);
const AGAIN = anyOf(
  "(?:yet |once |all over )?again|once more|one more time",
  "for (?:the|a) (?:second|third|fourth|fifth|tenth|\\d+(?:nd|rd|th)|umpteenth|hundredth|millionth|nth) time",
  "(?:(?:must be|has to be|that's|that makes|probably|maybe|easily|like|about|for|the|my) )+(?:second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|\\w+t(?:een|ie)th|\\d+(?:nd|rd|th)|hundredth|millionth) (?:time|viewing|(?:re-?)?watch)(?: now| at least| this year| i've seen it)?",
  "(?:as )?(?:a )?re-?watch|(?:second|third|\\d+(?:nd|rd|th)) (?:time|viewing|watch)(?: a?round| now)?",
);

const CHINESE_ADVERBS = anyOf(
  "(?:总算|终于)是|刚刚|刚才|刚|终于|总算|已经|一口气|一次性|连着|连续|连夜|熬夜|通宵|顺便|顺手|随便|抽空|特意|专门|偶然|无意中",
  "突然|居然|竟然|认真|好好|第一次|首次|头一次",
  "然后|接着|之后|后来|随后|另外|对了|话说|其实|嗯+|哈哈+|嘿嘿|[欸诶哎唉嘿喔]呀?|(?<!而)已(?=[看刷追于在观])|(?<=[天日一二三四五六末])一整?天|于(?=[周星礼昨今前上\\d])|摸鱼",
  "第[二三四五2-9n][遍次](?=看)|哦|呃|那个?啥|那个|就是|那什么|内个|我?[跟和给]你[说讲]|告诉你|你知道吗|说起来|干脆|索性|只好|果断|愣是|硬是|直接|[两三四五2-5](?:天|晚|个晚上)(?:时间|之?内)?(?=把|就)|好不容易|断断续续|陆陆续续|硬着头皮|抽时间",
  "(?:时隔|隔了).{1,3}年|多年[以之]?后|(?:应该|好像|大概|记得)是(?=[昨前上这周星礼])|一次(?=[看刷追])|点开了?(?=.+看完)|(?:部门|公司)?团建|上课(?:的?时候?)?|全班|没事干",
  "又?[翻找拿]出来?|(?:出差|旅行|回家|上班|下班|通勤)的?(?:路上|途中)|每[天晚][一两]集",
  "花了?[\\d一二两三四五六七八九十半几好整].{0,2}(?:天|小时|晚上|周)|(?:哭|笑|躺|吃|开)着(?:.{0,3}?(?=看|把|刷))|倍速|上班摸鱼|啊+|边[^,。看]{1,5}边|观影(?:记录)?(?=:)|[就也]?(?:自己|宅家)去?|哈[啰喽罗]|谢[啦谢了]|汇报一?下进度|进度汇报|[太好超]喜欢|早上|上午|中午|下午|傍晚|晚上",
  "一[路直](?=[看追刷]到)|夜里|半夜|白天|继续|接下来|连夜|加班|提前|重头|终究|可算|好歹|顺带|窝着|躺着|一整天|一下午|一晚上|整晚|慕名",
  "本来?(?:只|就)?是?(?:想|打算)[^,。]{2,8},?(?:结果|没想到)(?=.*[看刷追]完)",
  "忍不住|无意间|随手|重新|(?:到|截至)?(?:目前|现在)(?:为止)?|至今|分[两三几\\d][天次晚]|自己|一个人|独自|一起|一块儿?|从头到尾|从头|完整地?|全部|全都|全|都|也|还|就",
  "才|先|只|共|一共|总共|又|再|连|跑去|去|跟风|宅家|在线|[二两\\d.]+倍速|追剧(?=,)",
  "(?:下班|下课|放学|吃完饭|晚饭|午饭|饭|加班|洗完澡)(?:以?后|之后|回来|回家)|下班|睡前|午休时?(?:间|候)?",
  "[搭坐等吃做洗跑敷泡][^,。看]{1,4}?(?:的时候|时)|[一两三](?:天|个?晚上?|个?周末|个?下午)(?:之?内)?就?(?=[看刷追肝全])|接着往下|往下|咱就是说",
  "(?:吃|[早午晚])[饭餐](?:的?时候?|时间)?|(?:通勤|坐车|等车|做饭|跑步|健身|洗碗|睡觉前|回家路上)(?:的?时候?)?",
  "(?:闲着|闲得)?(?:没事|无聊)|睡不着|失眠|有空|放假|休息|趁着?.{1,4}?(?=看|把)|的时候",
);
/** One character may as well be the title's own first or last, unless a verb or 把 comes next. */
const LEADS_ON =
  "(?=[看刷追补嗑磕撸煲肝啃散把重又再也还就才都刚终已总在去和跟与陪带同用一从熬连全只昨今前上这周星晚早下中,:我是\\ufdd0-\\ufdef]|[\\d二三]|$)";

const JAPANESE_ADVERBS = anyOf(
  "やっと|ようやく|ついに|遂に|とうとう|たった今|今?ちょうど|初めて|はじめて|今更(?:ながら|だけど)?|いまさら",
  "今さら(?:ながら|だけど)?|一気に|いっきに|まとめて|続けて|立て続けに|通しで|ぶっ通しで",
  "一人で|ひとりで|1人で|一緒に|いっしょに|のんびり|ゆっくり|じっくり|なんとなく|なんとか|何とか|どうにか|たまたま",
  "つい(?:つい)?(?![ぁ-ん])|ふと|先程|急遽|偶然|突然|全力で|何気なく|暇つぶしに|気分転換に|ぼーっと|だらだら|ようやっと|無事|急に|(?:人生|(?<!最))初の|よし(?=、)|(?:自分への)?ご褒美に|記録追加|無料で|(?:\\d(?:\\.\\d)?)?倍速で|朝イチで|ぼっちで|一応|結局|なんだかんだ|またまた|案の定|勢いで|衝動的に|ノリで|早速|さっそく",
  "遅ればせながら|(?:ずっと|長年|長いこと)?(?:積んで[いあ]?た|放置して[いあ]?た|後回しにして[いあ]?た)|(?:丸|まる)?[1一](?:日|晩)(?:で|かけて)|(?:え[ーぇ]*っ?と|(?<=[日夜曜])(?:なんだけど|なんですが|ですが|の話(?:だけど|ですが)?)|あのー|うーん|なんか|いやー)(?![ぁ-ん])|あ(?=、)|あれ(?:だよ?|ですよ?)?(?=、)|ほら(?=、)|そう(?:だ|そう)(?=、)|(?<=[日夜曜])(?:な|さ|ね)[ぁあー]?(?=、)|進捗(?:報告)?(?=[:、 ])|おつかれ(?:さま)?|まるまる|丸々|(?:頭|最初)から(?![見観](?:てい?て|始めて))|サクッと|(?:出勤|登校|就寝|夕飯|夕食)前に?|それと|うん|これまでに?|今までに?|ここまでで?|本編|積んで[いあ]?た|[\\d一]気に|ですね|ね(?=、)|さらに|更に|もう(?=\\d+話まで)|記録して",
  "記録(?=[:、 ])|メモ(?=[:、 ])|思わず|気[づ付]いたら|ちゃんと|とりあえず|結局|実は|そういえば|ちなみに|えっと|あと(?=[、 ])",
  "それから|その後|そのあと|ついでに|続いて|まず|念願の|話題の|(?:ずっと|前から|まだ)?[見観](?:たかった|てい?なかった|逃して[いた]{1,2}|そびれてい?た)(?![のけかし、。])",
  "(?:家に)?帰ってから|(?:記録し|つけ|書き|言い)忘れ(?:てい?た|た)?(?:けど|ので)?|噂の|例の|久々の?(?!に)|[\\d一二三四五十数何]+年ぶり[にの]?|丸ごと|まるごと|まるっと|を?(?:つけ|流し|再生し)たら|を?[見観]始めて(?=.*[話回])|久しぶりの|(?:の?[2二]日間?)?[にで]?分けて|(?:1日|毎[日晩])[1一]話ずつ|の?分[でと](?:して)?",
  "(?:前から|ずっと)?気になって(?:い)?た|おすすめされた|勧められた|録画して(?:い|あっ|おい)?た|(?:録画し|積み|借り|買い)っぱなし(?:だった|の|にしてい?た)|[^、。]{1,6}だけの?つもり(?:が|だったのに)、?(?:結局)?|録画した|徹夜で",
  "夜更かしして|一日で|一晩で|(?:今|いま)(?:のところ|んとこ)|現在|現時点で|を?(?:最初|[1一]話|頭)から(?:[見観](?:てい?て|始めて|直して(?:い?て)?)|追って(?:い?て)?)(?=.*話)|(?:再生した|流した|選んだ|見つけた|借りてきた|レンタルした)(?=[ァ-ヶ\\ufdd0-\\ufdef])|(?:ひとり|一人)(?:寂|さび|さみ)しく|(?:[\\d一二]週間|[\\d二三]日間?)かけて|早起きして|昼から|朝から",
  "(?:仕事|学校|会社|バイト)(?:の)?(?:帰り|終わり|の後|のあと|後)に?",
  "(?:寝る前|昼休み|夕食後|食後|休み|休日|帰り|帰宅後|(?:夕飯|晩ご?飯|昼食|ランチ|ご飯)の?(?:後|あと)|お?風呂上がり|通勤中|移動中)に?",
  "(?:朝|昼間?|夕方|夜中?|深夜|午[前後]中?)(?:に|は(?!短)|(?=、))|(?:字幕|吹き?替え?)版?で",
  "(?<=^|[、をは 日夜])(?:私|僕|俺|わたし|自分|うち)(?:たち|達|ら)?[はも、]",
);
const JAPANESE_AGAIN = anyOf(
  "もう[一1]度|もう[一1]回|もういちど|再び|再度|改めて|あらためて|久しぶりに|久々に",
  "[\\d二三四五何]+[回度周]目(?:か?の|か(?:わか|分か)らないけど|に|だけど|です)?",
);

export const fillers: Family = {
  name: "Fillers, word orders and rewatches",
  rules: [
    {
      language: "en",
      at: OPENING,
      pattern: ENGLISH_OPENERS,
      read: meaning(),
      examples: ["Friday we finally saw Rocky", "ok so I just watched Rocky"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: ENGLISH_CLOSERS,
      read: meaning(),
      // In lower case these also end titles: "me too", "28 days later", "happy together".
      owner: (words, title, pause) => {
        if (pause === "." && / what | the one /.test(words)) return "teller";
        if (hasCapital(words.replace(/\bI\b/, ""))) return "title";
        if (hasCapital(title) || !/^(?:too|later|first|solo|alone|online|together|straight|in bed)$/.test(words))
          return "teller";
        return /(?:day|week|month|year)s? later$|home alone$/.test(`${title} ${words}`) ? "title" : "either";
      },
      examples: ["watched Rocky for the first time", "watched Rocky after work lol"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: anyOf(
        "in (?:one|a|a single|two|three) (?:sitting|go|night|day|evening|weekend|afternoon)s?",
        "straight through|all the way through|(?:from )?(?:start to finish|beginning to end)|in full|front to back",
      ),
      read: meaning({ finished: true }),
      examples: ["watched Dark start to finish"],
    },
    {
      // The show is named first, and its episodes in a clause of their own.
      language: "en",
      at: HEAD,
      pattern: anyOf(
        "(?:(?:re-?)?watching|continu(?:ed|ing)(?: with)?|resumed|back (?:to|on)(?! the))(?= .+(?:got through|watched|did|finished) .*\\d)",
        "on an?(?= .+ (?:rewatch|binge|kick),)|(?:my )?progress(?: (?:on|with|report|update))?(?=.*\\d)",
      ),
      read: meaning(),
      owner: always("teller"),
      examples: ["progress on Lost: watched through S2E8"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: "(?:u[mh]+|erm|like(?=,)|you know(?=,))(?=,? )",
      read: meaning(),
      examples: ["I watched, um, Rocky"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: "(?:all|the (?:whole|full|entire)) (?:[\\w.+-]+ ){1,4}(?:hours|minutes) of(?= )",
      read: meaning(),
      owner: always("teller"),
      examples: ["sat through all two hours of Rocky"],
    },
    {
      language: "en",
      at: AROUND,
      pattern: AGAIN,
      read: meaning({ rewatch: true }),
      owner: (words, title) => (hasCapital(words) && (words !== "AGAIN" || !/[a-z]/.test(title)) ? "title" : "teller"),
      examples: ["watched Dark season 1 again"],
    },
    {
      language: "zh",
      at: AROUND,
      pattern: `(?=(?<=[,。 ])|.*[看睇刷追补温嗑磕肝煲啃撸记观顾瞅瞧炫草锁圣识散干])(?:${CHINESE_ADVERBS}|我们|咱们|我俩|本人|我|俺)(?:(?<=[^全我俺先连只共都才就还也又再去刚])|${LEADS_ON})`,
      read: ({ words, after }) => ({
        likelyShow: /^全|一口[气氣]/.test(words) || undefined,
        finished: /^(?:全|从头|從頭)/.test(words) || undefined,
        rewatch: (/^[又再]$/.test(words) && /[一1]遍/.test(after)) || /^(?:重新|第[^一])/.test(words) || undefined,
      }),
      examples: ["我昨天终于一口气看完了狂飙"],
    },
    {
      language: "zh",
      at: OPENING,
      pattern: "(?:一直|之前|以前|从来)都?(?:没有?看过?|想看)的?(?=.*(?:终于|总算|可算).{0,6}[看补刷])",
      read: meaning({ atLast: true }),
      examples: ["一直没看过活着，昨晚总算补上了"],
    },
    {
      // The teller, or the first word of 我本善良.
      language: "zh",
      at: OPENING,
      pattern: `我(?![的们不爱是和与想要在叫俩])(?!${LEADS_ON})`,
      read: meaning(),
      owner: always("either"),
      examples: [],
    },
    {
      language: "zh",
      at: OPENING,
      pattern:
        "刚?(?:新?开了|点开了?|开追了?|入坑了?|开始[看追]了?)(?=.*[看追刷].*[集话])|从(?=.+第.+集.*到)|把|(?<=.)[吧呢啊呀嘛]|(?<=[下笔条])[哈哦喔啦呗]",
      read: meaning(),
      examples: ["昨晚把活着看了"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: anyOf(
        "[了啦咯喽啰的]+[啊呀哦哈嘛]*|(?:[喔唷耶诶欸呀哦捏惹哟啊]|呜+|嘿嘿|h{2,}|233+)(?=$|[,。!~ ])|(?:imax|杜比|午夜|[早晚夜])场|(?<=季)都|哈哈+|完毕|xd|一集不落|来着|开播|(?<=[局集])那一?集|不是(?:新|老|真人|动画)版?的?(?=,)|是(?=\\d+年)|(?<=年的)(?:动画|真人)版?|(?<=[季集])一次|这个坑|整个(?=第)|(?<=[集季])为止|一起(?=$|[,。!])",
        "的?(?:首映|点映|重映版?|(?:imax|[34]d|4k|杜比|国语|粤语|原声|(?:4k)?修复|加长|导演剪辑)版?)|出来了?",
        "(?<=\\d\\d.*)而?不是[^,。\\d]{0,5}(?:版|动画|翻拍|那[部个版])的?|(?<=月.*|上周.*|去年.*)(?:具体)?(?:(?:哪一?天|几号|日期|日子)(?:我|给|也)?(?:忘记?了|不记得了?|记不[清得]了?)|(?:忘记?了?|不记得|记不[清得])是?(?:具体)?(?:哪一?天|几号)了?)|(?:目前|现在|当前)的?(?=进度)|是(?=\\d{2,4}[那版])|整部剧",
        "给(?=看|刷|追|补)|是(?=[昨前今上在和跟周])|(?<once>[一1]遍)|(?<again>第[二三四五2-9][遍次]了?)",
        "(?:这部?|(?<=叫.+)的|(?<= ))(?<movie>电影|片子?)|电影版|(?<show>这部?(?:剧|电视剧|动画|番)|电视剧版?|剧版|动[画漫]版?(?=.*[集季话]))|这部|(?<several>[两三]部(?:电影|片子?)?)",
      ),
      read: ({ groups: { once, again, movie, show, several } }) => ({
        finished: once ? true : undefined,
        rewatch: again ? true : undefined,
        several: several ? true : undefined,
        kind: movie ? "movie" : show ? "show" : undefined,
      }),
      examples: ["活着是昨天看的", "看了活着这部电影"],
    },
    {
      language: "ja",
      at: AROUND,
      pattern: anyOf(
        `${JAPANESE_ADVERBS}|(?<again>${JAPANESE_AGAIN}|また(?![もねぎ]))|(?<whole>(?:最初から)?最後まで)`,
        "もう(?=[見観み全])|今(?=[、見観第エ\\d])|いま(?![ぁ-ん、])",
      ),
      read: ({ groups }) => ({ rewatch: groups.again ? true : undefined, finished: groups.whole ? true : undefined }),
      examples: ["やっと羅生門を見た", "相棒のシーズン1をもう一度見た"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern: anyOf(
        "の?(?:ドラマ|アニメ)版?の?(?=[第\\d]|シーズン)|の(?:ドラマ|アニメ)(?=[をは、]|[見観])|なう|(?<=の(?:一本|1本|映画)は.+)(?:でした|です|だった)|(?<=た|たの)(?:の|こと)?を?、?(?:言い|書き|記録し|つけ|伝え)忘れ(?:てい?)?(?:た|ました)",
        "(?<=\\d\\d.*)[^、。]{2,8}(?:じゃなくて|ではなく)(?=[、。]|$)|(?<=月.*|先週.*|去年.*)(?:日付|日にち|何日|いつ)(?:だった)?か?は?(?:忘れた|忘れました|覚えてい?(?:ない|ません))|(?<=を)借りて(?:きて)?",
        "の?(?:実写|アニメ|ドラマ|吹き?替え?|字幕|4k|imax|リマスター|完全)版",
        "(?:(?:という|っていう|って)(?:映画|ドラマ|アニメ|作品))?(?:を|(?<!の名|から俺)は|も|なら|だけ)(?![をの])|(?:って|という|っていう)(?:の|やつ)を?",
        "でした|です(?=$|。)|の(?=[第\\d一二三四五六七八九十シ最初続全エsf])|に(?=追い)|(?<several>(?:の(?:ジブリ|映画|ホラー|邦画|洋画)?|(?<!の[ァ-ヶー]{2,6}))[2-4二三]本(?:立て)?[をで]?|と(?=続けて|立て続け))",
      ),
      read: ({ groups }) => ({ several: groups.several ? true : undefined }),
      examples: ["羅生門は昨日見た"],
    },
    { language: "zh", at: CLOSING, pattern: "的(?:电影|片子)", read: meaning(), owner: always("title"), examples: [] },
    // What comes before it is as often a director or an actor as a title.
    {
      language: "ja",
      at: CLOSING,
      pattern: "の(?:映画|作品)(?=[をは、]|[見観])",
      read: meaning(),
      owner: always("either"),
      examples: [],
    },
  ],
};
