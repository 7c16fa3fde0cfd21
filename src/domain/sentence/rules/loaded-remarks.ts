import { anyOf, type Language } from "../rule.js";

// A remark may be any words, so it could hide ones that change the watch. A sentence with such a remark is refused.

/** What the remark may change. `episodes` and `rating` count only beside episodes, and where no rating was read. */
export type Stake = "watch" | "episodes" | "rating";

export interface LoadedRemark {
  readonly stake: Stake;
  readonly language: Language;
  /** For folded text. */
  readonly pattern: RegExp;
  readonly example: string;
}

const loaded = (
  language: Language,
  rows: readonly (readonly [Stake, example: string, ...pattern: string[]])[],
): readonly LoadedRemark[] =>
  rows.map(([stake, example, ...lines]) => ({
    stake,
    language,
    example,
    pattern: new RegExp(language === "en" ? `(?<![\\w'])${anyOf(...lines)}(?![\\w'])` : anyOf(...lines)),
  }));

const english = loaded("en", [
  [
    "watch",
    "watched Rocky, I mean Casablanca",
    "i mean|kidding|jk|no wait|^(?:sorry|oops|scratch)|^or |or (?:maybe|was it|possibly)|not sure (?:if|when|which)",
    "(?:no idea|dunno|forg[eo]t|n't know) (?:which|when|what day)|one of the \\w+ ones",
    "(?:can't|don't) remember(?:$| if| when| which)|(?:wasn't|weren't|not) (?:really |even )?watching|i was asleep|(?:it|but) was sold out|(?:could|did)n'?t get (?:in|tickets|seats)$|(?:was|got) cancell?ed$",
    "(?:\\w+n't|not|never|yet to)(?: \\w+){0,3} (?:watch(?:ed)?|seen?|start(?:ed)?|play(?:ed)?)(?: it)?(?: yet)?$",
  ],
  [
    "watch",
    "watched Rocky, well, most of it",
    "^(?:well |only |just |or |at least )*(?:most|half|part|some|a bit) of it(?: anyway| at least)?$",
    "(?:min(?:ute)?s?|hours?|half) (?:left|to go)|(?:an|one) hour in|had to (?:stop|leave|pause|bail)|left early",
    "\\d+ min\\w* was|(?:could|did)n'?t (?:do it|last)|(?:in|a|my) dream|my \\w+ did$|(?:almost|nearly) (?:all|there)|before the end|(?:will|'ll|gonna|to) finish|the rest (?:tomorrow|later|another)|only (?:got|made it|managed|lasted)",
  ],
  [
    "watch",
    "watched Rocky, the second one",
    "on the \\d+(?:st|nd|rd|th)$|weekend just gone|^(?:its|both|the \\w+) (?:sequel|prequel)s?$",
    "^(?:not )?the (?:\\w+ ){0,2}(?:one|version|remake|reboot|sequels?|prequel|book|novel|musical|play)$",
    "^(?:part|vol|volume|chapter) \\w+$|^(?:all )?(?:two|three|both)(?: of them| parts| films| movies)?$",
  ],
  [
    "watch",
    "watched Rocky yesterday. Casablanca too",
    "^(?!(?:i|we|it|me|my) )(?:(?!was |is |good|great|fun|\\w+ed )\\S+ ){1,4}(?:too|as well|(?:right |straight )?after(?:wards)?)$",
    "the (?:former|latter)|respectively|^twice|^(?:two|three|\\d) times|^(?:and )?again on",
  ],
  [
    "episodes",
    "watched Lost season 1, skipped the finale",
    "skip\\w*|except|minus|apart from|other than|(?:to go|left)$|not (?:the |ep|[se]?\\d)\\w*",
    "^(?:(?:and|then|plus|also) )*(?:the (?:one|two) (?:after|before)|the next \\w+|(?:\\w+|a couple|a few) more|another)",
    "(?:episodes?|eps?) (?:in|down|so far)|(?:up to|as far as|now on|stopped at) (?:episode |ep ?)?\\d+|^(?:just|only) the",
    "(?:watched|did|saw|then|and) (?:episodes?|eps?|s\\d+e\\d+|e\\d+)|(?:episodes?|eps?|e\\d+|\\d) (?:\\w+ )?(?:today|tonight|this \\w+)",
  ],
  [
    "rating",
    "watched Rocky, 7 or 8 out of 10",
    "\\d ?/ ?(?:10|5)|out of (?:10|5|ten|five)|(?:\\d|one|two|three|four|five|half|six|seven|eight|nine|ten|zero|no)[- ]stars?|(?:full|top) marks|(?:one|two|three|four|five|six|seven|eight|nine|\\d) and a half$|ten on ten|(?:an?|solid) (?:six|seven|eight|nine|ten)$",
    "(?:say|an?|it|maybe|probably|solid) (?:\\d|10)(?:\\.\\d)?(?=$| for me| from me| or | i | honestly| tbh)",
  ],
]);

const chinese = loaded("zh", [
  [
    "watch",
    "看了活着，不对，是霸王别姬",
    "^(?:不对|哦不|不是|错了)|[记说搞]错|骗你|开玩笑|梦里|记不清|不记得|哪一?[个部]?[版年集天]|不确定|忘了是|还是.*来着",
  ],
  [
    "watch",
    "看了活着，没看进去",
    "还[剩差]|接着看|继续看|剩下的|看到(?:中间|中途)|中途|中间走|没看成|没票|票?卖[完光]|没赶上|没买到|卡住|[就先]走了|没看(?:进去|下去|多久)|只看了|还没(?:来得及)?看$",
  ],
  ["watch", "看了活着，前者5分", "[前后]者|分别"],
  ["watch", "看了活着，顺便把霸王别姬也看了", "也(?:看|刷|补)(?:完?了|$)|^顺[便带手]|^[又还再](?:看|刷|补)了"],
  [
    "episodes",
    "看了狂飙第3集，还有第4集",
    "除了|跳[过着]|^(?:还有|以及|加上|外加)|[后前]面.集|没看$|看.{0,2}第|追到第|[今明][天晚早].*集|[只才]看",
  ],
  [
    "rating",
    "看了活着，七八分吧",
    "[\\d一二两三四五六七八九](?:分(?![钟之])|[颗个]?半?星(?!期))|[十满]分(?!钟|$|[^,。! ])|\\d/\\d|满分|满星|[给打]了?个?\\d",
  ],
]);

const japanese = loaded("ja", [
  [
    "watch",
    "羅生門を見た。いや七人の侍だった",
    "^いや(?![ーぁあ〜~、]|$)|嘘$|冗談|^夢を|間違え|じゃなくて|だっけ|何年版|どっち|か[はが]?(?:後で|わから|分から|忘れ|覚えて)|気がする$",
  ],
  [
    "watch",
    "羅生門を見た、あと30分残ってる",
    "満席で[入見観]|満席だった|入れな|売り切れ|休館|[見観]ら?れ(?:なかった|ず)$|残(?:って|り)|続きは|途中(?:$|退|で)|^寝(?:た|てた)$|\\d分で|^ふり|夢で|前半(?:だけ|まで)|あと\\d+分|まだ[見観]れ?てい?ない$",
  ],
  ["watch", "羅生門を見た。あと七人の侍も", "^(?:あと|それと|ついでに).+も$|[前後]者|それぞれ"],
  [
    "episodes",
    "相棒のシーズン1を見た、3話以外",
    "以外|飛ばし|除いて|あと\\d|話(?:まで|だけ|.{0,3}[見観])|今[日夜朝].*話",
  ],
  [
    "rating",
    "羅生門を見た、星3か4",
    "[星★☆]は?[\\d一二三四五ひふみよいゼ]|[\\d一二三四五六七八九十百満]点|\\d/\\d|\\d\\.\\d",
  ],
]);

export const LOADED_REMARKS: readonly LoadedRemark[] = [...english, ...chinese, ...japanese];

/** The teller's own score may follow someone else's. */
const NOT_OWN = "(?!.*(?:\\bi(?:'d| would)? (?:say|g[ai]ve)|我[只就]?[给給打]|[私僕俺]は|自分は))";

/** In folded text, a score after these is not the teller's, or not the only one: "my wife gave it", "not a", 豆瓣. */
export const OTHERS_SCORE: RegExp = new RegExp(
  anyOf(
    "\\b(?:imdb|letterboxd|rotten|metacritic|critics|according to)\\b",
    `\\b(?!i |we |and |but )\\w+ (?:gave|gives|rated|says)\\b${NOT_OWN}`,
    "\\b(?:not(?: quite)?(?: an?)?|than(?: an?)?)$",
    "豆瓣|猫眼|貓眼|filmarks|映画\\.com|(?:老婆|老公|朋友|[他她爸妈媽])[给給打]?了?$",
    `(?:妻|夫|彼女?|友達|母|父|娘|息子)は${NOT_OWN}`,
  ),
);
