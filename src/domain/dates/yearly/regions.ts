const zones = (source: string): RegExp => new RegExp(`^(?:${source})$`, "i");

/** The places whose seasons, holidays or language change what a phrase means, by their zones. */
const REGIONS = {
  argentina: zones("America/(?:Argentina/.+|Buenos_Aires|Cordoba|Mendoza)"),
  australia: zones("Australia/.+"),
  brazil: zones("America/(?:Sao_Paulo|Bahia|Fortaleza|Recife|Manaus|Belem|Cuiaba|Campo_Grande|Maceio)|Brazil/.+"),
  britain: zones("Europe/(?:London|Belfast|Dublin|Jersey|Guernsey|Isle_of_Man)|GB|Eire"),
  canada: zones(
    "America/(?:Toronto|Montreal|Vancouver|Edmonton|Winnipeg|Regina|Halifax|Moncton|St_Johns|Whitehorse|Yellowknife|Iqaluit|Glace_Bay|Goose_Bay|Swift_Current|Dawson(?:_Creek)?)|Canada/.+",
  ),
  china: zones("Asia/(?:Shanghai|Chongqing|Harbin|Urumqi)|PRC"),
  france: zones("Europe/Paris"),
  germany: zones("Europe/Berlin"),
  hongKong: zones("Asia/(?:Hong_Kong|Macau|Macao)|Hongkong"),
  iberia: zones("Europe/(?:Madrid|Lisbon)|Atlantic/(?:Canary|Madeira|Azores)"),
  india: zones("Asia/(?:Kolkata|Calcutta)"),
  italy: zones("Europe/Rome"),
  japan: zones("Asia/Tokyo|Japan"),
  malaysia: zones("Asia/(?:Kuala_Lumpur|Kuching)"),
  mexico: zones("America/(?:Mexico_City|Monterrey|Tijuana|Cancun|Merida|Chihuahua|Hermosillo|Mazatlan)"),
  newZealand: zones("Pacific/(?:Auckland|Chatham)|NZ"),
  singapore: zones("(?:Asia/)?Singapore"),
  sweden: zones("Europe/Stockholm"),
  taiwan: zones("Asia/Taipei|ROC"),
  unitedStates: zones(
    "America/(?:New_York|Chicago|Denver|Los_Angeles|Phoenix|Anchorage|Detroit|Boise|Juneau|Indianapolis|Louisville|(?:Indiana|Kentucky|North_Dakota)/.+)|Pacific/Honolulu|US/.+",
  ),
} as const;

export type Region = keyof typeof REGIONS;

const REST_OF_THE_SOUTH = zones(
  "Antarctica/.+|Chile/.+|America/(?:Santiago|Punta_Arenas|Montevideo|Asuncion|La_Paz|Lima)|Atlantic/Stanley|" +
    "Africa/(?:Johannesburg|Maputo|Harare|Windhoek|Gaborone|Lusaka|Maseru|Mbabane|Blantyre|Luanda)|" +
    "Indian/(?:Mauritius|Reunion|Antananarivo)|Pacific/(?:Fiji|Noumea|Tongatapu|Apia|Tahiti|Efate|Norfolk|Rarotonga|Easter)",
);

export const isIn = (zone: string, ...regions: readonly Region[]): boolean =>
  regions.some((region) => REGIONS[region].test(zone));

export const isSouthern = (zone: string): boolean =>
  isIn(zone, "argentina", "australia", "brazil", "newZealand") || REST_OF_THE_SOUTH.test(zone);

/** Which language a text in Chinese characters is in, if its kana or the zone tell. */
export const languageOf = (text: string, zone: string): "chinese" | "japanese" | undefined => {
  if (/[\u3041-\u30fa]/.test(text) || isIn(zone, "japan")) return "japanese";
  return isIn(zone, "china", "hongKong", "taiwan", "singapore", "malaysia") ? "chinese" : undefined;
};
