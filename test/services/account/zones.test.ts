import { expect, it } from "vitest";
import { harness } from "../../support/harness.js";

const storedAt = async (h, args = {}) => {
  await h.data("log_watch", { movieName: "Heat", watchedAt: "2025-01-10", allowDuplicates: true, ...args });
  const newest = h.trakt.plays().reduce((a, b) => (a.id > b.id ? a : b));
  return newest.watchedAt.slice(0, 16);
};

it("takes the call's zone, then the setting, then the account's", async () => {
  const h = await harness({ login: false, settings: { timezone: "America/Denver" } });
  h.trakt.account().timezone = "Asia/Tokyo";
  await h.login();
  expect(await storedAt(h, { timezone: "Europe/Helsinki" })).toBe("2025-01-10T10:00");
  expect(await storedAt(h)).toBe("2025-01-10T19:00");
  await h.restart({ settings: { timezone: undefined } });
  expect(await storedAt(h)).toBe("2025-01-10T03:00");
});

it("falls back to the host's when the account names none that exists", async () => {
  const h = await harness({ login: false });
  h.trakt.account().timezone = "Nowhere/Else";
  await h.login();
  expect(await storedAt(h)).toBe("2025-01-10T00:00");
});

it("follows a change of the account's zone in the very next call", async () => {
  const h = await harness({ now: "2025-01-15T20:00:00Z" });
  h.clock.advance("1 minute");
  h.trakt.account().timezone = "Asia/Tokyo";
  expect(await storedAt(h, { watchedAt: "yesterday" })).toBe("2025-01-15T03:00");
  h.clock.advance("1 minute");
  h.trakt.account().timezone = "America/Los_Angeles";
  expect((await h.data("get_history", { period: "yesterday" })).plays).toMatchObject([{ localDate: "2025-01-14" }]);
});

it.each([
  ["Europe/Helsinki", "yesterday at 9:30pm", "2025-07-05T18:30"],
  ["America/Denver", "2025-03-14", "2025-03-14T18:00"],
  ["America/Denver", "today", "2025-07-06T12:00"],
  ["Europe/London", "2025-01-10", "2025-01-10T12:00"],
  ["Etc/UTC", "2025-01-10", "2025-01-10T00:00"],
  ["Pacific/Kiritimati", "yesterday", "2025-07-05T22:00"],
])("in %s at noon UTC on 6 July, %s is stored at %s", async (timezone, watchedAt, expected) => {
  const h = await harness({ now: "2025-07-06T12:00:00Z" });
  expect(await storedAt(h, { timezone, watchedAt })).toBe(expected);
});

it("judges a repeat by the local day", async () => {
  const h = await harness({ settings: { timezone: "America/Denver" } });
  h.trakt.addPlay({ title: "Heat", watchedAt: "2025-01-11T04:00Z" });
  expect((await h.data("log_watch", { movieName: "Heat", watchedAt: "2025-01-10" })).added.movies).toBe(0);
  expect((await h.data("log_watch", { movieName: "Heat", watchedAt: "2025-01-11" })).added.movies).toBe(1);
});
