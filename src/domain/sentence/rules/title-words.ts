import { isDatePhrase } from "../../dates/grammar.js";
import { isReleaseYear } from "../../titles/query.js";
import { PAST_DAY } from "../date-words.js";
import { fullYear } from "../naming.js";
import { QUOTED } from "../quotes.js";
import { always, anyOf, CLOSING, type Family, HEAD, meaning } from "../rule.js";
import { hasCapital } from "../words.js";

/** Only a list can tell "Nolan's Inception" from "Logan's Run". */
const DIRECTOR = anyOf(
  "nolan|kubrick|spielberg|tarantino|scorsese|hitchcock|villeneuve|lynch|fincher|miyazaki|kurosawa|coppola|curtiz",
  "tarkovsky|bergman|fellini|ozu|gerwig|peele|eggers|cronenberg|lanthimos|del toro|bong|joon-ho|kar-wai|pixar|ghibli",
  "disney|marvel|netflix|hbo|a24|carpenter|cameron|burton|mann|scott|anderson|de palma|polanski|herzog|murnau|romero",
  "jackson|luhrmann|guadagnino|argento|verhoeven|snyder|raimi|reeves|wright|coen|soderbergh|aster|coogler|branagh",
);

const COUNTRY = "us|uk|american|british|korean|japanese|chinese|french|german|swedish|danish|spanish|italian|russian";

const CJK_DIRECTOR =
  "(?:诺兰|昆汀|[宫宮]崎[骏駿]?|是枝(?:裕和)?|黒澤明?|黑泽明|新海[誠诚]|ノーラン|ジブリ|小津|庵野|細田守|北野武|スピルバーグ|リンチ|ヴィルヌーヴ|フィンチャー|スコセッシ|キャメロン|バートン|コッポラ|イーストウッド|カーペンター|[ァ-ヶー]{2,8}・(?:スコット|ジュノ|クルーズ|ピット|ハンクス)|高畑勲|今敏|押井守|伊丹十三|山田洋次|市川崑|岩井俊二|三谷幸喜|マーベル|科波拉|[斯史]科塞斯|希区柯克|小津安二郎|东宝|漫威|吉卜力|卡梅隆|维伦纽瓦|大卫林奇|奉俊昊|キューブリック|タランティーノ|ヒッチコック|ディズニー|ピクサー|迪士尼|皮克斯|斯皮尔伯格|库布里克|韓国|ハリウッド|昔)";

export const titleWords: Family = {
  name: "Words about the title",
  rules: [
    {
      language: "en",
      at: HEAD,
      pattern:
        "(?:gave|rated|(?:did|was)n'?t expect(?:ing)? to (?:like|love|enjoy)|(?:really )?(?:loved|liked|hated|adored|enjoyed)|(?:my )?[a-z]+ (?:recommended|suggested))(?= .*\\b(?:watched|saw|finished) it\\b)",
      read: meaning(),
      examples: ["gave Rocky 3 stars, watched it Sunday"],
    },
    {
      language: "en",
      at: ["opening", "head"],
      pattern: anyOf(
        "both(?= .* and )|(?:a )?(?:double|triple) (?:feature|bill)(?: of)?",
        "(?:two|three|four|[234])(?: (?:movies|films))? (?<day>[a-z\\d ]{5,24})(?=:)|(?:two|three|four|[234]) (?:movies|films)(?=[:,])",
      ),
      read: ({ typed: { day } }) => (day === undefined || isDatePhrase(day) ? { several: true, when: day } : undefined),
      owner: (words) => (hasCapital(words.replace(/ \w+day/, "")) ? "title" : "teller"),
      examples: ["watched both Rocky and Casablanca"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: "back[- ]to[- ]back|(?:as |in )?(?:a )?double (?:feature|bill)|one after (?:the other|another)",
      read: meaning({ several: true }),
      examples: ["watched Rocky and Casablanca back to back"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: anyOf(
        "(?:the|that|this|an?) (?:(?:new|old|original|classic|(?<year>\\d{4})) )?(?:(?<movie>movie|film|documentary)|(?<show>(?:tv )?(?:show|series)|anime))(?: called| named)?(?= |[:,])(?! (?:finale|premiere))",
        "the (?:new|original)(?: (?:version|remake) of)?(?= )(?! \\d{4} )|the (?:(?:new|original|classic|silent|old) )?(?<old>\\d{4})(?: (?:version|remake|original|adaptation|reboot)(?: of)?)?(?= )|the (?:remake|reboot|(?:director'?s|extended|theatrical|final|imax|4k|restored|uncut) (?:cut|edition|version|restoration|re-?release)) of(?= )",
      ),
      read: ({ groups: { movie, show, year, old }, words, after }) =>
        /^ (?:episode|season|one)/.test(after) ||
        (/^an? (?!.*(?:called|named))/.test(words) && /^ (?:about|on|with|where|that|by|set|starring) /.test(after)) ||
        !isReleaseYear(Number(year ?? old ?? 2000))
          ? undefined
          : { kind: movie ? "movie" : show ? "show" : undefined, year: Number(year ?? old) || undefined },
      owner: (words, title) =>
        hasCapital(words.replace("TV", "")) || (!hasCapital(title) && /(?:new|original)$/.test(words))
          ? "title"
          : "teller",
      examples: ["watched the movie Rocky", "saw the 1976 Rocky"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: "the (?:(?<year>\\d{4}) (?:one|version|film|movie|original|remake)|one from (?<from>\\d{4}))",
      read: ({ groups }) => ({ year: Number(groups.year ?? groups.from) }),
      examples: ["watched Rocky, the 1976 one"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern:
        "(?<=[,(] ?)the (?:(?<movie>movie|film)|(?:tv )?(?:show|series))(?:,? not the (?:movie|film|show|series|book))?(?=$|[,.)])",
      read: ({ groups }) => ({ kind: groups.movie ? "movie" : "show" }),
      examples: ["watched Rocky (the movie) yesterday"],
    },
    {
      language: "en",
      at: HEAD,
      pattern: `(?:[a-z]+ )?${DIRECTOR}(?:s| brothers)?(?:'s|(?<=s)')(?: new| latest)?(?= )`,
      read: ({ words }) => (/ (?:New|Latest)$/.test(words) ? undefined : {}),
      owner: always("teller"),
      examples: ["watched Curtiz's Casablanca"],
    },
    {
      language: "en",
      at: CLOSING,
      pattern: `(?:directed )?by (?:[a-z]+ )?${DIRECTOR}`,
      read: meaning(),
      owner: always("teller"),
      examples: ["watched Casablanca by Curtiz"],
    },
    {
      // A catalogue may know the title without its format.
      at: CLOSING,
      pattern:
        "の?(?:4k|imax|dvd|blu-?ray|vhs|re-release|ブルーレイ|円盤|録画|リバイバル(?:上映)?|再上映|応援上映|(?<=の)(?:レイトショー|試写会|舞台挨拶|実写))",
      read: meaning(),
      owner: (words) => (words.startsWith("の") ? "teller" : "title"),
      examples: [],
    },
    {
      // A full name is as likely a maker's as part of "Ferris Bueller's Day Off".
      language: "en",
      at: HEAD,
      pattern: "(?!(?:the|an?|my|mr|mrs|dr|it|that|who|he|she|let)\\b)(?:[a-z]+ )?[a-z]+(?:'s|s')(?= )",
      read: ({ words }) => (/^(?:\p{Lu}\S+ ?)+$/u.test(words) ? { guessed: true } : undefined),
      owner: (words, title) => (/ |s['’]$/.test(words) || /^(?:The|An?) /.test(title) ? "either" : "title"),
      examples: [],
    },
    {
      language: "en",
      at: HEAD,
      pattern: `the (?:animated|live[- ]action|silent|(?:old )?black[- ]and[- ]white|old|classic|(?:19)?\\d0'?s|${COUNTRY}|${DIRECTOR})(?: (?:version|remake) of)?(?= )`,
      read: meaning({ guessed: true }),
      // "the Italian Job" has a country of its own.
      owner: (words, title) =>
        words.startsWith("The") || !hasCapital(title)
          ? "title"
          : new RegExp(` (?:${COUNTRY})$`).test(words.toLowerCase())
            ? "either"
            : "teller",
      examples: ["watched the live-action Rocky"],
    },
    {
      language: "zh",
      at: HEAD,
      pattern: anyOf(
        "(?:[老新]|[韩美英法中泰]国|日本|香港|台湾|印度|国产|热播|获奖)?(?:(?<movie>电影|纪录片|影片|(?<=[产国港本老新])片|港片|(?:恐怖|科幻|喜剧|动作|文艺|悬疑|爱情)片)|(?<=[播产国])剧|电视剧|[美韩日英台港陆]剧|动画片?|动漫)(?!版|院|频道)(?:叫做?)?",
        "(?<several>[两三]部(?:电影|片子?)?|俩(?:电影|片子?))",
      ),
      read: ({ groups, words }) =>
        groups.several
          ? { several: true }
          : { kind: groups.movie ? "movie" : /[剧劇]/.test(words) ? "show" : undefined },
      examples: ["看了电影活着"],
    },
    {
      at: ["head", "closing"],
      pattern:
        "の?(?<year>(?:19|20)\\d\\d)(?:年?的?(?:动画|真人|电影)?那?版本?[的の]?|年的?(?:动画|真人|电影)?那[部个]|年(?:公開|制作|上映|拍)?[的の](?!\\d|[春夏秋冬]|.月))(?:那[部版个]|やつ|ほう|方)?",
      read: ({ groups }) => ({ year: Number(groups.year) }),
      owner: always("teller"),
      examples: ["看了1994年的活着", "1950年の羅生門を観た"],
    },
    {
      at: ["head", "closing"],
      pattern:
        "の?(?<year>\\d\\d)(?:年?那?版本?[的の]?|年那[部个]|(?<=[了完的]..)年的|年[的の](?=$|[,。动真]|ほう|やつ|方)(?:ほう|やつ|方)?)",
      read: ({ groups }) => ({ year: fullYear(groups.year ?? "") }),
      owner: always("teller"),
      examples: ["看了94版活着"],
    },
    {
      language: "zh",
      at: HEAD,
      pattern: anyOf(
        "(?:动画|动漫|真人|电影|剧|国产|[老新旧原美韩日英港台])版本?的?|(?:imax|[34]d|4k|杜比)版?的|[今去]年的?(?:新版|上映的?|新出的)|(?![^\\d]*[了的])[\\u4e00-\\u9fff]{2,4}(?=(?:19|20)\\d\\d年?[的版拍])|[^,。 看]{2,5}[拍演导]?那?版本?的(?=..)",
        "(?:经典|高分|冷门)(?:的|老?片|电影|之作)|(?:大名鼎鼎|传说中|著名|我?最?喜欢|我?最爱)的",
      ),
      read: meaning(),
      examples: ["看了真人版活着"],
    },
    {
      language: "zh",
      at: HEAD,
      pattern: "[^,。 看\\ufdd0-\\ufdef]{1,5}版本?的?",
      read: meaning({ guessed: true }),
      owner: always("either"),
      examples: [],
    },
    {
      language: "ja",
      at: HEAD,
      pattern: anyOf(
        "(?:netflix|ネトフリ)?(?:実写|アニメ|ドラマ|映画|リメイク|オリジナル|韓国|日本|ハリウッド|吹き?替え?|字幕)版の?|(?:実写|リメイク|オリジナル)の|初代の?|[ァ-ヶー・]{2,12}版の|[ァ-ヶー・\\u4e00-\\u9fff]{2,12}(?<![日曜夜].+)版の|(?:今年|去年|昨年)(?:公開|出た)の?|[^、。を]{2,10}の(?:ほう|方)の",
        "大?好きな|有名な|(?:お気に入り|懐かし|評判|公開中|上映中|録画|金ロー|netflix|ネトフリ|アマプラ)の",
      ),
      read: meaning(),
      examples: ["実写版の羅生門を見た"],
    },
    {
      language: "ja",
      at: CLOSING,
      pattern:
        "[の、]?(?:実写|アニメ|ドラマ|映画|リメイク|オリジナル)版?の(?:ほう|方|やつ)|(?<=、)[ァ-ヶー・\\u4e00-\\u9fff]{2,8}版(?=[のを])",
      read: meaning(),
      examples: ["羅生門の実写のほう見た"],
    },
    {
      language: "ja",
      at: HEAD,
      pattern:
        "(?:韓国|海外|国内|劇場|アニメ|ホラー)?(?:(?<movie>映画)|(?<show>ドラマ|朝ドラ|韓ドラ)|アニメ)(?:の|(?=[ \\ufdd0-\\ufdef])|(?<=[国外メ]..|ドラ|国...|^映画))(?![マ版])",
      read: ({ groups }) => ({ kind: groups.movie ? "movie" : groups.show ? "show" : undefined }),
      examples: ["映画「羅生門」を見た"],
    },
    {
      // A name may as well open the title: 李米的猜想.
      at: HEAD,
      pattern: `(?:[王李张張刘劉陈陳杨楊黄赵吴周徐冯贾賈姜侯郭宁葛梁杜][^,。 看的]{1,2}的|${CJK_DIRECTOR}[的の]|[ァ-ヶー]{1,8}・[ァ-ヶー・]{2,12}の(?!.*[話回期])|[ァ-ヶー]{3,12}の(?=[ァ-ヶ])(?!シー|シリ|ラスト|フィ|ファイ|パイ|エピ|アニメ|ドラマ|リ[バメ]))(?!${QUOTED})`,
      read: meaning({ guessed: true }),
      owner: always("either"),
      examples: [],
    },
    {
      language: "ja",
      at: ["opening"],
      pattern: "(?:映画を?)?[2-4二三]本(?:立て)?(?:(?<verb>[見観](?:た|ました))|です|でした)?(?=[。:!].)",
      read: ({ groups }) => ({ several: true, verb: groups.verb ? true : undefined }),
      examples: [],
    },
    {
      language: "zh",
      at: HEAD,
      pattern: `[^,。 看]{0,8}(?:推荐|安利)了?(?=${QUOTED},.*[看刷追]完?了)`,
      read: meaning({ guessed: true }),
      owner: always("teller"),
      examples: ["同事一直安利《活着》，昨晚终于看了"],
    },
    {
      language: "zh",
      at: CLOSING,
      pattern: `(?<=${QUOTED})(?:(?:真人|动画|剧)版|[台韩美日英陆]剧|电视剧)`,
      read: meaning(),
      examples: ["看了《狂飙》真人版前四集"],
    },
    {
      language: "zh",
      at: HEAD,
      pattern: "[那这]部|那个(?= )|叫做?",
      read: meaning(),
      examples: ["看了那部活着"],
    },
    {
      language: "zh",
      at: HEAD,
      pattern:
        "[^,。 看]{0,6}(?:推荐|安利|(?:频道|台|电视上?)[放播]|很火|超火|大火|期待已久|心心念念|一直想看|新上映|刚上映|新出|导演|主?演|[拍导])的",
      read: ({ words }) => (PAST_DAY.test(words.replace("最近", "")) ? undefined : { guessed: true }),
      examples: ["看了朋友推荐的活着"],
    },
    {
      language: "ja",
      at: HEAD,
      pattern:
        "[^、。を]{1,8}(?:(?:監督(?:作品)?|主演|おすすめ|オススメ)の|に(?:ずっと|前から)?(?:勧め|薦め|すすめ|おすすめさ)ら?れ(?:てい?)?た)",
      read: ({ words }) => (PAST_DAY.test(words) ? undefined : { guessed: true }),
      examples: ["母に勧められた羅生門を見た", "黒澤明監督の『羅生門』を観た"],
    },
    {
      at: HEAD,
      pattern: `(?<maker>(?:[a-z]+ )?[a-z]+'s|[^,。 看を]{1,12}的(?:电影|新片)?) ?(?=${QUOTED})`,
      read: ({ groups }) => (PAST_DAY.test(groups.maker ?? "") ? undefined : { guessed: true }),
      owner: always("teller"),
      examples: ["看了张艺谋的《活着》"],
    },
  ],
};
