import type { Tables } from "../ports/diary-store.js";

/** The removals still to be made, less those that wait for a new date that was refused. */
const removalsLeft = ({ plays }: Tables): number => {
  const stuck = new Set(plays.select({ deliveries: ["unsent"], waiting: true }).map(({ id }) => id));
  if (stuck.size === 0) return plays.count({ withdrawn: true });
  return plays.select({ withdrawn: true }).filter(({ successorId = 0 }) => !stuck.has(successorId)).length;
};

/** How many changes are still to go to Trakt without anyone's help. */
export const backlogSize = (tables: Tables): number =>
  tables.plays.count({ deliveries: ["unsent", "in_doubt"], waiting: false, visible: true }) +
  removalsLeft(tables) +
  tables.marks.select({ pending: true }).filter(({ problem }) => !problem).length;
