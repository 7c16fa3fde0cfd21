import type { SampleMovie, SampleShow } from "../catalogue/sample.js";
import { tvmazeId } from "../tvmaze/shapes.js";

/** A claim's value in Wikidata's own shape, such as `"tt0113277"` or `{ time: "+1995-00-00T00:00:00Z" }`. */
export interface SampleClaim {
  /** Left out, the claim says that the value is unknown. */
  readonly value?: unknown;
  readonly rank?: "preferred" | "normal" | "deprecated";
}

/** Anything that Wikidata describes. */
export interface SampleItem {
  readonly id: string;
  /** By language, such as `mul` or `zh-tw`. */
  readonly labels: Readonly<Record<string, string>>;
  readonly aliases?: readonly string[];
  readonly description?: string;
  /** Its title in the English Wikipedia. */
  readonly article?: string;
  /** By property, such as `P31`. */
  readonly claims: Readonly<Record<string, readonly SampleClaim[]>>;
}

const GENRE_ITEMS: Readonly<Record<string, string>> = {
  action: "Q188473",
  adventure: "Q319221",
  comedy: "Q157443",
  crime: "Q959790",
  documentary: "Q93204",
  drama: "Q130232",
  horror: "Q200092",
  mystery: "Q1200678",
  romance: "Q1054574",
  "science-fiction": "Q471839",
  thriller: "Q2484376",
  war: "Q369747",
};

const claims = (...values: readonly unknown[]): readonly SampleClaim[] =>
  values.filter(Boolean).map((value) => ({ value }));

export const itemOf = (title: SampleMovie | SampleShow): SampleItem => {
  const { ids, year, runtime } = title;
  const common = {
    id: `Q${ids.trakt + 23}`,
    labels: { en: title.title, ...title.translations },
    aliases: title.aliases,
  };
  const shared = { P345: claims(ids.imdb), P1476: claims({ text: title.originalTitle, language: title.language }) };
  if (title.type === "show") {
    const own = { P31: claims({ id: "Q5398426" }), P8600: claims(String(tvmazeId(title))) };
    return { ...common, description: "television series", claims: { ...shared, ...own } };
  }
  return {
    ...common,
    description: `${year ?? "upcoming"} film`,
    article: year === null ? title.title : `${title.title} (${year} film)`,
    claims: {
      ...shared,
      P31: claims({ id: "Q11424" }),
      P136: claims(...title.genres.map((genre) => GENRE_ITEMS[genre] && { id: GENRE_ITEMS[genre] })),
      P577: claims(title.released && { time: `+${title.released}T00:00:00Z` }),
      P2047: claims(runtime && { amount: `+${runtime}`, unit: "http://www.wikidata.org/entity/Q7727" }),
      P4947: claims(String(ids.tmdb)),
    },
  };
};

const statement = (property: string, { value, rank = "normal" }: SampleClaim): object => ({
  mainsnak:
    value === undefined ? { snaktype: "somevalue", property } : { snaktype: "value", property, datavalue: { value } },
  type: "statement",
  rank,
});

/** The item as `wbgetentities` gives it, with only the parts and languages asked for. */
export const entityBody = (item: SampleItem, props: readonly string[], languages?: readonly string[]): object => {
  const terms = <A>(
    all: Readonly<Record<string, A | undefined>>,
    term: (language: string, value: A) => unknown,
  ): object =>
    Object.fromEntries(
      Object.entries(all).flatMap(([language, value]) =>
        value !== undefined && (languages?.includes(language) ?? true) ? [[language, term(language, value)]] : [],
      ),
    );
  const single = (language: string, value: string): object => ({ language, value });
  const parts = {
    labels: terms(item.labels, single),
    descriptions: terms({ en: item.description }, single),
    aliases: terms({ en: item.aliases }, (language, values) => values.map((value) => single(language, value))),
    sitelinks: item.article === undefined ? {} : { enwiki: { site: "enwiki", title: item.article, badges: [] } },
    claims: Object.fromEntries(
      Object.entries(item.claims).map(([property, list]) => [
        property,
        list.map((claim) => statement(property, claim)),
      ]),
    ),
  };
  return {
    type: "item",
    id: item.id,
    ...Object.fromEntries(Object.entries(parts).filter(([name]) => props.includes(name))),
  };
};
