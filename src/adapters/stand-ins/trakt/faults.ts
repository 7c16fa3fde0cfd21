import type { LoggedRequest, Outcome, Reply } from "../loopback.js";

/**
 * A reply stands in for the real one; the request takes effect only with `applied: true`.
 * "drop" cuts the connection before the request takes effect, "lose-reply" after.
 * "late" answers 504, and the request takes effect at `landLateWrites`.
 * "empty" answers a read with no rows and no count, "none" with no rows and a count of 0, and "truncated" with the
 * first half of its rows under the true count.
 */
export type Fault = (Reply & { readonly applied?: boolean }) | "drop" | "lose-reply" | "late" | ShortAnswer;
type ShortAnswer = "empty" | "none" | "truncated";

export interface RequestFilter {
  readonly method?: string;
  /** A prefix of the path, or a pattern. The query is not part of it. */
  readonly path?: string | RegExp;
}

export interface FaultTarget extends RequestFilter {
  /** How many matching requests fail. Default 1. */
  readonly times?: number;
  /** How many matching requests pass first. Default 0. */
  readonly skip?: number;
}

export interface HoldTarget extends RequestFilter {
  /** True: the request takes effect on arrival. False: only on release, even if its sender has gone. */
  readonly applied: boolean;
}

export interface HeldRequest {
  readonly arrived: Promise<void>;
  release(): void;
}

/** Carries a request out, and gives the reply it would have had. A late one has passed the login and the limits already. */
type Apply = (when?: "late") => Reply;

const shortened = (how: ShortAnswer, reply: Reply): Reply => {
  const { status, headers, body } = reply;
  if (!Array.isArray(body)) return reply;
  if (how === "truncated") return { ...reply, body: body.slice(0, body.length >> 1) };
  const noRows = { ...headers, "x-pagination-page-count": "0", "x-pagination-item-count": "0" };
  return { status, headers: how === "none" ? noRows : undefined, body: [] };
};

interface Rule extends RequestFilter {
  times: number;
  skip: number;
  readonly act: (apply: Apply) => Outcome | Promise<Outcome>;
}

const matches = ({ method, path = "" }: RequestFilter, request: LoggedRequest): boolean =>
  (method === undefined || method.toUpperCase() === request.method) &&
  (typeof path === "string" ? request.path.startsWith(path) : request.path.search(path) >= 0);

const signal = (): { readonly given: Promise<void>; readonly give: () => void } => {
  let give = (): void => {};
  const given = new Promise<void>((resolve) => {
    give = resolve;
  });
  return { given, give };
};

/** Faults waiting for their request. Where several match, the oldest acts. */
export class Faults {
  #rules: Rule[] = [];
  readonly #late: Apply[] = [];

  failNext(fault: Fault, { method, path, times = 1, skip = 0 }: FaultTarget = {}): void {
    const act = (apply: Apply): Outcome => {
      if (fault === "drop") return "drop";
      if (fault === "empty" || fault === "none" || fault === "truncated") return shortened(fault, apply());
      if (fault === "late") {
        this.#late.push(apply);
        return { status: 504 };
      }
      if (fault === "lose-reply" || fault.applied) apply();
      return fault === "lose-reply" ? "drop" : fault;
    };
    this.#rules.push({ method, path, times, skip, act });
  }

  hold({ method, path, applied }: HoldTarget): HeldRequest {
    const arrival = signal();
    const release = signal();
    const act = async (apply: () => Reply): Promise<Outcome> => {
      const early = applied ? apply() : undefined;
      arrival.give();
      await release.given;
      return early ?? apply();
    };
    this.#rules.push({ method, path, times: 1, skip: 0, act });
    return { arrived: arrival.given, release: release.give };
  }

  landLate(): number {
    return this.#late.splice(0).map((apply) => apply("late")).length;
  }

  clear(): void {
    this.#rules = [];
  }

  intercept(request: LoggedRequest, apply: Apply): Outcome | Promise<Outcome> {
    const matching = this.#rules.filter((rule) => rule.times > 0 && matches(rule, request));
    const due = matching.find((rule) => rule.skip === 0);
    for (const rule of matching) rule.skip = Math.max(0, rule.skip - 1);
    if (due === undefined) return apply();
    due.times--;
    return due.act(apply);
  }
}
