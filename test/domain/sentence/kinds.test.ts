import { describe, expect, it } from "vitest";
import { readWatches } from "../../../src/domain/sentence/sentence.js";

/** What would be stored with no catalogue, or the error. */
const taken = (text) => {
  const read = readWatches(text);
  const failure = read.left ?? read.right.find(([{ doubt }]) => doubt)?.[0].doubt;
  return failure
    ? (failure.wording ?? failure.reason)
    : read.right.map(([{ finished: _, kind: __, ...first }]) => first);
};
const numbers = (season, ...list) => ({ kind: "groups", groups: [{ kind: "numbers", season, numbers: list }] });
const season = (number) => ({ kind: "groups", groups: [{ kind: "season", season: number }] });
const last = (amount, of, inSeason) => ({ kind: "last", amount, of, season: inSeason });

it.each([
  "watched Rocky and Heat, the former 6/10, the latter 7/10",
  "watched Rocky then Heat, 6/10 and 7/10 respectively",
  "看了《活着》和《英雄》，前者6分，后者7分",
  "羅生門とセッションを見た。前者は星3、後者は7点",
])("gives each title its own rating in %s", (text) => expect(taken(text).map(({ rating }) => rating)).toEqual([6, 7]));

describe("one watch", () => {
  it.each([
    ["watched Rocky with Dad on Monday", "Rocky", { with: ["Dad"], when: "on Monday" }],
    [
      "watched heat with sam last night on netflix 9/10",
      "heat",
      { with: ["sam"], when: "last night", where: "netflix", rating: 9 },
    ],
    ["Sam and I saw Heat at Alex's place", "Heat", { with: ["Sam"], where: "Alex's place" }],
    ["watched Heat with my sister, Priya and Tom", "Heat", { with: ["sister", "Priya", "Tom"] }],
    ['watched "Dune" with Sam', "Dune", { with: ["Sam"] }],
    ["昨天在家看了活着", "活着", { when: "昨天", where: "家" }],
    [
      "上週六跟同事去戲院看了悲情城市，很好看",
      "悲情城市",
      { when: "上週六", with: ["同事"], where: "戲院", note: "很好看" },
    ],
    ["跟小王和小李前天看的活着", "活着", { when: "前天", with: ["小王", "小李"] }],
    ["昨日友達と羅生門を見た", "羅生門", { when: "昨日", with: ["友達"] }],
    ["となりのトトロを子供とアマプラで見た", "となりのトトロ", { with: ["子供"], where: "アマプラ" }],

    ["Stick Heat in the diary for me, just got to the end credits.", "Heat", {}],
    ["watched Heat on his old DVD player", "Heat", { where: "his old DVD player" }],
    [
      "On the flight home from Denver on Monday I watched Heat",
      "Heat",
      { when: "on Monday", where: "flight home from Denver" },
    ],
    ["Back on the 9th I watched Heat", "Heat", { when: "on the 9th" }],
    ["You can tick Heat off my list, saw it earlier.", "Heat", {}],
    ["Gave Heat a second viewing last night.", "Heat", { when: "last night" }],
    ["watched Heat and it's a ten out of ten", "Heat", { rating: 10 }],
    ["Aftersun on Saturday", "Aftersun", { when: "on Saturday" }],
    ["2025-11-12 / Heat / watched / ★★★★", "Heat", { when: "2025-11-12", rating: 8 }],
    ["今日观影打卡：活着", "活着", { when: "今日" }],
    ["本来只想看个开头，结果把活着看完了", "活着", {}],
    ["看了一整季真探，第一季", "真探", { episodes: season(1) }],
    ["把狂飙二十一集到二十二集刷了", "狂飙", { episodes: { kind: "counted", numbers: [21, 22] } }],
    ["【鑑賞記録】11/15 羅生門", "羅生門", { when: "11月15日" }],
    ["冒頭だけのつもりが、結局羅生門を見ちゃった", "羅生門", {}],
    ["今夜の一本はバグダッド・カフェでした", "バグダッド・カフェ", { when: "今夜" }],
    ["相棒のSeason3、2話目を見ました", "相棒", { episodes: numbers(3, 2) }],
    ["just got done with Heat, 6 out of 10", "Heat", { rating: 6 }],
    ["lost season 1 ep 8 on my lunch break today", "lost", { episodes: numbers(1, 8), when: "today" }],
    [
      "Started Lost today and I'm four episodes in",
      "Lost",
      { episodes: { kind: "through", number: 4 }, when: "today" },
    ],
    ["布団の中でかもめ食堂見た", "かもめ食堂", { where: "布団の中" }],
    ["羅生門、さっき観たから記録しといて", "羅生門", { when: "さっき" }],
    ["先輩にずっと勧められてた『羅生門』を観てきた", "羅生門", {}],
    [
      "watched season 2 of Rick and Morty last weekend",
      "Rick and Morty",
      { episodes: season(2), when: "last weekend" },
    ],
    ["watched the pilot of Law & Order", "Law & Order", { episodes: numbers(1, 1) }],
    ["watched episodes 1-2 of parks and recreation season 3", "parks and recreation", { episodes: numbers(3, 1, 2) }],
    ["What We Do in the Shadows s2e3", "What We Do in the Shadows", { episodes: numbers(2, 3) }],
    ["started Lost and have made it through episode 6", "Lost", { episodes: { kind: "through", number: 6 } }],
    ["watched Heat a few minutes ago", "Heat", { when: "a few minutes ago" }],
    ["三十而已追到第3集了", "三十而已", { episodes: { kind: "through", number: 3 } }],
    ["金曜に観た『羅生門』すごく良かった", "羅生門", { when: "金曜", note: "すごく良かった" }],
    ["相棒1期の後半6話を見ました", "相棒", { episodes: last(6, "listed", 1) }],
    ["狂飙看完第9集了，从头追的", "狂飙", { episodes: { kind: "through", number: 9 } }],
    [
      "watched Lost season 1 over the course of last week",
      "Lost",
      { episodes: season(1), when: "over last week", until: "over last week" },
    ],
    ["Heat, just watched, 10/10", "Heat", { rating: 10 }],
    ["Watched the Coen brothers' True Grit", "True Grit", {}],
    ["Began Lost and I'm already through episode 6", "Lost", { episodes: { kind: "through", number: 6 } }],
    ["看了活着，10分，必须满分", "活着", { rating: 10 }],
    ["看了《活着》，7/10吧", "活着", { rating: 7 }],
    ["Netflix実写版ONE PIECEの1期1話を見た", "ONE PIECE", { episodes: numbers(1, 1) }],
    ["開始看《狂飆》，目前看完第3集", "狂飆", { episodes: { kind: "through", number: 3 } }],
    ["started Lost and finished episode 3", "Lost", { episodes: { kind: "through", number: 3 } }],
    ["看了狂飙第一季的8、9两集", "狂飙", { episodes: numbers(1, 8, 9) }],
    ["昨晚狂飙看了5、6、7三集", "狂飙", { episodes: { kind: "counted", numbers: [5, 6, 7] }, when: "昨晚" }],
    ["Heat ★★★★ watched today", "Heat", { rating: 8, when: "today" }],
    ["watched the second and third episodes of Lost", "Lost", { episodes: { kind: "counted", numbers: [2, 3] } }],
    ["Saw Heat today. Still a 10/10", "Heat", { rating: 10, when: "today" }],
    ["Saw Heat today. Strong 8/10", "Heat", { rating: 8, when: "today" }],
    ["started lost, made it through episode 3", "lost", { episodes: { kind: "through", number: 3 } }],
    ["watched the original 1922 Nosferatu", "Nosferatu", { year: 1922 }],
    ["今天课上老师给我们放了《活着》", "活着", { when: "今天" }],
    ["comfort rewatch of Lost S1E7", "Lost", { episodes: numbers(1, 7) }],
    ["put Heat down as watched please", "Heat", {}],
    ["watched The Night Of episode 3", "The Night Of", { episodes: { kind: "counted", numbers: [3] } }],
    ["莲花楼今天看了第5集", "莲花楼", { episodes: { kind: "counted", numbers: [5] }, when: "今天" }],
    ["羅生門のレイトショー、昨日行ってきた", "羅生門", { when: "昨日" }],
    ["got through episode 2 of Lost", "Lost", { episodes: { kind: "counted", numbers: [2] } }],
    ["Hadn't seen Heat since I was a kid, watched it again on Sunday", "Heat", { when: "on Sunday" }],
    ["didn't expect to like heat but i watched it today", "heat", { when: "today" }],
    ["Put Heat down for last night", "Heat", { when: "last night" }],
    ["Home sick yesterday and watched Heat", "Heat", { when: "yesterday", note: "Home sick" }],
    ["Watched Aftersun. Absolutely wrecked me. 9/10", "Aftersun", { rating: 9, note: "Absolutely wrecked me" }],
    ["watched Nosferatu, the 1922 one, not the remake", "Nosferatu", { year: 1922 }],
    ["今晚的下饭电影是《活着》，已看完", "活着", { when: "今晚" }],
    ["相棒を最初から見ててシーズン2の5話まで見た", "相棒", { episodes: { kind: "through", season: 2, number: 5 } }],
    ["狂飙从头看起，看完第二季第4集了", "狂飙", { episodes: { kind: "through", season: 2, number: 4 } }],
    ["sat through Rocky yesterday", "Rocky", { when: "yesterday" }],
    ["Friday we finally saw Rocky", "Rocky", { when: "Friday" }],
    ["log Arrival for Nov 8", "Arrival", { when: "Nov 8" }],
    ["WATCHED HEAT LAST NIGHT", "heat", { when: "last night" }],
    ["昨天重温了活着", "活着", { when: "昨天" }],
    ["活着我是前天看的", "活着", { when: "前天" }],
    ["我不是药神看完了", "我不是药神", {}],
    ["昨天看了后来的我们", "后来的我们", { when: "昨天" }],
    ["看了鬼子来了", "鬼子来了", {}],
    ["我周一看了星际穿越", "星际穿越", { when: "周一" }],
    ["今天看了昨日青空", "昨日青空", { when: "今天" }],
    ["看了你好，李焕英", "你好，李焕英", {}],
    ["今夜はローマの休日を見た", "ローマの休日", { when: "今夜" }],
    ["土曜に夜明けのすべて見た", "夜明けのすべて", { when: "土曜" }],
    ["watched the day after tomorrow yesterday", "the day after tomorrow", { when: "yesterday" }],
    ["昨日羅生門を観に行った", "羅生門", { when: "昨日" }],
    ["昨日もののけ姫を見返した", "もののけ姫", { when: "昨日" }],
    ["八日目の蝉を昨日見た", "八日目の蝉", { when: "昨日" }],

    ["saw Casablanca on Friday, what an ending", "Casablanca", { when: "on Friday", note: "what an ending" }],
    ["watched Heat yesterday. Loved it!", "Heat", { when: "yesterday", note: "Loved it" }],
    ["watched Don't Look Up, will watch again", "Don't Look Up", { note: "will watch again" }],
    ["watched Rocky yesterday, three and a half stars", "Rocky", { when: "yesterday", rating: 7 }],
    ["saw Heat 8/10", "Heat", { rating: 8 }],
    ["saw Heat, so good 85/100", "Heat", { rating: 9, note: "so good" }],
    ["watched Lost S1E1, 5/5", "Lost", { episodes: numbers(1, 1), rating: 10 }],
    ["昨晚看了活着，真不好看", "活着", { when: "昨晚", note: "真不好看" }],
    ["saw Mad Max: Fury Road again today, even better", "Mad Max: Fury Road", { when: "today", note: "even better" }],
    ["watched Dr. Strangelove and loved it", "Dr. Strangelove", { note: "loved it" }],
    ["羅生門を観返した、何度見ても面白い", "羅生門", { note: "何度見ても面白い" }],
    ["11/9看了活着", "活着", { when: "11月9日" }],
    ["朋友推荐的活着，我昨天看了", "活着", { when: "昨天" }],
    [
      "watched Lost episodes 2, 3 and 4 on Sunday",
      "Lost",
      { episodes: { kind: "counted", numbers: [2, 3, 4] }, when: "on Sunday" },
    ],
    ["watched Heat last night then grabbed drinks", "Heat", { when: "last night", note: "then grabbed drinks" }],
    ["哈哈昨晚看了活着，结局太意外了", "活着", { when: "昨晚", note: "结局太意外了" }],
    ["おととい時をかける少女を観たんだった", "時をかける少女", { when: "おととい" }],
    ["活着，8分", "活着", { rating: 8 }],
    ["看了活着 四星半", "活着", { rating: 9 }],
    ["羅生門見てきた 4.5点", "羅生門", { rating: 9 }],

    ["the Dark season 3 premiere", "Dark", { episodes: numbers(3, 1) }],
    ["watched the final two of season 1 of Dark", "Dark", { episodes: last(2, "listed", 1) }],
    ["the latest Dark", "Dark", { episodes: last(1, "aired") }],
    ["watched the season finale of Dark", "Dark", { episodes: last(1, "current season") }],
    ["caught the new Dark episode", "Dark", { episodes: last(1, "aired") }],
    ["watched this week's Dark", "Dark", { episodes: last(1, "aired") }],
    ["started Dark, watched the first two episodes", "Dark", { episodes: { kind: "counted", numbers: [1, 2] } }],
    ["VIVANT3話見た", "VIVANT", { episodes: { kind: "counted", numbers: [3] } }],
    ["相棒をさらに3話見た", "相棒", { episodes: { kind: "next", amount: 3 } }],
    ["one more of Dark", "Dark", { episodes: { kind: "next", amount: 1 } }],
    ['watched the Lost episode "The Constant"', "Lost", { episodes: { kind: "named", name: "The Constant" } }],
    ["昨天看了狂飙最后一集", "狂飙", { when: "昨天", episodes: last(1, "listed") }],
    ["狂飙，昨天看了三集", "狂飙", { when: "昨天", episodes: { kind: "next", amount: 3 } }],
    ["相棒を2話見た", "相棒", { episodes: { kind: "next", amount: 2 } }],
    ["相棒の2話を見た", "相棒", { episodes: { kind: "counted", numbers: [2] } }],
    ["watched the first 2 episodes of Mr. Robot season 2", "Mr. Robot", { episodes: numbers(2, 1, 2) }],
    ["Andor season 2, episodes 7 to 9", "Andor", { episodes: numbers(2, 7, 8, 9) }],
    ["watched Peaky.Blinders.S03E02", "Peaky Blinders", { episodes: numbers(3, 2) }],
    ["watched Sherlock S.2 E.3", "Sherlock", { episodes: numbers(2, 3) }],
    ["看了庆余年第Ⅱ季第8集", "庆余年", { episodes: numbers(2, 8) }],
    ["狂飙第1季第1集看了，给个8/10", "狂飙", { episodes: numbers(1, 1), rating: 8 }],
    ["watched The Fly from '86", "The Fly", { year: 1986 }],
    ["saw Eggers' Nosferatu", "Nosferatu", {}],
    ["Heat, watched Sunday", "Heat", { when: "Sunday" }],
    ["昨日夜明けのすべてを観ました", "夜明けのすべて", { when: "昨日" }],
    ["把中国奇谭第一季八集都看了", "中国奇谭", { episodes: season(1) }],
    ["【視聴】相棒 Ｓ４Ｅ４", "相棒", { episodes: numbers(4, 4) }],
    ["羅生門を見た。娘は退屈してたけど私は8点", "羅生門", { rating: 8, note: "娘は退屈してたけど私は" }],
    ["Lost Season II", "Lost", { episodes: season(2) }],
    ["Lost 1 x 2", "Lost", { episodes: numbers(1, 2) }],

    ["got as far as episode 9 of Lost", "Lost", { episodes: { kind: "through", number: 9 } }],
    ["watched Lost up to S2E3", "Lost", { episodes: { kind: "through", season: 2, number: 3 } }],
    [
      "watched Lost season 2 through episode 5",
      "Lost",
      { episodes: { kind: "through", season: 2, number: 5, firstSeason: 2 } },
    ],
    ["狂飙追到第20集了", "狂飙", { episodes: { kind: "through", number: 20 } }],
    ["相棒の第7話まで見た", "相棒", { episodes: { kind: "through", number: 7 } }],

    [
      "watched Lost season 2 between Monday and Wednesday",
      "Lost",
      { episodes: season(2), when: "Monday", until: "Wednesday" },
    ],
    ["从周一到周三看了狂飙第一季", "狂飙", { episodes: season(1), when: "周一", until: "周三" }],
    ["月曜から水曜にかけて相棒のシーズン1を見た", "相棒", { episodes: season(1), when: "月曜", until: "水曜" }],
    ["rewatched Dark season 1", "Dark", { episodes: season(1), rewatch: true }],
    ["重温了狂飙第一季", "狂飙", { episodes: season(1), rewatch: true }],
    ["相棒のシーズン1を見直した", "相棒", { episodes: season(1), rewatch: true }],
  ])("is read from %s", (text, title, details) => expect(taken(text)).toEqual([{ title, ...details }]));

  it.each([
    ...["Dances with Wolves", "Snakes on a Plane", "Friday", "Gone with the Wind", "Beauty and the Beast", "High Noon"],
    ...["dances with wolves", "love actually", "cats", "I, Tonya", "Last Christmas", "When Harry Met Sally..."],
  ])("keeps all of %s", (title) => expect(taken(`watched ${title} yesterday`)).toEqual([{ title, when: "yesterday" }]));
});

describe("several watches", () => {
  it.each([
    ["watched Rocky then Casablanca yesterday", "Rocky yesterday|Casablanca yesterday"],
    ["watched heat yesterday and alien today", "heat yesterday|alien today"],
    ["yesterday I watched Heat and today I saw Alien", "Heat yesterday|Alien today"],
    ["watched Lost S1E1 on Monday and S1E2 on Tuesday", "Lost on Monday|Lost on Tuesday"],
    ["hacks season 1: eps 1-3 yesterday, 4 and 5 today", "hacks yesterday|hacks today"],
    ["Lost season 3: episodes 1 and 2 on Sunday, 3 yesterday", "Lost on Sunday|Lost yesterday"],
    ["two movies today: Heat (8/10) and Alien (7/10)", "Heat today|Alien today"],
    ["《模仿犯》前天看了前兩集，昨天看了第三集", "模仿犯 前天|模仿犯 昨天"],
    ["金曜に相棒の第9話を見て、日曜に最終話を見ました", "相棒 金曜|相棒 日曜"],
    ["watched season 1 of Lost and season 2 of Dark today", "Lost today|Dark today"],
    ["《狂飙》第二季，周一看第1集，周二看第2集，都看完了", "狂飙 周一|狂飙 周二"],
    ["watched Heat and the first episode of Lost today", "Heat today|Lost today"],
    ["今日は2本観た。ズートピアが星5、ウォーリーが星4", "ズートピア 今日|ウォーリー 今日"],
    ["昨日はサマーウォーズと、あと相棒の2話を見た", "サマーウォーズ 昨日|相棒 昨日"],
    ["watched two films yesterday: Heat (8/10) and Alien (7/10)", "Heat yesterday|Alien yesterday"],
    ['on Monday we saw "Heat" and "Pride and Prejudice"', "Heat on Monday|Pride and Prejudice on Monday"],
    ["昨天先看了活着然后看了霸王别姬", "活着 昨天|霸王别姬 昨天"],
    ["昨天下午看了活着，晚上看了霸王别姬", "活着 昨天下午|霸王别姬 昨天下午"],
    ["watched Heat on Monday and Alien later that night", "Heat on Monday|Alien on Monday"],
    ["昨天看了《活着》《霸王别姬》", "活着 昨天|霸王别姬 昨天"],
    ["昨日は羅生門を見て、今日は七人の侍を見た", "羅生門 昨日|七人の侍 今日"],
    ["月曜に羅生門、火曜に七人の侍を見た", "羅生門 月曜|七人の侍 火曜"],
  ])("are read from %s", (text, watches) =>
    expect(
      taken(text)
        .map(({ title, when }) => `${title} ${when}`)
        .join("|"),
    ).toBe(watches),
  );

  it("keep to the season last named", () =>
    expect(taken("watched Lost S2E9 on Friday and the finale on Sunday")[1].episodes.season).toBe(2));
});

it.each([
  [
    "sentence_titles_unsure",
    [
      "watched Heat and Alien",
      "watched jaws, rocky and die hard on saturday",
      "看了活着和霸王别姬",
      "羅生門と七人の侍を見た",
    ],
  ],
  [
    "sentence_title_unsure",
    [
      "watched snakes on a plane",
      "watched Freaky Friday",
      "caught a cold",
      "got to the airport",
      "看了那些年，我们一起追的女孩",
      "今天偷懒看了活着",
      "watched Lost #5",
      "watched Ferris Bueller's Day Off",
      "Queued Lost S1E4",
      "鬼子来了我前天给看了",
      "デル・トロのフランケンシュタイン見た",
      "watched Heat on Stremio",
      "watched Heat sleepless",
      "看了孤味，余音绕梁",
      "新宿で羅生門を見た",
    ],
  ],
  [
    "sentence_episodes_vague",
    [
      "watched a few episodes of Lost",
      "看了几集狂飙",
      "看了一下午狂飙",
      "相棒の続きを見た",
      "watched Lost up to season 3",
    ],
  ],
  [
    "sentence_remark_unclear",
    [
      "watched Heat, I think it was around last week or so",
      "watched Heat yesterday, or maybe Monday",
      "watched Heat last night, Alien the night before",
      "watched Lost S1E1-5 but not 3",
      "日曜に紅の豚を見た。ジブリ週末",
    ],
  ],
  ["sentence_not_a_watch", ["Lost season 2 is great", "狂飙第二季真好看"]],
  ["sentence_year_unsure", ["watched Scarface 1983"]],
  ["sentence_has_two_dates", ["yesterday I watched Dune today"]],
  ["sentence_episode_or_rating", ["watched Lost last night 3, 4"]],
  ["sentence_has_repeats", ["watched Heat twice", "看了两遍活着"]],
  [
    "sentence_lacks_title",
    [
      "watched a movie last night",
      "watched it yesterday",
      "昨天看了个电影",
      "昨日あの人が出てるやつ見た",
      "那个新出的看了",
      "saw a documentary about bees",
      "さっきテレビでやってたやつ見た",
    ],
  ],
  ["sentence_lacks_show", ["the final two of season 1", "昨天看了三集"]],
  [
    "sentence_has_unread_words",
    [
      "昨天看的不知道是赤壁还是投名状",
      "watched Heat on Monday or Tuesday",
      "House 2 5",
      "羅生門（黒澤さんのアニメのほう）見た",
      "watched the princess bride under three blankets",
    ],
  ],
])("says %s", (cause, texts) => {
  for (const text of texts) expect(taken(text), text).toBe(cause);
});

it.each([
  ["昨日、明日に向って撃て!を観た", "明日に向って撃て!"],
  ["13日の金曜日を見た", "13日の金曜日"],
])("takes all that comes before を in %s for the title", (text, title) =>
  expect(readWatches(text).right[0][0].title).toBe(title),
);

it.each([
  ["watched the twin peaks pilot", "twin peaks"],
  ["watched the bear pilot", "the bear"],
  ["just watched The Good, the Bad and the Ugly and loved it", "The Good, the Bad and the Ugly"],
  ["千与千寻昨晚看了", "千与千寻"],
  ["把摔跤吧！爸爸标记为看过", "摔跤吧！爸爸"],
  ["四月は君の嘘の第2話を見た", "四月は君の嘘"],
])("leaves it to a catalogue to find in %s the title %s", (text, title) => {
  const [readings] = readWatches(text).right;
  expect(readings[0].doubt).toBeDefined();
  expect(readings.map((reading) => reading.title)).toContain(title);
});

it("puts no watch on today while its neighbour's day is unread", () =>
  expect(readWatches("watched good stuff yesterday: Heat (8/10) and Alien (7/10)").left).toBeDefined());

it.each(["up to date with Dark", "binged Dark", "watched the whole of Dark", "狂飙全集看完", "相棒を一気見した"])(
  "takes %s for a show, unless a catalogue has only a film",
  (text) =>
    expect(
      readWatches(text)
        .right[0].slice(0, 2)
        .map(({ kind }) => kind),
    ).toEqual(["show", "movie"]),
);
