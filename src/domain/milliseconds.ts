export const SECOND_MS: number = 1_000;
export const MINUTE_MS: number = 60_000;
export const HOUR_MS: number = 3_600_000;
/** 24 hours, which a local day is not when the clocks change. */
export const DAY_MS: number = 86_400_000;
