import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

export const timed = async (work: () => unknown): Promise<number> => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** The median milliseconds of each side. They take turns, so that a busy machine slows both alike. */
export const race = async (rounds: number, ours: () => unknown, theirs: () => unknown): Promise<[number, number]> => {
  const oursTook: number[] = [];
  const theirsTook: number[] = [];
  for (let round = 0; round < rounds; round++) {
    oursTook.push(await timed(ours));
    theirsTook.push(await timed(theirs));
  }
  return [median(oursTook), median(theirsTook)];
};

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

/** The heap that a list holds on to, for each of its rows. */
export const bytesPerRow = async (build: () => Promise<readonly unknown[]>): Promise<number> => {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const rows = await build();
  collectGarbage();
  return (process.memoryUsage().heapUsed - before) / rows.length;
};

export const figure = (value: number): string =>
  value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

export const printTable = (title: string, note: string, head: readonly string[], rows: readonly string[][]): void => {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log([`### ${title}`, "", note, "", ...lines, ""].join("\n"));
};
