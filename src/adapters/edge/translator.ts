import { createInstance } from "i18next";
import type { Failure } from "../../domain/errors.js";
import type { Params } from "../../domain/phrase.js";
import type { Language } from "../../services/ports/configuration.js";
import type { ErrorReport, Translator } from "../../services/ports/texts.js";
import { ERROR_CODES } from "./error-codes.js";
import { chinese } from "./locales/chinese.js";
import { english } from "./locales/english.js";
import { japanese } from "./locales/japanese.js";

const AREAS: Readonly<Record<Language, readonly object[]>> = { en: english, "zh-CN": chinese, ja: japanese };

export const createTranslator = (language: Language): Translator => {
  const i18n = createInstance();
  void i18n.init({ lng: language, fallbackLng: "en", resources: {}, initAsync: false, nsSeparator: false });
  for (const spoken of new Set<Language>(["en", language])) {
    for (const area of AREAS[spoken]) i18n.addResourceBundle(spoken, "translation", area, true);
  }

  // Values go in afterwards, in one pass: i18next would read `{{x}}` or `$t(x)` inside a user's title as its own syntax.
  const fill = (template: string, params: Params = {}): string =>
    template.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => String(params[name] ?? placeholder));
  const lookUp = (key: string): unknown => i18n.t(key, { skipInterpolation: true, returnObjects: true });

  const say: Translator["say"] = ({ key, params }) => fill(String(lookUp(key)), params);

  const report = (failure: Failure): ErrorReport => {
    const { reason, params, offers = [], details, retryable = false } = failure;
    const advice = lookUp(`errors.${reason}.advice`);
    const suggestions = [...offers, ...(Array.isArray(advice) ? advice.map((line) => fill(String(line), params)) : [])];
    return {
      code: ERROR_CODES[failure._tag],
      message: say({ key: `errors.${reason}.message`, params }),
      details: { ...details, reason, retryable },
      suggestions: suggestions.length > 0 ? suggestions : undefined,
    };
  };

  return { language, has: (key) => i18n.exists(key), say, report };
};

/** Joins sentences as the language does. */
export const sayAll = (texts: Translator, phrases: readonly Parameters<Translator["say"]>[0][]): string =>
  [...new Set(phrases.map(texts.say))].join(texts.language === "en" ? " " : "");
