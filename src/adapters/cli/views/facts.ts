import type { Session } from "../session.js";
import { printTable } from "../terminal/table.js";

export type Fact = readonly [label: string, value: string | undefined];

/** Labels and values in two columns. A fact with no value is left out. */
export const printFacts = ({ out }: Session, facts: readonly Fact[]): void =>
  printTable(
    out,
    facts.filter(([, value]) => value !== undefined),
    [{ text: ([label]) => label, tone: "dim" }, { text: ([, value]) => value }],
  );

export const printHeading = ({ out }: Session, heading: string): void => {
  out.gap();
  out.paragraph(heading, "strong");
};
