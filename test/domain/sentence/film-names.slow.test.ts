import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readWatches } from "../../../src/domain/sentence/sentence.js";
import { tidy } from "../../../src/domain/text.js";

const FILE = new URL("../../../../shared/recordings/film-names.tsv", import.meta.url);
/** The whole list takes half a minute, so it is read only when ALL_FILM_NAMES is set. */
const SAMPLE = 600;

it.skipIf(!existsSync(FILE))(
  "keeps each film's whole name among the readings, and would store under 1% cut short",
  () => {
    const rows = readFileSync(FILE, "utf8").trim().split("\n");
    const all = [...new Set(rows.map((row) => tidy(row.split("\t")[0])))];
    const names = process.env.ALL_FILM_NAMES
      ? all
      : fc.sample(fc.nat(all.length - 1).noBias(), SAMPLE).map((index) => all[index]);
    const read = names.map((name) => ({ name, watches: readWatches(`watched ${name} yesterday`).right ?? [] }));
    const isWhole = (name) => (reading) => reading.title === name && reading.when === "yesterday";

    const lost = read.filter(({ name, watches }) => watches.length !== 1 || !watches[0].some(isWhole(name)));
    expect(lost.map(({ name }) => name)).toEqual([]);
    const cut = read.filter(({ name, watches: [[first]] }) => !first.doubt && !isWhole(name)(first));
    expect(cut.length / names.length).toBeLessThan(0.01);
  },
  180_000,
);
