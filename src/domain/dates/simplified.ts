// Each pair is a traditional or Japanese character and its simplified form. Only those that dates use are here.
const PAIRS = `週周 個个 這这 兩两 號号 禮礼 點点 鐘钟 頭头 時时 間间 後后 來来 裡里 裏里 剛刚 纔才 現现 過过 從从 節节 聖圣 誕诞
  國国 慶庆 萬万 婦妇 勞劳 動动 兒儿 親亲 農农 曆历 陰阴 舊旧 約约 當当 為为 於于 開开 紀纪 雙双 陽阳 復复 師师 黃黄 長长 連连
  數数 幾几 內内 會会 陣阵 應应 該该 許许 記记 樣样 際际 結结 終终 與与`;

const SIMPLIFIED: ReadonlyMap<string, string> = new Map(
  PAIRS.split(/\s+/).map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
const VARIANT = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");

/** Texts, patterns and words all pass through here, so a rule written in one script reads the others. */
export const simplified = (text: string): string =>
  text.replace(VARIANT, (character) => SIMPLIFIED.get(character) ?? character);
