import type { Language } from "../../services/ports/configuration.js";
import type { Environment } from "./settings.js";

/** The language of a tag or a POSIX locale, such as `zh_CN.UTF-8`, if Reeltime speaks it. */
export const languageOf = (tag: string): Language | undefined => {
  const primary = tag.toLowerCase().split(/[-_.@]/)[0];
  if (primary === "zh") return "zh-CN";
  return primary === "en" || primary === "ja" ? primary : undefined;
};

export const systemLanguage = (environment: Environment): Language => {
  // Windows and desktop apps on macOS set none of the variables, and only then is the slower Intl asked.
  const locale =
    environment.LC_ALL || environment.LC_MESSAGES || environment.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return languageOf(locale) ?? "en";
};
