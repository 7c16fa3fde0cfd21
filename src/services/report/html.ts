const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Only the type is exported, so the `html` tag is the one way to make markup. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Markup };

/** `false` and `undefined` print nothing, for parts of a page that may not apply. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

const print = (content: Content): string => {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.toString();
  if (typeof content === "object") return content.map(print).join("");
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
};

/** Escapes every value that is not markup already. Safe between tags and inside quoted attributes. */
export const html = (parts: TemplateStringsArray, ...values: readonly Content[]): Markup =>
  new Markup(parts.map((part, index) => part + print(values[index])).join(""));
