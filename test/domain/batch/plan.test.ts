import * as Either from "effect/Either";
import { expect, it, vi } from "vitest";
import { chunksOf } from "../../../src/domain/batch/chunks.js";
import { planBatch } from "../../../src/domain/batch/plan.js";

const plan = (values, combine, limit = 100) => planBatch(values, Object.keys(values), { combine, limit });
const refusal = (...request) => Either.getOrThrow(Either.flip(plan(...request)));

const rows = (values, combine) => {
  const planned = Either.getOrThrow(plan(values, combine));
  const columns = Object.keys(values).map((name) => planned.column(name, String));
  return [...chunksOf(planned.size, 4, (row) => columns.map((column) => column(row)).join(""))].flat();
};

it("crosses lists with the first changing slowest", () => {
  expect(rows({ a: ["a", "b"], s: "-", n: [1, 2, 3], one: ["!"] }, "cross").join(" ")).toBe(
    "a-1! a-2! a-3! b-1! b-2! b-3!",
  );
});

it("zips lists, repeating single values and lists of one", () => {
  expect(rows({ one: ["!"], a: ["a", "b"], s: "-", n: [1, 2] }, "zip")).toEqual(["!a-1", "!b-2"]);
});

it("makes a batch of any list, even of one", () => {
  expect(Either.getOrThrow(plan({ a: [1] }, "zip"))).toMatchObject({ isBatch: true, size: 1 });
  expect(Either.getOrThrow(plan({ a: 1 }, "cross"))).toMatchObject({ isBatch: false, size: 1 });
});

it("names an empty list, and both of two unequal ones", () => {
  expect(refusal({ a: [1], b: [] }, "cross")).toMatchObject({ reason: "empty_batch_list", params: { name: "b" } });
  expect(refusal({ a: [1, 2], b: [1], c: [1, 2, 3] }, "zip").params).toEqual({
    first: "a",
    firstLength: 2,
    second: "c",
    secondLength: 3,
  });
});

it("allows the limit and refuses one more", () => {
  expect(Either.isRight(plan({ a: [1, 2], b: [1, 2] }, "cross", 4))).toBe(true);
  expect(refusal({ a: [1, 2], b: [1, 2] }, "cross", 3).params).toEqual({ size: 4, limit: 3 });
});

it("reads only the items that the rows taken need, once each, however large the batch", () => {
  const list = Array.from({ length: 1000 }, (_, index) => index);
  const planned = Either.getOrThrow(plan({ a: list, b: list, c: list, d: list }, "cross", 1e12));
  const read = vi.fn((item) => item);
  const [first] = chunksOf(planned.size, 2500, planned.column("c", read));
  expect([planned.size, first[999], first[1000], first[2499]]).toEqual([1e12, 0, 1, 2]);
  expect(read).toHaveBeenCalledTimes(3);
});
