import type { Screen, Tone } from "./screen.js";
import { printable, spaceToFill, truncated, widthOf } from "./text.js";

export interface Column<Row> {
  readonly heading?: string;
  readonly text: (row: Row) => string | undefined;
  readonly tone?: Tone | ((row: Row) => Tone);
  readonly alignRight?: boolean;
  /** It may be cut short to fit the terminal. */
  readonly shrinks?: boolean;
}

const MARGIN = "  ";
const NARROWEST = 8;

/** A column with nothing in it is left out. */
export const printTable = <Row>(screen: Screen, rows: readonly Row[], wanted: readonly Column<Row>[]): void => {
  const columns = wanted
    .map((column) => ({ ...column, cells: rows.map((row) => printable(column.text(row) ?? "")) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""))
    .map((column) => ({
      ...column,
      width: Math.max(...[column.heading ?? "", ...column.cells].map(widthOf)),
    }));

  const fullWidth = columns.reduce((sum, { width }) => sum + MARGIN.length + width, 0);
  for (let excess = fullWidth - screen.width; excess > 0; excess--) {
    const [widest] = columns.filter(({ shrinks }) => shrinks).sort((a, b) => b.width - a.width);
    if (!widest || widest.width <= NARROWEST) break;
    widest.width--;
  }

  const printRow = (cellOf: (column: (typeof columns)[number]) => readonly [Tone, string]): void => {
    const cells = columns.map((column) => {
      const [tone, whole] = cellOf(column);
      const text = truncated(whole, column.width);
      const [painted, space] = [screen.paint(tone, text), spaceToFill(text, column.width)];
      return MARGIN + (column.alignRight ? space + painted : painted + space);
    });
    screen.line(cells.join("").trimEnd());
  };

  if (columns.some(({ heading }) => heading)) printRow(({ heading = "" }) => ["dim", heading]);
  rows.forEach((row, index) => {
    printRow(({ tone = "plain", cells }) => [typeof tone === "function" ? tone(row) : tone, cells[index] ?? ""]);
  });
};
