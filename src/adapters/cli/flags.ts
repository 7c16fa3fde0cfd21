/** Every option, under the name of the tool argument that it fills. Its help text is `cli.flags.<name>`. */
const FLAGS = {
  startDate: "--from <day>",
  endDate: "--to <day>",
  timezone: "--timezone <zone>",
  type: "--type <type>",
  title: "--title <name>",
  limit: "--limit <n>",
  page: "--page <n>",
  preview: "--preview",
  yes: "-y, --yes",
  allowDuplicates: "--allow-duplicates",
  year: "--year <year>",
  traktId: "--trakt-id <id>",
  tmdbId: "--tmdb-id <id>",
  id: "--id <scheme:value>",
  playId: "--play-id <id>",
  season: "--season <n>",
  episode: "--episode <n>",
  watchedAt: "--date <day>",
  rating: "--rating <n>",
  note: "--note <text>",
  with: "--with <names>",
  where: "--where <place>",
  tags: "--tags <tags>",
  remove: "--remove",
  latest: "--latest",
  genre: "--genre <genre>",
  maxMinutes: "--max-minutes <n>",
  period: "--period <period>",
  status: "--status <status>",
  minRating: "--min-rating <n>",
  sort: "--sort <order>",
  search: "--search <words>",
  full: "--full",
  confirm: "--confirm",
  dateOrder: "--date-order <order>",
  profile: "--profile <name>",
  columns: "--columns <pairs>",
  encoding: "--encoding <name>",
  sheet: "--sheet <name>",
  watchlist: "--watchlist",
  format: "--format <format>",
  out: "-o, --out <file>",
  report: "--report <file>",
  http: "--http",
  port: "--port <n>",
  host: "--host <address>",
  json: "--json",
};

export type FlagName = keyof typeof FLAGS;

export const RANGE_FLAGS: readonly FlagName[] = ["startDate", "endDate", "timezone"];

/** What settles a title that several films or shows share. */
export const TITLE_FLAGS: readonly FlagName[] = ["year", "traktId", "tmdbId", "id"];

export const ANNOTATION_FLAGS: readonly FlagName[] = ["note", "with", "where", "tags"];

export const flagUsage = (name: FlagName): string => FLAGS[name];

const TYPED_AS = new Map([
  ...Object.entries(FLAGS).map(([name, usage]) => [name, /--[a-z-]+/.exec(usage)?.[0]] as const),
  ["text", "<sentence>"],
  ["playIds", "<ids>"],
  ["receipt", "<receipt>"],
  ["path", "<file>"],
  ["showName", "<show>"],
]);

/** What a person types for a tool's argument: `--from` for `startDate`. */
export const typedAs = (argument: string): string => TYPED_AS.get(argument) ?? argument;
