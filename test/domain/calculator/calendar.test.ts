import { expect, it } from "vitest";
import { dateOf, firstDayOf, monthCountOf } from "../../../src/domain/calculator/calendar.js";
import { DAY_MS } from "../../../src/domain/milliseconds.js";

it.each([-25_000, -200, 1_800, 30_000])("agrees with Date on the ends of every month for 400 years from %i", (year) => {
  const months = Array.from({ length: 4_800 }, (_, index) => monthCountOf(year, 1) + index);
  const wrong = months.filter((monthCount) => {
    const first = new Date(0).setUTCFullYear(0, monthCount, 1) / DAY_MS;
    const [start, eve] = [dateOf(first), dateOf(first - 1)];
    const found = [firstDayOf(monthCount), start.monthCount, start.dayOfMonth, eve.monthCount, eve.dayOfMonth];
    return `${found}` !== `${[first, monthCount, 1, monthCount - 1, new Date((first - 1) * DAY_MS).getUTCDate()]}`;
  });
  expect(wrong).toEqual([]);
});
