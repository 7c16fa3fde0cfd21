import { expect, it } from "vitest";
import { dateExamples } from "../../../src/domain/dates/examples.js";
import { FAMILIES, isDatePhrase } from "../../../src/domain/dates/grammar.js";
import { readMoment } from "../../../src/domain/dates/moment.js";
import { readRange } from "../../../src/domain/dates/range.js";
import { tidyPhrase } from "../../../src/domain/dates/tidy.js";
import { readWatchTime } from "../../../src/domain/dates/watch-time.js";
import { accepted, MIDWEEK } from "./viewpoints.js";

const TODAY = "2025-01-15";

it.each(dateExamples())("the examples of $family work where they say", ({ past, future, period, logging }) => {
  expect(past.filter((text) => accepted(readMoment(text, MIDWEEK)).day > TODAY)).toEqual([]);
  expect(future.filter((text) => accepted(readMoment(text, MIDWEEK, "future")).day <= TODAY)).toEqual([]);
  for (const text of period) accepted(readRange({ period: text }, MIDWEEK));
  for (const text of [...past, ...logging]) accepted(readWatchTime(text, MIDWEEK));
  expect([...past, ...future, ...logging].filter((text) => !isDatePhrase(text))).toEqual([]);
});

it("each example is read by its own rule, and by none before it", () => {
  const rules = FAMILIES.flatMap((family) => family.rules);
  const reads = ({ pattern, read }, text) => pattern.test(text) && read(pattern.exec(text).groups ?? {});
  const strays = rules.flatMap((rule) =>
    Object.values(rule.examples)
      .flat()
      .filter((text) => rules.find((candidate) => reads(candidate, tidyPhrase(text))) !== rule),
  );
  expect(strays).toEqual([]);
});
