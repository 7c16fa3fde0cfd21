export interface CountrySplit {
  readonly name: string;
  /** The suffix in capitals, such as `UK`. */
  readonly country?: string;
}

const BRACKETED = /[([] ?(u\.?s\.?a?|u\.?k|gb|au|nz|ca|de|fr|es|jp|kr|br|nl|se|dk|mx)\.? ?[)\]]$/i;
const BARE = / (u\.?s|u\.?k|au|nz)\.?$/i;
/** After these words, "US" or "UK" belongs to the name: "The Last of US", "Anarchy in the UK". */
const BINDING_WORD = /(?:^| )(?:is|of|in|to|the|and|for|with|like|about|among|between|see)$/i;
const SAME_COUNTRY: Readonly<Record<string, string>> = { USA: "US", GB: "UK" };

/** A code or a suffix in one spelling: "gb" and "U.K." are both `UK`. */
export const countryName = (text: string): string => {
  const code = text.replaceAll(".", "").toUpperCase();
  return SAME_COUNTRY[code] ?? code;
};

const splitAt = (name: string, suffix: RegExpExecArray | null): CountrySplit => {
  const rest = name.slice(0, suffix?.index).trim();
  if (suffix === null || rest === "") return { name };
  return { name: rest, country: countryName(suffix[1] ?? "") };
};

/** Also takes a lower-case "us" for a country, which is worth a try once the name as typed has found nothing. */
export const splitPossibleCountry = (name: string): CountrySplit => {
  const bracketed = BRACKETED.exec(name);
  if (bracketed !== null) return splitAt(name, bracketed);
  const bare = splitAt(name, BARE.exec(name));
  return BINDING_WORD.test(bare.name) ? { name } : bare;
};

/** Takes "(US)" or "UK" off the end of a tidy name. A plain "US" counts only where its capitals stand out. */
export const splitCountry = (name: string): CountrySplit => {
  const endsInPronoun = / us\.?$/i.test(name) && !(/US\.?$/.test(name) && /\p{Ll}/u.test(name));
  return endsInPronoun ? { name } : splitPossibleCountry(name);
};
