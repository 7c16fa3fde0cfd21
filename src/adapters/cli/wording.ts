import type { Failure } from "../../domain/errors.js";
import { type Params, phrase } from "../../domain/phrase.js";
import type { Translator } from "../../services/ports/texts.js";
import { typedAs } from "./flags.js";
import { printable } from "./terminal/text.js";

/** The errors whose `name` and `other` are those of tool arguments. */
const ABOUT_ARGUMENTS: readonly string[] = [
  "conflicting_arguments",
  "empty_text",
  "id_not_found",
  "missing_argument",
  "number_out_of_range",
  "text_too_long",
  "wrong_argument_type",
];

const mapText = (params: Params = {}, change: (text: string, name: string) => string): Params =>
  Object.fromEntries(
    Object.entries(params).map(([name, value]) => [name, typeof value === "string" ? change(value, name) : value]),
  );

const withFlags = ({ reason, params }: Failure): Params =>
  mapText(params, (text, name) =>
    ABOUT_ARGUMENTS.includes(reason) && (name === "name" || name === "other") ? typedAs(text) : text,
  );

/**
 * Texts for a person at a terminal, who needs flags and commands where a model needs arguments and tools.
 * A text at `cli.overrides.<key>` wins over the one at `<key>`.
 */
export const inCommandLineWords = (texts: Translator): Translator => {
  const override = (key: string): string => `cli.overrides.${key}`;

  const say: Translator["say"] = ({ key, params }) => {
    const text = texts.say({ key: texts.has(override(key)) ? override(key) : key, params: mapText(params, printable) });
    // A reply joins its notes into one message, and this keeps each on a line of its own.
    return key.startsWith("notes.") ? `${text}\n` : text;
  };

  const didYouMean = (offers: readonly string[]): string =>
    say(
      phrase("cli.didYouMean", { offers: new Intl.ListFormat(texts.language, { type: "disjunction" }).format(offers) }),
    );

  const report: Translator["report"] = (failure) => {
    const [key, params] = [`errors.${failure.wording ?? failure.reason}`, withFlags(failure)];
    const { offers = [] } = failure;
    const original = texts.report(failure);
    const advice: string[] = [];
    while (texts.has(override(`${key}.advice.${advice.length}`))) {
      advice.push(say({ key: `${key}.advice.${advice.length}`, params }));
    }
    const suggestions = [
      ...(offers.length > 0 ? [didYouMean(offers)] : []),
      ...(advice.length > 0 ? advice : (original.suggestions ?? []).slice(offers.length)),
    ];
    return { ...original, message: say({ key: `${key}.message`, params }), suggestions };
  };

  return { ...texts, say, report };
};
