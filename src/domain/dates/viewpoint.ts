/** Where and when a phrase is said. The core reads no clock and no host zone, so both are passed in. */
export interface Viewpoint {
  /** Epoch milliseconds. */
  readonly now: number;
  /** A zone name as `parseZone` returns it. */
  readonly zone: string;
}
