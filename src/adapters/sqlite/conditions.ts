import { type Parameters, toJson } from "./connection.js";
import { inList } from "./view.js";

/** Builds a WHERE clause from the parts of a filter that are given. Values are always bound, never spliced. */
export class Conditions {
  readonly #clauses: string[];
  readonly #parameters: Record<string, string | number> = {};

  constructor(always: string) {
    this.#clauses = [always];
  }

  get sql(): string {
    return this.#clauses.join(" AND ");
  }

  get parameters(): Parameters {
    return this.#parameters;
  }

  #bind(value: string | number): string {
    const name = `p${this.#clauses.length}`;
    this.#parameters[name] = value;
    return name;
  }

  /** `clause` has one `?` for the value. */
  compare(clause: string, value: string | number | undefined): this {
    if (value !== undefined) this.#clauses.push(clause.replace("?", `:${this.#bind(value)}`));
    return this;
  }

  among(column: string, values: readonly (string | number)[] | undefined): this {
    if (values !== undefined) this.#clauses.push(inList(column, this.#bind(toJson(values))));
    return this;
  }

  holds(clause: string, wanted: boolean | undefined): this {
    if (wanted !== undefined) this.#clauses.push(wanted ? clause : `NOT (${clause})`);
    return this;
  }
}
