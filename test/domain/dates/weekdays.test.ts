import { expect, it } from "vitest";
import { readWeekdays } from "../../../src/domain/dates/weekdays.js";
import { accepted, refused } from "./viewpoints.js";

it.each([
  [
    ["Friday", "mon", "Mondays"],
    [1, 5],
  ],
  [
    ["7", "１"],
    [1, 7],
  ],
  [["tue, thu and sat"], [2, 4, 6]],
  [["fri-mon"], [1, 5, 6, 7]],
  [
    ["周一", "星期天", "水曜日", "金"],
    [1, 3, 5, 7],
  ],
])("%j is %j", (items, weekdays) => expect(accepted(readWeekdays(items))).toEqual(weekdays));

it.each([
  "weekdays",
  "Mon–Fri",
  "monday to friday",
  "1-5",
  "工作日",
  "周一至周五",
  "平日",
  "月～金",
  "月曜から金曜まで",
])("%s is Monday to Friday", (item) => expect(accepted(readWeekdays([item]))).toEqual([1, 2, 3, 4, 5]));

it.each(["weekends", "周末", "土日"])("%s is Saturday and Sunday", (item) => {
  expect(accepted(readWeekdays([item]))).toEqual([6, 7]);
});

it.each(["0", "8", "", "mon-", "mon-wed-fri", "someday"])("%j is refused", (item) => {
  expect(refused(readWeekdays(["monday", item])).reason).toBe("weekday_unknown");
});

it("suggests the spelling of a near miss", () => {
  expect(refused(readWeekdays(["wendesday"])).offers).toEqual(["wednesday"]);
});

it("refuses an empty list", () => expect(refused(readWeekdays([])).reason).toBe("weekdays_empty"));
