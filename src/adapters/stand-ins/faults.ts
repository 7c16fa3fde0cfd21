import type { LoggedRequest, Outcome } from "./loopback.js";

export interface Fault {
  /** What to do instead of answering: a reply, "drop" to cut the connection, or "hang" to stay silent. */
  readonly outcome: Outcome | "hang";
  /** How many requests it meets. Default 1; `Infinity` for an outage. */
  readonly times?: number;
  /** Only requests whose path contains this. */
  readonly path?: string;
}

export interface Faults {
  fail(fault: Fault): void;
  clearFaults(): void;
}

/** `meet` gives what happens to a request in place of its answer, if anything. */
export const createFaults = (): Faults & { meet(request: LoggedRequest): Outcome | Promise<Outcome> | undefined } => {
  let faults: (Fault & { left: number })[] = [];
  return {
    fail: (fault) => void faults.push({ ...fault, left: fault.times ?? 1 }),
    clearFaults: () => {
      faults = [];
    },
    meet: (request) => {
      const fault = faults.find(({ left, path = "" }) => left > 0 && request.path.includes(path));
      if (!fault) return undefined;
      fault.left--;
      return fault.outcome === "hang" ? new Promise(() => {}) : fault.outcome;
    },
  };
};

/** The seconds that a request must wait, when so many before it were answered within the window. Otherwise 0. */
export const rateLimit = (windowMs: number): ((request: LoggedRequest, limit: number) => number) => {
  let answered: number[] = [];
  return ({ at }, limit) => {
    answered = answered.filter((time) => time > at - windowMs && time <= at);
    const oldest = answered.at(-limit);
    if (oldest === undefined) answered.push(at);
    return oldest === undefined ? 0 : Math.ceil((oldest + windowMs - at) / 1000);
  };
};
