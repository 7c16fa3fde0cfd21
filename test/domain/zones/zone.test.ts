import * as Either from "effect/Either";
import { Info } from "luxon";
import { describe, expect, it } from "vitest";
import { ABBREVIATIONS } from "../../../src/domain/zones/names.js";
import { isUtcZone, parseZone } from "../../../src/domain/zones/zone.js";

const refusal = (text) => Either.getOrThrow(Either.flip(parseZone(text)));

describe("parseZone", () => {
  it.each([
    [" america/new_york ", "America/New_York"],
    ["Asia/Kolkata", "Asia/Kolkata"],
    ["ASIA/KATHMANDU", "Asia/Kathmandu"],
    ["Asia/Calcutta", "Asia/Calcutta"],
    ["US/Eastern", "US/Eastern"],
    ["Etc/GMT+5", "Etc/GMT+5"],
    ["etc/utc", "UTC"],
    ["GMT", "UTC"],
    ["+00:00", "UTC"],
    ["+05:30", "UTC+5:30"],
    ["-0330", "UTC-3:30"],
    ["UTC+2", "UTC+2"],
    ["gmt−8", "UTC-8"],
    ["JST", "Asia/Tokyo"],
  ])("reads %j as %s, which Luxon accepts and which reads as itself", (text, zone) => {
    expect(parseZone(text)).toEqual(Either.right(zone));
    expect(parseZone(zone)).toEqual(Either.right(zone));
    expect(Info.normalizeZone(zone).isValid).toBe(true);
  });

  it.each([
    ["IST", "Asia/Kolkata"],
    ["bst", "Europe/London"],
    ["CST", "Asia/Shanghai"],
    ["EST", "America/New_York"],
  ])("will not guess what %s means", (text, offer) => {
    expect(refusal(text)).toMatchObject({ reason: "ambiguous_zone", offers: expect.arrayContaining([offer]) });
  });

  it("offers only names that it accepts", () => {
    const offers = [...ABBREVIATIONS.values()].flat();
    expect(offers.map((offer) => Either.getOrNull(parseZone(offer)))).toEqual(offers);
  });

  it.each(["", "BadZone/Invalid", "local", "system", "ART", "+25:00", "+05:60"])("refuses %j", (text) => {
    expect(refusal(text).reason).toBe("unknown_zone");
  });

  it.each([
    ["New York", "America/New_York"],
    ["Europe/Londn", "Europe/London"],
    ["Europe/Tokyo", "Asia/Tokyo"],
    ["kolkata", "Asia/Kolkata"],
    ["Mumbai", "Asia/Kolkata"],
    ["Asia/Beijing", "Asia/Shanghai"],
    ["北京时间", "Asia/Shanghai"],
    ["Pacific Standard Time", "America/Los_Angeles"],
  ])("offers a near name for %s", (text, offer) => {
    expect(refusal(text).offers[0]).toBe(offer);
  });

  it("does not take one city for a misspelling of another", () => {
    expect(refusal("Durban").offers).toEqual([]);
  });

  it("quotes only the start of a long text", () => {
    expect(refusal("x".repeat(100_000)).params.zone.length).toBeLessThan(70);
  });
});

it("counts UTC's aliases as UTC, and not zones that merely share its offset", () => {
  const zones = ["UTC", "Etc/UTC", "GMT", "Etc/GMT+0", "Zulu", "Europe/London", "Africa/Abidjan", "Etc/GMT+1"];
  expect(zones.filter(isUtcZone)).toEqual(zones.slice(0, 5));
});
