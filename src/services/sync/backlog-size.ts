import type { Tables } from "../diary-store.js";

/** How many changes are still to go to Trakt without anyone's help. */
export const backlogSize = ({ plays, marks }: Tables): number =>
  plays.count({ deliveries: ["unsent", "in_doubt"], waiting: false, visible: true }) +
  plays.count({ withdrawn: true }) +
  marks.select({ pending: true }).filter(({ problem }) => !problem).length;
