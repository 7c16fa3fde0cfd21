/** The traditional characters that the Chinese rules meet, each followed by its simplified form. */
const SIMPLIFIED = new Map(
  [
    "們们 剛刚 終终 於于 經经 氣气 過过 補补 溫温 觀观 賞赏 說说 話话 還还 沒没 來来 會会 準准 備备 計计 劃划 畫画",
    "嗎吗 麼么 麽么 與与 個个 兩两 這这 裡里 裏里 電电 視视 劇剧 動动 戲戏 場场 廳厅 線线 網网 絡络 機机 腦脑 飛飞",
    "鐵铁 車车 學学 館馆 臥卧 發发 媽妈 爺爷 兒儿 閨闺 對对 親亲 愛爱 孫孙 師师 夥伙 藝艺 騰腾 訊讯 優优 嗶哔 頻频",
    "結结 後后 進进 邊边 開开 頭头 續续 著着 順顺 覺觉 錯错 讚赞 爛烂 無无 級级 薦荐 驚惊 艷艳 豔艳 淚泪 難难 絕绝",
    "燒烧 嚇吓 歡欢 厲厉 節节 題题 樂乐 點点 顆颗 給给 評评 滿满 棄弃 預预 幾几 誰谁 記记 錄录 刪删 銷销 應应 該该",
    "單单 時时 間间 週周 從从 實实 總总 為为 爲为 閒闲 飯饭 課课 覽览 現现 讓让 幫帮 請请 聽听 長长 將将 樣样 許许",
    "別别 嘍喽 囉啰 連连 數数 號号 選选 紀纪 憶忆 當当 試试 啟启 遺遗 夠够 處处 嚕噜 擼撸 強强 隊队 鄰邻 導导 員员",
    "獨独 體体 廣广 國国 華华 萬万 達达 戶户 關关 問问 講讲 遠远 見见 確确 簡简 極极 緊紧 張张 壓压 癒愈 療疗 決决",
    "窩窝 勁劲 繼继 約约 鬆松 帶带 陸陆 捲卷 闆板 搖摇 飆飙 螢萤 銀银 鄉乡 歲岁 寶宝 禮礼 臺台 颱台 韓韩 紹绍 編编",
    "鎖锁 複复 復复 習习 識识 匯汇 彙汇 報报 謝谢 運运 圖图 書书 資资 幹干 辦办 嚐尝 雙双 漲涨 遲迟 並并 卻却 雖虽 隨随 務务 紅红 熱热 獎奖 懸悬 聖圣 團团 閱阅 撐撑 堅坚 勸劝 斷断 訪访 創创 舊旧 產产 壞坏 悶闷 鐘钟 標标 設设 尋寻 贊赞 騙骗 夢梦 醫医 離离 買买 載载 檔档 風风 煩烦 畢毕 質质",
  ].flatMap((line) => line.split(" ").map((pair) => [pair.charAt(0), pair.charAt(1)] as const)),
);

const FULL_WIDTH_SHIFT = 0xfee0;

/** The one spelling that patterns are written for. Each character keeps its place, so a match can be quoted as typed. */
export const fold = (text: string, { simplify = false } = {}): string => {
  const plain = text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT))
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replaceAll("’", "'");
  return simplify ? plain.replace(/[\u4e00-\u9fff]/g, (sign) => SIMPLIFIED.get(sign) ?? sign) : plain;
};

/** The text without the commas, colons and dashes that set it off from its neighbours. */
export const bare = (text: string): string =>
  text.replace(/^(?:[ ,，、:：;；]|[-–—] )+|(?:[ ,，、:：;；(（[—]| [-–/|])+$/g, "");

/** Drops a closing full stop, but not the one that ends "S.W.A.T." or "p.m.". */
export const withoutFullStop = (text: string): string =>
  /(?<![\p{L}\d])\p{L}\.\p{L}\.$/u.test(text) ? text : text.replace(/[.。… ]+$/, "");

/** Drops closing exclamation marks. For words that are no part of a title, which may end in "!" itself. */
export const withoutClosingMarks = (text: string): string => text.replace(/[!！ ]+$/, "");

export const hasCapital = (text: string): boolean => /\p{Lu}/u.test(text);

export const hasCjk = (text: string): boolean => /[\u3040-\u30ff\u4e00-\u9fff]/.test(text);

/** The words that a title leaves in lower case. */
const SMALL_WORDS = new Set(
  [
    "a an the and or nor but of in on at to for from with by as into onto over under upon off up out vs v n o x is",
    "about after before between through without within against among around across along behind beneath beyond like",
    "than till until near per via versus de la le les el los las du des di da del der die das von van und et y e à",
  ]
    .join(" ")
    .split(" "),
);

/** The words in lower case that a title would have written with a capital. */
export const plainWords = (text: string): readonly string[] =>
  (text.match(/(?<=^|[ (])\p{Ll}[\p{Ll}'’]*(?=$|[ ,.!?;:)])/gu) ?? []).filter((word) => !SMALL_WORDS.has(word));

/** Whether it is written as titles are: "Gone with the Wind". */
export const isTitleCase = (text: string): boolean => hasCapital(text) && plainWords(text).length === 0;
