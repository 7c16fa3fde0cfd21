import { anyOf, type Language } from "../rule.js";

// Words that count against a title which no catalogue has confirmed.

/** What people watch or see that is no film. */
const NO_FILM = anyOf(
  "kid|baby|dog|cat|friend|neighbou?r|doctor|dentist|guy|deer|fox|sunset|sunrise|firework|eclipse|rain|snow|parade",
  "match|race|final|debate|election|news|concert|gig|video|stream|tutorial|lecture|webinar|highlight|rainbow|playoff",
);

/** A description where the title should be. */
export const UNNAMED: Readonly<Record<Language, RegExp>> = {
  en: new RegExp(
    `^${anyOf(
      "(?:an?|some|that|this|another|two|three|a few|the (?:new|latest|same|other)) (?:.* )?(?:movies?|films?|shows?|documentary|series|thing|one|anime|comedy|thriller)(?: (?:about|with|on|where|by|from) .*)?",
      "some(?:thing| stuff| tv)(?: .*)?|nothing|anything|tv|telly|netflix|youtube|movies",
      "(?:the )?(?:dinner|lunch|work|homework|laundry|dishes|(?:end |closing |opening )?credits|book|news|game|match|football|movie|film|show|sequel|rest)",
      "(?:my|our) [a-z]+(?:'s)?(?: [a-z]+)?",
      `(?:the|an?|some|my|our|his|her) (?:\\S+ ){0,2}${NO_FILM}s?(?: (?:all|for|play|go|from|in|at|outside) .*)?`,
      "the X+(?: X+)? (?:game|match)|paint dry|the (?:oscars|olympics|super bowl|world cup)",
      "(?:(?:or|and|but|maybe|probably|no|not|wait|sorry|actually|also|then|again|well|i think|it was) ?)+",
      "hello|hi|hey|help|test|good (?:morning|night)|thank you",
    )}$`,
  ),
  zh: /^(?:[一两几]?[部个场些点]|一?会儿?|那[部个]|很多|好多)?(?:电影|片子?|电视剧?|剧|纪录片|动画片?|综艺|视频|新闻|比赛|球赛|球|书|医生|病|手机|.{1,3}片|展|烟花|日[出落]|爷爷|奶奶|外[公婆]|朋友|房子?|牙医?)$|^那[部个]|(?:演唱会|音乐[会剧节]|话剧|展览|直播|视频|幕后|预报|新闻|春晚|[比决球联]赛|发布会|世界杯|脱口秀演出|采访)$|^(?:[也都还又就补才完过了]|你好|您好|谢谢|在吗|早安|晚安)$/,
  ja: /^.{1,4}(?:映画|ドラマ|アニメ)$|^(?:あの|その|何か|なんか)?(?:映画|邦画|洋画|ホラー|コメディー?|サスペンス|ドキュメンタリー|バラエティー?|韓ドラ|ドラマ|アニメ|テレビ|動画|ニュース|試合|夢|何か|なんか|花火|桜|紅葉|夜景|星|月|海|景色|ライブ|野球|サッカー|写真)$|(?:の|.{2})(?:試合|ライブ|聖地|展示?|動画|中継|特集|写真|ニュース|公演|大会)$|の(?:舞台|面倒|様子|顔|姿)$|^(?:おはよう|こんにちは|こんばんは|ありがとう|おやすみ)|(?:の|[いなたる])(?:映画|ドラマ|アニメ|やつ)$|^あれ|^(?:やつ|の|もの|それ|これ)$/,
};

/** Words that change what was watched, or are plainly the teller's. In English a title would give them capitals. */
export const STRAY: Readonly<Record<Language, RegExp>> = {
  en: new RegExp(
    `(?<![\\w'’])${anyOf(
      "(?:re-?)?watch(?:ed|ing)|rewatch|(?<=. )(?:continues?d?|complete|done|update|progress)|binged|finished|episodes?|eps?|(?<= )seasons? \\w+|finale|premiere",
      "(?<=. )(?:saw|seen|today|tonight|this \\w+$|earlier|last (?:mon|tue|wed|thu|fri|sat|sun)\\w*|yest|2nite|2day)",
      "(?<=. )(?:but|because|then|was|really|so|lol|tbh|w/|with (?:my|our|the|a)|at (?:my|our)|up to|until|(?:after|before|during|while|for (?:the|my|an?|\\w+ing)|on (?:my|our)) \\w+|out of \\d+|\\d/(?:10|5)|\\d stars?|and (?:i|we|it))",
      "(?<=\\S \\S+ |\\S{4} )(?:under(?:neath)?|beneath|beside|next to|in front of|without|instead|inside|outside|alongside|despite|since|using|eating|lying|sitting|curled|wrapped|huddled|snuggled)(?= \\w)",
      "all (?:day|night|weekend|morning|afternoon|evening|week)|(?:19|20)\\d\\d-\\d\\d",
      "(?:did|was|could|would|had)n'?t \\w+|(?:i|we)'(?:re|ve|d)|(?:i|we) (?:was|had|think|thought|loved|liked|just|really|could|can't|guess|\\w+n't)",
      "(?<=. )(?:obvious|final|honest|definite|probab|apparent|most|basical|proper|recent|random)ly",
      "(?<=. )(?:w|half|asleep|kinda|cos|coz|cuz|bc|tho|though|w/o|round at)|^(?:about|good old|that|of)(?= X)|^good old",
      "(?<=. )(?:trilogy|sequel|prequel|remake|series|movies|films|special|marathon|version)$|^the (?:first|second|third|original|old|other|whole|entire) (?!man$|wives|woman$|guys$|guard$)\\w+",
      "^(?:half|part|some|most|a bit|the rest) of",
    )}(?![\\w'’]).*`,
  ),
  zh: new RegExp(
    `${anyOf(
      // Opinions and hedges
      ".[很太挺啊吧呢哭]|不错|[吓笑哭气困]得|(?:特别|非常|超|[他她们娃][都也不]?)(?:喜欢|爱看)|感动|觉得|感觉|好看|真的|.真[^爱相心的人探]|上头|催泪|没想到|[这那]么|好像|不知道|不记得|忘了",
      // What the teller did or felt next
      "睡不着|[才就去]睡|失眠|.之后|放松|一整[天晚夜]|绝绝子|[放播]的|打算|完毕|观影|打卡|^.{0,4}(?:记录|日志|笔记|日记|分享|汇报|总结):|^\\d+[/.]\\d+ |^(?:本来|终于|总算|刚刚|已经|一口气)",
      // Another cut, part or version
      "[a-z夜早晚]场$|正片|\\d[和跟]\\d|[一二三四\\d]部$|.[上下]$(?<![天之楼]下|[之路海山至初向]上)|.(?:电影|动画).|^.{1,5}[片剧](?![场之]).",
      "系列|三部曲|续集|.(?:电影|电视剧|动画|续作|前传)$|.版|\\d年的|^(?:经典|传说中|之前|上次|新|老)的|^[老新]片|[演拍导]的",
      // Verbs, episodes, ratings and days
      "看(?![不上]?[见去])|想不起|不是.*是|[两三几\\d]遍|第.{1,3}[集季]|\\d(?:分(?!钟)|集)|.[集季]$(?<!雨季|四季|市集|收集|花季)|最新|进度|[前后]半(?!生)|第.$",
      "今[天晚早]|时候|豆瓣|推荐|^(?:帮我|麻烦|[记纪]录|补[记登])|^(?:一?会儿|一?眼(?![泪镜睛中])|一?下(?![一妻女]))",
      // Pauses, and the small words that join a sentence
      "(?<!你好|再见)[,。;]|(?<=[\\u4e00-\\u9fff]) (?=[\\u4e00-\\u9fff])|一起|然后|还有|还是|但是|不过|什么|啥|.(?:小说|原著|漫画|这本书?|开头|结尾|几眼|的解[析读])$|[那这]一?[段幕]|^[a-z\\d]+的|[那这整]个|[那这]部|翻|^找[出来]|安排|^点开|一半|新[出上]|很火|[从在被跟和对]$(?<![存自现]在|[服顺随跟]从|派对|绝对)|[(].*[)]$|[(][^)]*$",
      "^[和跟陪把的了](?!平)|^在.*[上里]|[^一][把陪].|.了(?!不起).|^[从從](?![前海不你])|^.完|.[全都就才也又是给还刚]$(?<!之都|[成首京魔雾]都|[天秀人]才|[安十周]全|成就)",
    )}.*`,
  ),
  ja: new RegExp(
    `${anyOf(
      // Another cut, part or version
      "^(?:か|ほう|方)の|[(].*[)]$|[(][^)]*$|にして$|公開の|シリーズ$|続編|.版(?:$|の)|.版(?<!劇場版|出版)|実写|って$|の(?:新作|やつ|方|ほう)|^(?:名作|傑作|新作|人気の)|という|っていう|ど(?:っち|ちら|れ)か",
      "映画.|(?:アニメ|ドラマ|の最)$|以外|^.{0,4}(?:ドラマ|アニメ)[^チ]|上映|リバイバル|(?:dvd|4k|imax|ブルーレイ)$|^(?:人生)?初[ァ-ヶ]|^(?:一日|朝イチ|祝)[ァ-ヶ]|その\\d$|[\\d二三][周度]目$|ショー$(?<=レイトショー|ロードショー)|試写",
      "(?:とか|一応|多分|たぶん|[二三何\\d]度|今週分?|の一番|[話・])$(?<![物神童]話)|^[^ァ-ヶ]{1,5}:|の(?:シーン|場面|ラスト$|冒頭|広告|あらすじ|オープニング|最[初後]の|その次)",
      // Verbs, episodes and days
      "[見観](?:た|て|ま|に|終|直)|[前後]半|第.$|され[てた]|最新|全[話部]|の.*[回話]$(?<![物神童]話)|[\\d一二三][話回]|エピソード$",
      "^\\d+[/.]\\d+ |今[日朝夜]の|.今[日朝夜]|(?:頃|ころ|時代|の日|とき|の時|際)に|の(?:頃|ころ|とき)[^のは]|[後中頃時々](?<!最後|空中|真夜中)[ァ-ヶ]",
      // Particles and endings, which show a clause before or after the title
      "^[ぁ-ん]{2,6}(?<![のなけるびめ])(?=[^ぁ-んー・!])|[^ぁ-ん][ぁ-ん]*(?:[でにがもずて]|(?<!今日)から|だし|の(?:あと(?![ぁ-ん])|後|次))[^ぁ-んー!・]",
      "[ぁ-ん後前中]に[^ぁ-ん]|[っしいんえれ][てた][^ぁ-ん。！!]|てから|ながら|ので|けど|一緒に|[。、].*[たでにてと]|[たてでに]、|、.$",
      "^[\\d二三]本|[ァ-ヶー]が$|^何[^者]|^[をにでとはがの、](?![なっ])|っと$|だっけ|かな$|[ないたの]夢$",
    )}.*`,
  ),
};
/** Places where one sees people more often than films. */
export const ERRAND: RegExp = /\b(?:work|school|uni|gym|office|airport|hospital|library|pub|bar)$/;
export const REPEATS: RegExp =
  /(?<= )(?:twice|thrice|(?:\d+|two|three|four|five) times|x ?\d)$|[两三四五\d][遍次]|[\d二三]回$/;
/** These have other meanings, and take a title in lower case only on a catalogue's word: "caught a cold". */
export const PLAIN_VERB: RegExp =
  /watch|w[atch]{3,4}[ed]{2}|saw|see|binge|view|stream|finish|log|mark|sat |screen|caught up|up.to.date|revisit|marathon|\P{ASCII}/iu;

export const OPENERS: RegExp =
  /^(?:(?:Re)?[Ww]atching|Start(?:ed|ing)|Continu(?:ed|ing)|Resumed|Finishing|Binge?ing|Lov(?:ed|ing)|Hated|Liked|Enjoying|Tr(?:ied|ying)|Putting|Picked|Chose|Left|Had|Did|Got|Gave|More|Maybe|Only|Still|Back (?:to|on|into)(?! the)|On ?to|(?:Half|Most|Part|Some) of|Sat|Went|Doing|(?:Deep|Well|Partway) into|TBW|WIP|Need|Want|Next|Snuck|(?!Arrested|Spirited|Wicked|Haunted|Cursed|Twisted)\w{3,}[^e]ed)(?=:? )/;

/** Formats, shouts and days that even a title in capitals hardly ends with. */
export const TAGGED_ON: RegExp = new RegExp(
  `(?<= )${anyOf(
    "DVD|Blu-?[Rr]ay|4K|IMAX|VHS|re-release|Date|LOL|OMG|AGAIN|FINALLY|NYE|Mon|Tues?|Wed|Thu(?:rs)?|Fri|Sat|\\w+day [AP]M",
    "[SE](?:sn|p)?\\.? ?\\d+|(?:Veterans|Memorial|Boxing) Day|\\d (?:&|and|\\+) \\d",
  )}$`,
);

/** Dates and numbers that even a title in capitals hardly holds. */
export const LOOSE_ENDS: RegExp =
  /(?:\b(?:on|last|this|or|and) |^)(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day(?=$|[:,.!]| or | and )(?<!^\w+$).*|(?<= )(?:is|are|till|until|like|as|than|via|about|around|\/ .*|[\d:]+ ?[ap]m|\d{1,2} \d{1,2}|from (?:19|20)\d\d|or \p{Lu}.*|\((?!U[SK]\))[^)]*\)|the \w+ (?:before|after) .*|(?:for|over|around) (?:Halloween|Thanksgiving|Christmas|Easter))$|(?<=\. )An? \d+|\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*: .*|['’]\d\d$|^(?:of|for|with|on|at|in|to|from|about|and|by)(?= \p{Lu})|^the(?: \p{Lu}\S+){3}.*|^the \S*\d0'?s .*/u;
/** With no を to close it, a Japanese title may have run on into the teller's words. */
export const RUNS_ON: RegExp =
  /.は[^ぁ-ん].*|[^ぁ-ん][でにはも]$(?<!名は|俺は)|.を(?:[ぁ-ん]+|.{1,3})$|.が[^ぁ-ん].*|(?<=[^ぁ-ん])[ぁ-ん]{3,}$(?<!ちゃん|さん|すべて)/;
