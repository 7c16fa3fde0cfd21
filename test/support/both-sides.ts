import { expect } from "vitest";
import { lines } from "./harness.js";

// For tests that hold the diary and Trakt to the same plays.

export const ADD = { method: "POST", path: /^\/sync\/history$/ };
export const READS = { method: "GET", path: "/sync/history", times: Number.POSITIVE_INFINITY };
export const alien = { movieName: "Alien", watchedAt: "2025-01-14" };
export const ALIEN = "Alien 2025-01-14T00:00";

export const inDiary = async (h) => lines((await h.data("get_history")).plays).sort();
export const expectBoth = async (h, plays) => {
  expect(lines(h.trakt.plays()).sort()).toEqual(plays);
  expect(await inDiary(h)).toEqual(plays);
};
