import type { Screen } from "./screen.js";
import { truncated } from "./text.js";

export interface ProgressBar {
  readonly show: (done: number, total: number, activity: string) => void;
  readonly clear: () => void;
}

const CELLS = 20;
const ERASE_LINE = "\r\x1b[K";

/** Draws nothing unless the screen is a terminal. */
export const createProgressBar = (screen: Screen): ProgressBar => {
  let shown = "";
  const draw = (text: string): void => {
    if (screen.isTerminal && text !== shown) screen.write(ERASE_LINE + text);
    shown = text;
  };
  return {
    show: (done, total, activity) => {
      const filled = Math.round(CELLS * Math.min(1, done / Math.max(1, total)));
      const bar = screen.paint("accent", "█".repeat(filled)) + screen.paint("dim", "░".repeat(CELLS - filled));
      // A line that wrapped could not be erased.
      draw(`${bar} ${screen.paint("plain", truncated(`${done}/${total} ${activity}`, screen.width - CELLS - 2))}`);
    },
    clear: () => draw(""),
  };
};
