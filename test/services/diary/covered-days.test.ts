import { join } from "node:path";
import { expect, test } from "vitest";
import { harness } from "../../support/harness.js";

const inZone = (timezone) => harness({ trakt: false, settings: { timezone } });

test("every answer about a period says which days it covered", async () => {
  const h = await inZone("Australia/Sydney");
  const file = { path: join(h.home, "summer.csv"), format: "csv" };
  for (const [tool, args] of [["get_history"], ["summarize_history"], ["find_duplicates"], ["export_history", file]]) {
    const { data, message } = (await h.call(tool, { ...args, period: "summer 2023/24" })).body;
    expect(data).toMatchObject({ startDate: "2023-12-01", endDate: "2024-02-29", timezone: "Australia/Sydney" });
    expect(message).toContain("This covers 2023-12-01 to 2024-02-29 (Australia/Sydney).");
  }
});

test("one day and an open end are worded as such, and all time goes unsaid", async () => {
  const h = await inZone("UTC");
  const asked = [{ period: "Easter 2024" }, { period: "before 2020" }, { startDate: "2024" }, {}];
  const messages = await Promise.all(asked.map(async (args) => (await h.call("get_history", args)).body.message));
  expect(messages).toEqual([
    "This covers 2024-03-31 (UTC).",
    "This covers every day up to 2019-12-31 (UTC).",
    "This covers 2024-01-01 onward (UTC).",
    undefined,
  ]);
});

test("a watch logged on a holiday is answered with its day", async () => {
  const h = await inZone("America/Toronto");
  const { message } = (await h.call("log_watch", { movieName: "Heat", watchedAt: "Thanksgiving 2024" })).body;
  expect(message).toContain("2024-10-14");
});
