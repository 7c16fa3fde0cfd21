import { getTime } from "./get-time.js";
import { timeCalculator } from "./time-calculator.js";

export const timeTools: readonly [typeof timeCalculator, typeof getTime] = [timeCalculator, getTime];
