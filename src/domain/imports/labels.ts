import { CARDINALS } from "../number-words.js";

/** The words for seasons, parts and episodes, in the languages that Netflix writes titles in. */
const SEASON =
  "season|series|saison|temporada|staffel|seizoen|kausi|sæson|säsong|sesong|sezon|sezonul|stagione|řada|série|évad|musim|" +
  "mùa|сезон|σεζόν|עונה|الموسم|موسم|सीज़न|ซีซั่น|シーズン|시즌|季";
const PART =
  "part|parte|partie|teil|deel|del|osa|część|kısım|часть|volume|volumen|vol\\.?|book|buch|libro|livre|livro|boek|" +
  "collection|colección|coleção|パート|파트|部分|部";
const EPISODE =
  "episode|épisode|episodio|episódio|episodi|episodul|epizoda|epizód|ep\\.?|folge|aflevering|afl\\.?|jakso|afsnit|avsnitt|" +
  "odcinek|bölüm|díl|rész|tập|серия|эпизод|серія|επεισόδιο|פרק|الحلقة|حلقة|एपिसोड|ตอนที่|エピソード|話|话|集|에피소드|화|회";
const CHAPTER = "chapter|chapitre|capítulo|capitulo|capitolo|kapitel|hoofdstuk|luku|rozdział|глава|チャプター|챕터|章";

const LIMITED_SERIES =
  /^(?:limited series|mini-? ?s[eé]ri[ea]s?|miniss[eé]rie|minisarja|miniserial|mini dizi|s[eé]rie limit[eé]e|serie limitada|мини-сериал|リミテッドシリーズ|리미티드 시리즈|限定剧|迷你剧|迷你影集|迷你劇集)$/i;

const NUMERALS: readonly (readonly string[])[] = [
  CARDINALS.slice(0, 15),
  "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split(" "),
  ["", "十", "二十", "三十"].flatMap((tens) => ["", ..."一二三四五六七八九"].map((unit) => tens + unit)).slice(1),
];

export const numeralValue = (text: string): number | undefined => {
  if (/^\d{1,4}$/.test(text)) return Number(text);
  const lower = text.toLowerCase();
  return NUMERALS.map((numerals) => numerals.indexOf(lower) + 1).find(Boolean);
};

type LabelReader = (text: string) => number | undefined;

/** Reads the word and its number in either order: `Season 2`, `Part Two`, `6. Sezon`, `1st Season`, `第2季`. */
const label = (words: string): LabelReader => {
  const source = `^(?:(?:${words})(?: ?(\\d+)| (\\S+))|第? ?(\\d+|[一二三四五六七八九十]+)(?:\\.|st|nd|rd|th)? ?(?:${words}))$`;
  const pattern = new RegExp(source, "i");
  return (text) => {
    const match = pattern.exec(text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC")));
    return match ? numeralValue(match[1] ?? match[2] ?? match[3] ?? "") : undefined;
  };
};

const numberedSeason = label(SEASON);

export const seasonLabel: LabelReader = (text) => (LIMITED_SERIES.test(text) ? 1 : numberedSeason(text));
export const partLabel: LabelReader = label(PART);
export const episodeLabel: LabelReader = label(EPISODE);
export const chapterLabel: LabelReader = label(CHAPTER);

/** A colon as titles use it between their parts: `3:10 to Yuma` has none. */
export const PART_SEPARATOR: RegExp = / ?(?:: |： ?)/;
