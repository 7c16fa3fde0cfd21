import type { TakenFor } from "../failures.js";
import { anyOf, type Language } from "../rule.js";
import { SOMEONE } from "./company.js";

/**
 * Where a sign counts. `lead` is all that comes before the title of a watch, or the whole of a sentence that tells of
 * none. `untold` is only the latter. `anywhere` includes the title and the remarks, and `verbless` does too in a
 * sentence with no verb of watching.
 */
type Scope = "untold" | "lead" | "anywhere" | "verbless";

/** Words that show a sentence to be no watch. English patterns meet only words in lower case, so titles pass. */
export interface Sign {
  readonly takenFor: TakenFor;
  readonly language: Language;
  readonly scope: Scope;
  readonly pattern: RegExp;
  readonly example: string;
}

const signs = (
  language: Language,
  rows: readonly (readonly [TakenFor, Scope, example: string, ...pattern: string[]])[],
): readonly Sign[] =>
  rows.map(([takenFor, scope, example, ...lines]) => ({
    takenFor,
    language,
    scope,
    example,
    pattern: new RegExp(language === "en" ? `(?<![\\w'])${anyOf(...lines)}(?![\\w'])` : anyOf(...lines)),
  }));

const WATCH = "(?:re-?)?(?:watch|see|binge|finish|start|catch|stream|check out|try|rent)";
const WATCHED = "(?:(?:re-?)?watched|seen|saw|binged|finished|started|caught|loved|went)";
const WATCHING = "(?:(?:re-?)?watching|seeing|binge?ing|finishing|starting)";

const english = signs("en", [
  [
    "correction",
    "lead",
    "no, it was the 1984 one",
    "^(?:no|nope|oops|whoops|sorry|wait|correction)(?=[,:.!]| (?:it|i|that|not|the|wait)\\b)",
    "(?:i|we) meant(?! to)|my (?:bad|mistake)|scratch that|never ?mind",
    "^(?:(?:please|can you|actually,?) )*(?:undo|remove|delete|unlog|unmark|erase|change|fix|cancel|make (?:that|it)|move)",
    "wrong (?:one|day|date|movie|film|show|episode|year|version)",
    "^(?:actually,? )?(?:it|that) (?:was|should)(?= .*(?:not|actually|one|version|episode|day\\b))",
    "should (?:be|have been)|^not (?:that|the|yesterday|today)",
  ],
  [
    "correction",
    "anywhere",
    "I watched Rocky on Monday, not today",
    "(?<=, |- )(?<!\\b(?:19|20)\\d\\d\\b.*(?=not the))not (?:on |the )?(?:today|yesterday|tonight|last night|\\w+day|[A-Z\\d][\\w']*|(?:episode|season|ep) \\w+)",
    "(?:fix|change|correct|update|edit|amend|move|undo|remove|delete|swap) (?:that|it|the (?:date|day|entry|rating|log))",
    "make that|(?:it|that) was actually (?:on )?[A-Z]\\w*|logged .* (?:by (?:mistake|accident)|twice|wrong)|should (?:say|read)",
  ],
  [
    "question",
    "lead",
    "have I seen Rocky?",
    "^(?:(?:so|hey|and|but),? )?(?:(?:have|has|had|did|do|does|am|was|should|shall|can|could|would|will)(?:n't)? (?:i|we|you(?!(?: please)? (?:log|mark|record|add|put|note|tick)))|is (?:it|there|.* (?:any good|worth))|what(?:'s|s)?(?! an? )|when (?:did|was|is|do)|where (?:did|was|am|can|is)|which|who|why|how (?:many|much|long|often|far|was|is|do))",
    "^(?:show|tell|remind) me (?:what|when|my|if|how|which)",
    "(?:not sure|wonder|can't remember|don't remember|forget) (?:if|whether)",
    "^(?:recommend|suggest|list|find|search)",
  ],
  ["question", "untold", "Rocky, any good?", "\\w+ ?\\?+$"],
  [
    "trailer",
    "anywhere",
    "watched the trailer for Rocky",
    "(?<!than the |from the |in the |like the |as the )(?:trailers?|teasers?)(?! park)",
    "(?:an?|the|some) (?:clips?|scenes?|review|recap|preview|promo|ad|poster|video(?: essay)?|making[- ]of|documentary(?= about [A-Z])) (?:of|from|for|about|on)",
    "clips|behind[- ]the[- ]scenes|bloopers|deleted scenes|(?:an?|the) (?:interview|featurette|breakdown|explainer|reaction)(?= )",
  ],
  [
    "given_up",
    "anywhere",
    "stopped watching Lost",
    `(?:stopped|quit) ${WATCHING}|(?:gave|giving|given) up|bailed|(?:dnf|DNF)(?:'?e?d)?|noped out|and i'?m (?:out|done)$|walked out(?! of the (?:theat|cinema|movie).*(?:saw|watched|seeing))`,
    "(?:turned|switched|shut) (?:it|that) off|tapped out|not (?:continuing|carrying on)|won'?t be continuing|left .{0,40}(?:interval|intermission)|(?:was|were) asleep|(?:could|can)(?:n'?t|'t|not) (?:even )?(?:get|make it|sit) through",
    "(?:couldn'?t|can'?t) (?:finish|stick with)|(?:only )?lasted (?:about |like |maybe )?\\w+ min\\w*|had to (?:turn|switch) it off",
    "(?:dropped|abandoned|quit|stopped|ditched) (?:it|after|halfway|at)",
  ],
  [
    "given_up",
    "lead",
    "dropped Lost",
    "^(?:(?:i|we)(?:'ve|'m| have| am)? )?(?:just |finally )?(?:dropp(?:ed|ing)|abandon(?:ed|ing)|quit(?:ting)?|stopp(?:ed|ing)|ditch(?:ed|ing)|paus(?:ed|ing)|(?:turned|switched) off)",
    "(?:could|can)(?:n'?t|'t|not) get (?:into|through)|lost interest",
  ],
  [
    "unfinished",
    "anywhere",
    "watched half of Rocky",
    "(?<!nearly |almost )(?:fell|falling) asleep|(?<!nearly |almost )(?:dozed|nodded) off|slept through",
    "(?:did|could|have|has)(?:n'?t| not) (?:even |quite )?(?:finish(?:ed)?|make it)|never finished",
    "(?:almost|nearly) (?:finished|done)",
    "half ?way|part ?way",
    "(?:watched|saw|seen|caught|only|through) (?:only |about |like |maybe |just )*(?:the (?:first|last|second) )?(?:half|part of|most of|some of(?! the)|a bit of|bits of|the (?:start|beginning|end|ending|opening|middle) of|(?:\\d+|ten|twenty|thirty|an?) (?:min(?:ute)?s?|hours?))(?! a star| (?:of )?(?:the )?(?:season|series|episode|show))",
    "(?:\\d+|ten|twenty) min(?:ute)?s in|(?:finish|watch) the rest|^only half",
  ],
  [
    "negation",
    "lead",
    "I haven't watched Rocky",
    `(?:\\w+n'?t|not|never|cannot)(?: (?:yet|even|ever|really|actually|been|get to|got to|gotten to|end up|manage to|had time to|(?:get|got|gotten) a?round to))* (?:${WATCH}|${WATCHED}|${WATCHING}|a?round to|ma[dk]e it|caught up|up to date|done)`,
    `yet to|^(?:i |we )?(?:skipped|missed)(?!.*(?:and|,|so|to)(?: i| we)? (?:re)?(?:watch|saw|binge))|forgot to ${WATCH}|(?:almost|nearly) (?:watched|saw|went)`,
  ],
  [
    "plan",
    "lead",
    "might see Rocky on Friday",
    `(?:\\w+'ll|ill|will|shall|should|would|\\w+'d|might|may|must|could|gonna|wanna|gotta|let'?s|maybe|(?:going|about|off|wants?|wanted|plan(?:s|ning|ned)?|needs?|hop(?:e|ing)|like|love|have|mean(?:t|ing)|wait|excited|supposed|time|dying|tickets?|me|trying|intend) to)(?: (?:go|and|probably|finally|really|maybe|definitely|be|just))* (?:${WATCH}|${WATCHING})`,
    "thinking (?:of|about)|planning on|looking forward|remind me|watch ?list|(?:on|to) (?:my|the) list",
    "tickets (?:for|to)|^(?:\\w+ )?(?:going|off|heading) to|comes out",
    "(?:got|have|bought|booked) tickets|wish (?:i|we)|if (?:i|we)",
  ],
  [
    "plan",
    "untold",
    "seeing Rocky tomorrow",
    "^(?:(?:please|can you|could you) )*(?:add(?! that)|save|queue)",
    "tomorrow|next (?:week|weekend|month|\\w+day|up)|up next|later(?! that)|saving|soon",
    "^(?:(?:i|we)(?:'m|'re| am| are) )?seeing|^(?:watch|see|finish|binge)",
  ],
  [
    "plan",
    "verbless",
    "Lost season 2, can't wait",
    "can'?t wait(?! (?:for|to see) (?:the next|more|what|season|ep))|not yet|tickets?|for sure|^maybe|maybe$|hopefully|who'?s (?:in|coming)|(?:so )?(?:excited|hyped)$",
    "(?:airs|drops|premieres|is (?:out|next))|^(?!.*(?:episode|more|finale|pilot|ep))[^,.!\\d]+ tonight!*$",
  ],
  [
    "unfinished",
    "untold",
    "watching Rocky right now",
    `^(?:(?:i|we)(?:'m|'re|'ve| am| are| have| was| were)? |im )?(?:just |still |currently |now |finally |been )*(?:${WATCHING}|started|began|in the middle of|(?:stuck|left off) (?:on|at)|on (?:episode|ep|season|s\\d+(?:e\\d+)?))`,
  ],
  [
    "someone_else",
    "untold",
    "my sister watched Rocky",
    `(?:he|she|they|you|everyone|someone|${SOMEONE.en}|[A-Z][a-z]+(?= has)|^(?!(?:i|we|just|finally|maybe|probably|have) )[a-z]+(?: and \\w+)?)(?:'s|'ve| has| have| is| are| was)?(?: (?:just|finally|already|also|said|been|says|she|he|they))* (?:${WATCHED}|${WATCHING}|watches|recommended|says|said|told)`,
  ],
  [
    "plan",
    "anywhere",
    "log Rocky on my watchlist",
    "^(?:\\w+ ){0,2}(?:add|put|log|mark|note) .* (?:watch ?list|to[- ]watch|for later|to see)",
  ],
  [
    "other",
    "untold",
    "bought Rocky on DVD",
    "^(?:(?:i|we|just|finally) )*(?:bought|ordered|read|reread|played|downloaded|borrowed|lent|sold|found|met|heard|listened|talked|booked|visited|recorded|pre-?ordered|beat) \\S+",
  ],
  [
    "negation",
    "verbless",
    "no Lost tonight, too tired",
    "^no .+ (?:tonight|today|this week|for me|yesterday|last night)",
    "(?:missed|skipped|slept through) (?:it|that)|(?:\\w+n'?t|not|never) (?:get to |got to )?(?:watch(?:ed)?|seen?|got to|get to) (?:it|that)(?! before)",
  ],
  ["negation", "anywhere", "watched Rocky? No, not yet", "\\w+\\? (?:no|nope|not yet|never|nah)"],
  [
    "other",
    "verbless",
    "Rocky is on Netflix",
    "(?:is|are|was) (?:now |finally |back )?(?:on|streaming|showing|playing|leaving|coming|available)(?! fire| point| another)|supposed to be|apparently",
  ],
  ["someone_else", "anywhere", "watched Rocky without me", "without me"],
  ["rating", "untold", "rate Rocky 8", "^(?:i(?:'d)? |please )?(?:rate|rated|give|gave)"],
]);

const chinese = signs("zh", [
  [
    "correction",
    "lead",
    "不对，是1984年那版",
    "^(?:不对|不是|错了|哦不|等等|抱歉|不好意思)|[记说搞弄写打]错|撤[销回]|删[掉除了]|取消|改[成为到一]|更正",
    "应该是(?!.*吧,?看了)|我说的是|^其实是|不是[昨今前周第].*是",
  ],
  [
    "correction",
    "anywhere",
    "活着是周一看的，不是今天",
    "看的不是|(?<!\\d\\d[年版那].*)[,]而?不是(?![很太特我说一那新老真动]|.*就是)|改一?下|改过来|改成|(?<!标)记成(?!已?看)",
  ],
  [
    "question",
    "anywhere",
    "我看过活着吗",
    "^[^,。]*(?:[吗么][?]?$|有没有|是不是|看没看|了没有?[?]?$|过没有?[?]?$|什么时候|哪[一天集儿里些部]|多少|第几|几分|几[集部次遍].*[?]|看[了过]些?(?:什么|啥)|怎么样|好不好看)",
  ],
  ["question", "untold", "活着值得看？", "[?]$|[吗呢]$|^推荐|^查"],
  [
    "trailer",
    "anywhere",
    "看了活着的预告片",
    "(?<!比)(?:预告|花絮|片花|解说|(?<!导演)剪辑|二创|[那这]一?[段幕](?=$|了)|名场面|切片|混剪|的(?:幕后|采访|访谈)|片段|影评|原著(?=$|[,。了])|的(?:原著|小说|漫画|书|简介|海报|介绍|评分|排片|剧透|新闻|评论|短评|截图)|先导片|宣传片)",
  ],
  [
    "given_up",
    "anywhere",
    "狂飙弃了",
    "弃[了剧坑番]|放弃了|看不下去|追不下去|不[看追]了|不想再?[看追]了|[就给]关[了掉]|退出来?了|撑不[住下]|坚持不[住下]|没[撑坚]|劝退|提前[离退]场",
  ],
  [
    "unfinished",
    "anywhere",
    "活着只看了一半",
    "[看到了]一半(?!.*[看补]完)|(?<!差点|快)睡着了|没有?[看追]完|看了个?开头|看了.{1,3}分钟|看了一[点会小]|快看完",
  ],
  [
    "negation",
    "lead",
    "活着还没来得及看",
    "[没未]有?(?:来得及|时间|空|能|机会|顾上)?[去再]?[看追]|没[去看]成|没去$|不[看追]|从[来没未]",
  ],
  [
    "plan",
    "lead",
    "打算周末看活着",
    "(?:(?<!没)想(?!到)|要|打算|准备|计划|会|得|该|可能|考虑|约了|等着?|有空再?)[^,。了]{0,12}[看追刷温补](?!了|完了|过|的|[^。]*结果.*[看刷追]完了)",
    "明[天晚早年]|后天|下个?(?:周|星期|礼拜|月)|待会|等会|一会儿?|改天|以后再|提醒我|[片清]单|待看|买[了好].*票",
    "(?<!没抱|没|不)期待|看看|看吧",
  ],
  ["negation", "verbless", "狂飙第7集，错过了", "错过|没赶上|漏[看了]|忘了看|[没未](?:来得及|时间|空|能|顾上)?[看追]"],
  ["plan", "anywhere", "看完活着再睡", "看完[^,。了]+再[睡说去走吃写决]"],
  // 了 after a condition is still to come.
  [
    "plan",
    "lead",
    "等放假了就把活着看了",
    "^我?(?:等(?![^,。]*(?:时候|[车人饭机]时|了好?[久几半\\d]))|如果|要是|假如|哪天|回头|到时候|一有空).*[就再]",
  ],
  ["someone_else", "anywhere", "看了活着的人都说好", "看[了过].+的(?:(?:人|朋友|同学)们?[都请来说]|举)"],
  ["other", "verbless", "狂飙第5集据说很精彩", "[据听]说|在[播放]|下一集是"],
  ["plan", "untold", "今晚去看活着", "[去来]看(?!了)|^今[晚天]看"],
  [
    "plan",
    "verbless",
    "狂飙第二季定档了",
    "定档|官宣|上线了?$|开播了?$|更新了$|要[播出上]|出了$|下载|缓存|(?:待会儿?|等会儿?|一会儿?|今晚|明天|周末|回头|晚点|有空)再?看$|还没|安排|码住|排上",
  ],
  ["unfinished", "untold", "正在看活着", "正?在[看追刷]|开始[看追刷]"],
  [
    "someone_else",
    "lead",
    "我妈看了活着",
    "^(?:听说|据说)",
    `^(?:[昨今前]天|昨晚|上周.?|周.)?(?:[他她你]们?|听说|我?的?${SOMEONE.zh}|[小老阿][\\u4e00-\\u9fff](?=[昨今前上看说也]))(?![和跟陪带拉]着?我|们?一起|推荐的|(?:推荐|安利).*,.*终于看)[^,。我]{0,12}(?:[看追刷温]|推荐|说)`,
  ],
]);

const SEE = "(?:[見観視]|(?<=[をはもだ])み)";

const japanese = signs("ja", [
  [
    "correction",
    "lead",
    "違う、1984年のほう",
    "^(?:いや(?![ーぁあ〜])|違う|ちがう|違います|ごめん|すみません|あ、違)|間違|まちが|取り消|削除|消して|訂正|修正|変更して",
    "に直して|に変えて|じゃなく|ではなく|の(?:ほう|方)(?:だ|です|$)",
  ],
  [
    "correction",
    "anywhere",
    "羅生門を見た、日付を直して",
    "(?<![見観])直して(?:$|[おくほ。])|直しといて|(?:修正|訂正|変更)(?:して|しと|お願)",
  ],
  [
    "question",
    "untold",
    "羅生門って見たっけ",
    "[?]$|っけ|(?:ます|ました|です|た|の)かな?$|教えて|^いつ|何[をの話本回]|どこまで",
  ],
  [
    "question",
    "anywhere",
    "羅生門を見た人はいますか",
    "(?<!くれ|もらえ|いただけ|ない|お願いでき)(?:ます|です|ました|でした)か[?]?$",
  ],
  [
    "negation",
    "verbless",
    "相棒の7話、見そびれた",
    "[見観](?:逃し(?!配信)|そびれ|損|忘れ)|[見観](?:て|ら?れ)て?い?(?:な[いか]|ません|ず)",
  ],
  [
    "trailer",
    "anywhere",
    "羅生門の予告編を見た",
    "(?:予告編?|特報|ティザー|トレーラー|pv|cm|切り抜き|(?:冒頭|特典|特別|本編)映像|のインタビュー|の名?(?:シーン|場面)(?:だけ|を?[見観])|メイキング|ダイジェスト|の(?:感想|原作|レビュー|考察|漫画|小説)(?=[を見観読])|(?:解説|考察|レビュー|感想|紹介)動画|舞台挨拶|ポスター)(?!より)",
  ],
  [
    "given_up",
    "anywhere",
    "相棒は見るのをやめた",
    "[をはでて](?:やめ|止め|辞め)(?:た|ました|ちゃ|て)|挫折|脱落|リタイア|断念|離脱|ギブアップ|(?<![見観])切った",
    "切りました|もう[見観]ない|ギブ(?:$|[。、し])|耐えられ(?:ず|な)|[見観]てられな|[見観]なくなった",
  ],
  [
    "unfinished",
    "anywhere",
    "羅生門を途中まで見た",
    "途中(?:まで|で(?:寝|消|止|や|帰))|寝落ち|寝て?(?:しまっ|ちゃっ)|半分(?:だけ|まで|くらい|ほど|しか|[見観])",
    "(?:冒頭|最初|少し|ちょっと|\\d+分)だけ(?!の?つもり)|最後まで[見観](?:て|られ|れ)い?な|[見観]かけ",
  ],
  [
    "negation",
    "untold",
    "羅生門はまだ見ていない",
    `${SEE}(?:に行[かけ]|に行って|終わって|て|られ|れ|たこと[がは]?)?い?(?:な[いかく]|ません|ありません)`,
    "[見観](?:逃|そびれ|損|ず)|未[見視]|して(?:い)?ない|まだ",
  ],
  [
    "someone_else",
    "lead",
    "妹が羅生門を見た",
    `(?:^|[、日夜末])(?:${SOMEONE.ja})[がは](?!.*(?:勧め|すすめ|薦め|おすすめ|くれた|ので|から)|(?:昼?寝|出かけ|い?ない|留守|帰っ).{0,4}(?:あと|後|間|隙|うち))`,
    "(?:た|てる)(?:らしい|そう|って|みたい|と(?:言|い)っ)",
  ],
  [
    "plan",
    "untold",
    "羅生門を見るつもり",
    `${SEE}(?:に[行い](?:[くこ]|き[たま])|てみ[たよる]|直[すそ]|直したい|た[いく]|る|よう|ます|なきゃ|なくちゃ|ないと)`,
    "したい|予定|つもり|明日|あした|来週|今度|楽しみ|リスト|チケット|気になる",
  ],
  [
    "plan",
    "verbless",
    "相棒の3話を録画した",
    "録画(?:した|しと|して[おあ]|予約)$|(?<!次[回話]?[がも]|続きが)楽しみ$|まだ(?:です|だ)?$|次は|これから(?:です|だ)?$|放送|配信開始|決定|借りた|買った|予約",
  ],
  [
    "other",
    "verbless",
    "羅生門かあ",
    "^[^\\d星★]+(?:ね[えぇー]|か[ーぁあ〜]|かな[ぁあ]?|な[ぁあ])(?:$|[、。….])|らしい$|やって(?:た|る|います)$",
  ],
  [
    "question",
    "anywhere",
    "羅生門って記録してある？",
    "(?:記録|登録|追加)(?:し|され)て(?:あ|い?[るたま])|入って(?:い?[るた]|ます).{0,2}[?]",
  ],
  ["correction", "anywhere", "さっきの記録、今日じゃなくて昨日にして", "(?:じゃ|では)なく.*に(?:して|直して|変えて)"],
  ["unfinished", "untold", "今羅生門を見ている", `${SEE}(?:てい?(?:る|ます)|始め|はじめ)|視聴中|鑑賞中`],
]);

export const SIGNS: readonly Sign[] = [...english, ...chinese, ...japanese];
