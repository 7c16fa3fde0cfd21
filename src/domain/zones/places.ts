/** Well-known places that no zone is named after, and the everyday Chinese and Japanese names of some that are. */
const PLACES: Readonly<Record<string, string>> = {
  "Asia/Shanghai": "beijing peking shenzhen guangzhou chengdu china 北京 上海 中国",
  "Asia/Hong_Kong": "香港",
  "Asia/Taipei": "taiwan 台北",
  "Asia/Tokyo": "osaka kyoto 日本 東京 东京 大阪",
  "Asia/Seoul": "korea 首尔 ソウル",
  "Asia/Kolkata": "mumbai delhi newdelhi bangalore bengaluru chennai hyderabad india",
  "Asia/Dubai": "abudhabi",
  "Asia/Ho_Chi_Minh": "hanoi",
  "Europe/London": "edinburgh manchester 伦敦 ロンドン",
  "Europe/Paris": "巴黎 パリ",
  "Europe/Berlin": "munich frankfurt hamburg",
  "Europe/Madrid": "barcelona",
  "Europe/Rome": "milan",
  "Europe/Zurich": "geneva",
  "America/New_York": "eastern boston miami atlanta philadelphia washingtondc 纽约 ニューヨーク",
  "America/Chicago": "central dallas houston austin",
  "America/Denver": "mountain",
  "America/Los_Angeles": "pacific sanfrancisco seattle sandiego lasvegas california 洛杉矶 旧金山 ロサンゼルス",
  "America/Sao_Paulo": "riodejaneiro",
};

const WORD_FOR_TIME = /(?:(?:standard|daylight)?time|时间|時間|標準時)$/;

/** The zone to offer for a place such as `Beijing`, `Asia/Mumbai`, `Pacific Time` or `北京时间`. */
export const zoneOfPlace = (text: string): string | undefined => {
  const place = text
    .slice(text.lastIndexOf("/") + 1)
    .toLowerCase()
    .replace(/[\s_.,-]/g, "")
    .replace(WORD_FOR_TIME, "");
  return Object.entries(PLACES).find(([, places]) => places.split(" ").includes(place))?.[0];
};
