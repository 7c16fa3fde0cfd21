import { distance } from "fastest-levenshtein";
import { zoneOfPlace } from "./places.js";

/** Node lists these zones under names that IANA has since replaced. */
const RENAMED: Readonly<Record<string, string>> = {
  "Africa/Asmera": "Africa/Asmara",
  "America/Buenos_Aires": "America/Argentina/Buenos_Aires",
  "America/Godthab": "America/Nuuk",
  "America/Indianapolis": "America/Indiana/Indianapolis",
  "America/Louisville": "America/Kentucky/Louisville",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Atlantic/Faeroe": "Atlantic/Faroe",
  "Europe/Kiev": "Europe/Kyiv",
  "Pacific/Enderbury": "Pacific/Kanton",
  "Pacific/Ponape": "Pacific/Pohnpei",
  "Pacific/Truk": "Pacific/Chuuk",
};

export const currentName = (zone: string): string => RENAMED[zone] ?? zone;

/**
 * What people mean by an abbreviation. Node accepts several with a meaning that few expect: its BST is Dhaka and its
 * EST is Panama. One that names a season may mean the region all year or that one offset, so both are listed.
 */
export const ABBREVIATIONS: ReadonlyMap<string, readonly string[]> = new Map([
  ["IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]],
  ["BST", ["Europe/London", "Asia/Dhaka"]],
  ["CST", ["America/Chicago", "Asia/Shanghai", "America/Havana"]],
  ["CDT", ["America/Chicago", "America/Havana"]],
  ["EST", ["America/New_York", "America/Panama"]],
  ["EDT", ["America/New_York", "UTC-4"]],
  ["MST", ["America/Denver", "America/Phoenix"]],
  ["MDT", ["America/Denver", "UTC-6"]],
  ["PST", ["America/Los_Angeles", "Asia/Manila"]],
  ["PDT", ["America/Los_Angeles", "UTC-7"]],
  ["AST", ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"]],
  ["GST", ["Asia/Dubai", "Atlantic/South_Georgia"]],
  ["SST", ["Asia/Singapore", "Pacific/Pago_Pago"]],
  ["ECT", ["America/Guayaquil", "Europe/Paris"]],
  ["CEST", ["Europe/Berlin", "UTC+2"]],
  ["AEST", ["Australia/Sydney", "Australia/Brisbane"]],
  ["AEDT", ["Australia/Sydney", "UTC+11"]],
  ["JST", ["Asia/Tokyo"]],
  ["KST", ["Asia/Seoul"]],
  ["HKT", ["Asia/Hong_Kong"]],
  ["SGT", ["Asia/Singapore"]],
  ["Z", ["UTC"]],
]);

const MOST_OFFERS = 3;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, "");
const cityOf = (name: string): string => lettersOf(name.slice(name.lastIndexOf("/") + 1));

let cities: readonly { readonly name: string; readonly city: string }[] | undefined;

/** The zone of a well-known place, or else zones whose city is spelt nearly as the text's is, nearest first. */
export const nearZoneNames = (text: string): readonly string[] => {
  const known = zoneOfPlace(text);
  if (known !== undefined) return [known];
  cities ??= Intl.supportedValuesOf("timeZone")
    .map(currentName)
    .map((name) => ({ name, city: cityOf(name) }));
  const wanted = cityOf(text);
  // Any looser, and another city passes for a misspelling: Mumbai is two edits from Dubai.
  const tolerance = Math.floor(wanted.length / 4);
  return cities
    .map(({ name, city }) => ({ name, edits: distance(wanted, city) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits)
    .slice(0, MOST_OFFERS)
    .map(({ name }) => name);
};
