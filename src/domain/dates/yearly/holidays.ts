import { type Lexicon, lexicon } from "../words/lexicon.js";
import { lunar, solarTerm } from "./chinese-calendar.js";
import {
  daysAfter,
  easter,
  everywhere,
  fixed,
  nth,
  type Occasion,
  regional,
  run,
  type Schedule,
  withDaysOff,
} from "./occasion.js";

const [MONDAY, THURSDAY, SUNDAY] = [1, 4, 7];

const CHRISTMAS = fixed(12, 25);
const LUNAR_NEW_YEAR = lunar(1, 1);
const MAY_DAY = fixed(5, 1);
const OCTOBER_FIRST = fixed(10, 1);
const US_THANKSGIVING = nth(4, THURSDAY, 11);
const CANADIAN_THANKSGIVING = nth(2, MONDAY, 10);
const LABOR_DAY = nth(1, MONDAY, 9);
const MOTHERING_SUNDAY = daysAfter(easter, -21);
const GOLDEN_WEEK = run(fixed(4, 29), 0, 6);

/** France keeps it a week later when it would fall on Pentecost. */
const FRENCH_MOTHERS_DAY: Schedule = (year) => {
  const usual = nth(-1, SUNDAY, 5)(year);
  return usual.day === daysAfter(easter, 49)(year).day ? nth(1, SUNDAY, 6)(year) : usual;
};

// English names are written without apostrophes and full stops, which the rule drops.
const SAME_EVERYWHERE: readonly (readonly [string, Schedule])[] = [
  ["new years day|new year day|元旦|元旦节|元日", fixed(1, 1)],
  ["new years|new year", withDaysOff(fixed(1, 1), -1, 0)],
  ["new years eve|new year eve|nye|hogmanay|跨年|跨年夜|大晦日|大みそか|おおみそか", fixed(12, 31)],
  ["valentines day|valentines|valentine day|st valentines day|情人节|バレンタイン|バレンタインデー", fixed(2, 14)],
  ["international womens day|妇女节|三八节|三八妇女节", fixed(3, 8)],
  ["white day|白色情人节|ホワイトデー", fixed(3, 14)],
  ["st patricks day|saint patricks day|st paddys day|paddys day", fixed(3, 17)],
  ["april fools day|april fools|愚人节|エイプリルフール", fixed(4, 1)],
  ["may day|メーデー", MAY_DAY],
  ["halloween|万圣夜|万圣节|万圣节前夜|ハロウィン|ハロウィーン", fixed(10, 31)],
  [
    "christmas eve|xmas eve|平安夜|圣诞夜|圣诞前夕|耶诞夜|クリスマスイブ|クリスマスイヴ|クリスマス・イブ|イブ",
    fixed(12, 24),
  ],
  ["christmas|christmas day|xmas|xmas day|圣诞节|圣诞|耶诞节|クリスマス", CHRISTMAS],
  ["over christmas|over xmas|christmas time|christmastime", run(CHRISTMAS, -1, 1)],
  ["boxing day|st stephens day|节礼日", fixed(12, 26)],
  ["christmas holidays|christmas break|christmas holiday|圣诞假期", run(CHRISTMAS, -1, 7)],
  ["pancake day|shrove tuesday|mardi gras", daysAfter(easter, -47)],
  ["ash wednesday", daysAfter(easter, -46)],
  ["mothering sunday", MOTHERING_SUNDAY],
  ["palm sunday", daysAfter(easter, -7)],
  ["good friday", daysAfter(easter, -2)],
  ["easter|easter sunday|easter day|复活节|イースター", easter],
  ["easter monday", daysAfter(easter, 1)],
  ["easter weekend|复活节假期", run(easter, -2, 1)],

  ["mlk day|martin luther king day|martin luther king jr day", nth(3, MONDAY, 1)],
  ["groundhog day", fixed(2, 2)],
  ["presidents day", nth(3, MONDAY, 2)],
  ["cinco de mayo", fixed(5, 5)],
  ["memorial day", nth(-1, MONDAY, 5)],
  ["juneteenth", fixed(6, 19)],
  ["labor day", LABOR_DAY],
  ["columbus day|indigenous peoples day|canadian thanksgiving", CANADIAN_THANKSGIVING],
  ["veterans day|remembrance day|armistice day|双十一|双11|光棍节", fixed(11, 11)],
  ["american thanksgiving|us thanksgiving", US_THANKSGIVING],
  ["black friday|黑色星期五|黑五|ブラックフライデー", daysAfter(US_THANKSGIVING, 1)],
  ["cyber monday", daysAfter(US_THANKSGIVING, 4)],
  ["canada day", fixed(7, 1)],
  ["australia day", fixed(1, 26)],
  ["waitangi day", fixed(2, 6)],
  ["anzac day", fixed(4, 25)],
  ["bastille day", fixed(7, 14)],
  ["bonfire night|guy fawkes night|guy fawkes day|guy fawkes", fixed(11, 5)],

  ["除夕|除夕夜|大年三十|年三十|大年夜|chinese new years eve|lunar new years eve", daysAfter(LUNAR_NEW_YEAR, -1)],
  ["chinese new year|lunar new year|spring festival|春节|农历新年|旧正月", withDaysOff(LUNAR_NEW_YEAR, -1, 6)],
  ["过年|春节假期|春节长假|春节连假|过年假期", run(LUNAR_NEW_YEAR, -1, 6)],
  ["lantern festival|元宵节|元宵", lunar(1, 15)],
  ["qingming|qingming festival|清明节|清明", solarTerm("2000-04-04T11:32Z", 365.2423, "UTC+8")],
  ["dragon boat festival|端午节|端午", lunar(5, 5)],
  ["qixi|七夕节|七夕情人节", lunar(7, 7)],
  ["中元节", lunar(7, 15)],
  ["mid-autumn festival|mid autumn festival|moon festival|中秋节|中秋|十五夜|中秋の名月", lunar(8, 15)],
  ["重阳节|重阳", lunar(9, 9)],
  ["冬至", solarTerm("2000-12-21T13:37Z", 365.24274, "UTC+8")],
  ["五一假期|五一长假|五一小长假|五一黄金周|劳动节假期", run(MAY_DAY, 0, 4)],
  ["六一|六一儿童节", fixed(6, 1)],
  ["十一", withDaysOff(OCTOBER_FIRST, 0, 6)],
  ["国庆假期|国庆节假期|国庆长假|国庆黄金周|十一假期|十一长假|十一黄金周", run(OCTOBER_FIRST, 0, 6)],
  ["双十节", fixed(10, 10)],

  ["お正月|三が日|正月三が日", run(fixed(1, 1), 0, 2)],
  ["年末年始|正月休み|お正月休み", run(fixed(12, 29), 0, 5)],
  ["成人の日", nth(2, MONDAY, 1)],
  ["節分", daysAfter(solarTerm("2000-02-04T12:40Z", 365.24262, "UTC+9"), -1)],
  ["建国記念の日|建国記念日", fixed(2, 11)],
  ["ひな祭り|ひなまつり|雛祭り", fixed(3, 3)],
  ["春分の日", solarTerm("2000-03-20T07:35Z", 365.24237, "UTC+9")],
  ["昭和の日", fixed(4, 29)],
  ["憲法記念日", fixed(5, 3)],
  ["みどりの日", fixed(5, 4)],
  ["こどもの日|子供の日|子どもの日|端午の節句", fixed(5, 5)],
  ["ゴールデンウィーク|ゴールデンウイーク|gw|大型連休", GOLDEN_WEEK],
  ["tanabata|たなばた", fixed(7, 7)],
  ["海の日", nth(3, MONDAY, 7)],
  ["山の日", fixed(8, 11)],
  ["obon|お盆|お盆休み|盆休み", run(fixed(8, 13), 0, 3)],
  ["敬老の日", nth(3, MONDAY, 9)],
  ["秋分の日", solarTerm("2000-09-22T17:11Z", 365.24202, "UTC+9")],
  ["スポーツの日|体育の日", nth(2, MONDAY, 10)],
  ["文化の日", fixed(11, 3)],
  ["七五三", fixed(11, 15)],
  ["勤労感謝の日", fixed(11, 23)],
];

const BY_REGION: readonly (readonly [string, Occasion])[] = [
  [
    "thanksgiving|thanksgiving day|感恩节|感謝祭|サンクスギビング",
    regional([[CANADIAN_THANKSGIVING, "canada"]], US_THANKSGIVING),
  ],
  [
    "mothers day|母亲节|母の日",
    regional(
      [
        [MOTHERING_SUNDAY, "britain"],
        [nth(1, SUNDAY, 5), "iberia"],
        [fixed(5, 10), "mexico"],
        [FRENCH_MOTHERS_DAY, "france"],
        [nth(-1, SUNDAY, 5), "sweden"],
        [nth(3, SUNDAY, 10), "argentina"],
      ],
      nth(2, SUNDAY, 5),
    ),
  ],
  [
    "fathers day|父亲节|父の日",
    regional(
      [
        [fixed(3, 19), "iberia", "italy"],
        [daysAfter(easter, 39), "germany"],
        [fixed(8, 8), "taiwan"],
        [nth(2, SUNDAY, 8), "brazil"],
        [nth(1, SUNDAY, 9), "australia", "newZealand"],
        [nth(2, SUNDAY, 11), "sweden"],
      ],
      nth(3, SUNDAY, 6),
    ),
  ],
  [
    "labour day",
    regional(
      [
        [LABOR_DAY, "canada", "unitedStates"],
        [nth(4, MONDAY, 10), "newZealand"],
        // Australia's states each have their own.
        [nth(1, MONDAY, 3), "australia"],
        [nth(2, MONDAY, 3), "australia"],
        [nth(1, MONDAY, 5), "australia"],
        [nth(1, MONDAY, 10), "australia"],
      ],
      MAY_DAY,
    ),
  ],
  [
    "independence day",
    regional([
      [fixed(7, 4), "unitedStates"],
      [fixed(8, 15), "india"],
      [fixed(9, 7), "brazil"],
      [fixed(9, 16), "mexico"],
    ]),
  ],
  [
    "golden week|黄金周",
    regional([
      [GOLDEN_WEEK, "japan"],
      [run(OCTOBER_FIRST, 0, 6), "china"],
    ]),
  ],
  ["五一|五一节|劳动节|五一劳动节", regional([[withDaysOff(MAY_DAY, 0, 4), "china"]], MAY_DAY)],
  ["儿童节", regional([[fixed(4, 4), "taiwan", "hongKong"]], fixed(6, 1))],
  ["教师节", regional([[fixed(9, 28), "taiwan"]], fixed(9, 10))],
  [
    "国庆|国庆节|国庆日",
    regional(
      [
        [fixed(10, 10), "taiwan"],
        [OCTOBER_FIRST, "hongKong"],
        [fixed(8, 9), "singapore"],
        [fixed(8, 31), "malaysia"],
      ],
      withDaysOff(OCTOBER_FIRST, 0, 6),
    ),
  ],
];

export const HOLIDAYS: Lexicon<Occasion> = lexicon([
  ...SAME_EVERYWHERE.map(([names, schedule]) => [names, everywhere(schedule)] as const),
  ...BY_REGION,
]);
