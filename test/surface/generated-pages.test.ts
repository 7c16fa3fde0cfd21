import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGES } from "../../scripts/docs/pages.js";

it.each(Object.keys(PAGES))("%s is up to date", (path) => {
  const page = PAGES[path]();
  expect(page).not.toMatch(/undefined|NaN|Invalid DateTime|\[object /);
  expect(readFileSync(path, "utf8"), "Run `npm run docs`").toBe(page);
});
