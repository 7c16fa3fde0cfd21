import type { Access, Language, Toolset } from "../../services/ports/configuration.js";
import { languageOf, systemLanguage } from "./language.js";
import { type Environment, listItems, type SettingText } from "./settings.js";

// The settings that decide what is listed. The stdio server reads them before it loads Effect, so none is imported.

/** The value in force, and whether the setting said so or had to be passed over. */
export interface Choice<Value> {
  readonly value: Value;
  readonly understood: boolean;
}

export const chooseLanguage = (text: SettingText, environment: Environment): Choice<Language> => {
  const named = text("language");
  const language = named === undefined ? systemLanguage(environment) : languageOf(named);
  return { value: language ?? "en", understood: language !== undefined };
};

export const chooseToolsets = (text: SettingText, all: readonly Toolset[]): Choice<readonly Toolset[]> => {
  const named = new Set(listItems(text("toolsets")?.toLowerCase()));
  const known = all.filter((toolset) => named.has(toolset));
  return { value: known.length > 0 ? known : all, understood: known.length === named.size };
};

const chooseSwitch = (text: string | undefined, ifUnreadable: boolean): Choice<boolean> => {
  const word = text?.toLowerCase() ?? "false";
  if (["false", "0", "no", "off"].includes(word)) return { value: false, understood: true };
  const understood = ["true", "1", "yes", "on"].includes(word);
  return { value: understood || ifUnreadable, understood };
};

// Whoever set one of these wanted protection or privacy, so a value that cannot be read still gives it.
export const chooseReadOnly = (text: SettingText): Choice<boolean> => chooseSwitch(text("readOnly"), true);
export const chooseOpenCatalogues = (text: SettingText): Choice<boolean> => chooseSwitch(text("openCatalogues"), false);

/** Even a mistyped setting says which service was meant, so titles never go to another for want of it. */
export const chooseAccess = (text: SettingText): Access => {
  const hasTmdb = (text("tmdbApiKey") ?? text("tmdbBaseUrl")) !== undefined;
  const open = chooseOpenCatalogues(text).value ? "open" : "none";
  return {
    catalogue: text("traktClientId") ? "trakt" : hasTmdb ? "tmdb" : open,
    tmdb: hasTmdb || text("tmdbAllowedBaseUrls") !== undefined,
  };
};
