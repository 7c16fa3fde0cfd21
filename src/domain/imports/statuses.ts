import type { TitleKind } from "../titles/title.js";
import { keyword } from "./cells.js";

/** What a cell says of a viewing. `unfinished` was begun, and `unwatched` is a plain no. */
export type Status = "watched" | "unfinished" | "planned" | "unwatched";

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.replaceAll(" ", "|")})$`);

/** Matched against keywords, which have no spaces, case or accents. */
const STATUSES: readonly (readonly [Status, RegExp])[] = [
  [
    "watched",
    anyOf(
      "y yes true 1 x ok (?:re)?watched seen viewed played done finished completed? repeating rewatch(?:ing)? " +
        "ja wahr gesehen oui vrai vue? termine si sim verdadero vist[oa] 是 已看完? 看[过過完了] 済み? 視聴済み? 鑑賞済み? [見観]た はい",
    ),
  ],
  [
    "planned",
    anyOf(
      "(?:yet)?to(?:watch|see|do|buy|rent) tbw want.* plan(?:ned|ning)?(?:to.*)? (?:on|add(?:ed)?to)?watch(?:list|later) " +
        "add(?:ed)?tolist shortlist(?:ed)? wish.* queued? backlog later someday maybe upcoming comingsoon pending " +
        "geplant merkliste avoir pendiente porver paraver davedere 想看 待看 [見観]たい [見観]る予定 予定 보고싶.* 볼(?:영화|예정)",
    ),
  ],
  [
    "unfinished",
    anyOf(
      "(?:currently)?watching inprogress started partial(?:ly)?.* half.* paused? (?:on)?hold dropped abandoned stop(?:ped)? " +
        "quit fellasleep walkedout gaveup dnf didnotfinish unfinished incomplete abgebrochen encours abandonne viendo abandonad[oa] " +
        "在看 [弃棄].* 搁置 視聴中 中断 途中.*",
    ),
  ],
  [
    "unwatched",
    anyOf(
      "n no false 0 not(?:yet.*|watched|seen|started|finished|interest.*)? nope never unwatched unseen unplayed skip(?:ped)? " +
        "i?(?:(?:have|did)no?t|never)(?:seen?|watch|finish|start).* missed cancell?ed nein falsch nichtgesehen ungesehen non faux pasvue? nao falso novist[oa] 否 未[看視见見観鑑完].* 没看.* いいえ",
    ),
  ],
];

/** Nothing for an empty cell, or for a word that is not known. */
export const statusIn = (text: string): Status | undefined => {
  if (/^[✓✔✅☑○◯⭕]\ufe0f?$/u.test(text)) return "watched";
  if (/^[✗✘❌☐×]\ufe0f?$/u.test(text)) return "unwatched";
  const word = keyword(text.replace(/^([01])[.,]0+$/, "$1"));
  return STATUSES.find(([, pattern]) => pattern.test(word))?.[0];
};

/** A bare yes or no, which means nothing without its column's heading. */
export const isTick = (text: string): boolean =>
  statusIn(text) !== undefined &&
  /^(?:|y|yes|true|x|[01]0*|no?|false|ja|nein|wahr|falsch|oui|non|vrai|faux|si|sim|nao|是|否|はい|いいえ)$/.test(
    keyword(text),
  );

/** What a tick says under a heading such as "Want to watch" or "DNF". Nothing where it says that the title was seen. */
export const statusOfTicks = (heading: string): Status | undefined => {
  // "No" heads the rows' numbers, and "Started" their dates.
  const status = isTick(heading) || /^started$/i.test(heading) ? undefined : statusIn(heading);
  return status === "watched" ? undefined : status;
};

/** Whole notes and tags that leave no doubt. "No" or "maybe" could be about anything. Matched against keywords. */
const PLAIN_DENIAL = anyOf(
  "(?:want|plan|yet)?to(?:watch|see)(?:it)? watch(?:list|later) un(?:watched|seen) wishlist planned onhold dropped dnf abandoned gaveup " +
    "fellasleep walkedout cancell?ed " +
    "i?(?:not|(?:have|did)no?t)(?:yet)?(?:seen?|watch(?:ed)?|finish(?:ed)?)(?:it)?(?:yet)? [想待未]看 还?没看 [見観]たい 未視聴",
);

/** Whether a note or a tag says nothing but that the title was not seen to its end. */
export const deniesViewing = (text: string): boolean =>
  text !== "" && text.length <= 30 && PLAIN_DENIAL.test(keyword(text));

/** `either` is watched, and may be a film or a show. `other` is not watched at all, or is only a trailer. */
export type Kind = TitleKind | "either" | "other";

const KINDS: readonly (readonly [Kind, RegExp])[] = [
  [
    "other",
    anyOf(
      "(?:video|board)?games? (?:audio|e|comic)?books? (?:light|graphic)?novels? paperback hardcover hardback kindle " +
        "mangas? manhwa comics? albums? vinyl music songs? podcasts?(?:episode|series)? concerts? trailers? teasers? clips? promos? previews? buch spiel livre jeu libro juego " +
        "图?书籍? 書籍? 小[说說説] 漫[画畫] 游戏 遊戲 音[乐樂楽] 本 マンガ ゲーム 予告編? 预告片?",
    ),
  ],
  ["movie", /movie|film|pelicula|电影|電影|映画/],
  ["show", /^tv$|show|serie|episod|season|[剧劇]|ドラマ/],
  [
    "either",
    /anim|document|doku|short|special|standup|cartoon|feature|^o[nv]a$|动[画漫]|動[畫漫]|纪录|紀錄|综艺|アニメ/,
  ],
];

export const kindIn = (text: string): Kind | undefined => {
  const word = keyword(text);
  return word === "" ? undefined : KINDS.find(([, pattern]) => pattern.test(word))?.[0];
};
