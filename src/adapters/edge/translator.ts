import { createInstance, type i18n as Dictionary } from "i18next";
import type { Failure } from "../../domain/errors.js";
import type { Params } from "../../domain/phrase.js";
import type { Language } from "../../services/ports/configuration.js";
import type { ErrorReport, Translator } from "../../services/ports/texts.js";
import { ERROR_CODES } from "./error-codes.js";
import { areasIn } from "./locales.js";

/** `{{name}}` is a value as it stands. `{{name, noun}}` is a count in the words of `counts.<noun>`: "1 play", "3 plays". */
const PLACEHOLDER = /\{\{(\w+)(?:, (\w+))?\}\}/g;
const FIRST_COUNT = /\{\{(\w+), /;

const dictionaryOf = (language: Language): Dictionary => {
  const i18n = createInstance();
  void i18n.init({ lng: language, fallbackLng: "en", resources: {}, initAsync: false, nsSeparator: false });
  for (const spoken of new Set<Language>(["en", language])) {
    for (const area of areasIn(spoken)) i18n.addResourceBundle(spoken, "translation", area, true);
  }
  return i18n;
};

const load = (language: Language): Translator => {
  // Read on first use, as many replies hold no text.
  let dictionary: Dictionary | undefined;
  const i18n = (): Dictionary => (dictionary ??= dictionaryOf(language));

  const lookUp = (key: string | string[], count?: number): unknown =>
    i18n().t(key, { count, skipInterpolation: true, returnObjects: true });

  // Values go in afterwards, in one pass: i18next would read `{{x}}` or `$t(x)` inside a user's title as its own syntax.
  const fill = (template: string, params: Params = {}): string =>
    template.replace(PLACEHOLDER, (placeholder, name: string, noun?: string) => {
      const value = params[name];
      if (value === undefined) return placeholder;
      return noun ? say({ key: `counts.${noun}`, params: { count: value } }) : String(value);
    });

  /** A text with the forms `_one` and `_other` agrees with its first count, or else with the value named `count`. */
  const say: Translator["say"] = ({ key, params }) => {
    const general = String(lookUp([key, `${key}_other`]));
    const count = params?.[FIRST_COUNT.exec(general)?.[1] ?? "count"];
    return fill(count === undefined ? general : String(lookUp(key, Number(count))), params);
  };

  const report = (failure: Failure): ErrorReport => {
    const { reason, wording = reason, params, offers = [], details, retryable = false } = failure;
    const advice = lookUp(`errors.${wording}.advice`);
    const suggestions = [...offers, ...(Array.isArray(advice) ? advice.map((line) => fill(String(line), params)) : [])];
    return {
      code: ERROR_CODES[failure._tag],
      message: say({ key: `errors.${wording}.message`, params }),
      details: { ...details, reason, retryable },
      suggestions: suggestions.length > 0 ? suggestions : undefined,
    };
  };

  return { language, has: (key) => i18n().exists([key, `${key}_other`]), say, report };
};

const loaded: Partial<Record<Language, Translator>> = {};

export const createTranslator = (language: Language): Translator => (loaded[language] ??= load(language));

/** Joins sentences as the language does. */
export const sayAll = (texts: Translator, phrases: readonly Parameters<Translator["say"]>[0][]): string =>
  [...new Set(phrases.map(texts.say))].join(texts.language === "en" ? " " : "");
