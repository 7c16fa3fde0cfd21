import type { Title, TitleIds } from "../../domain/titles/title.js";
import type { Entity } from "./replies.js";

/** Search follows no subclass, so each is named: film, then animated, anime, television, short, silent and others. */
export const FILM_CLASSES: readonly string[] = [
  "Q11424",
  "Q202866",
  "Q20650540",
  "Q506240",
  "Q24862",
  "Q226730",
  "Q24869",
  "Q29168811",
  "Q93204",
  "Q17517379",
];

/** Television series, miniseries, two classes of animated series, and anime series. */
export const SHOW_CLASSES: readonly string[] = ["Q5398426", "Q1259759", "Q117467246", "Q581714", "Q63952888"];

/** A title is named in the first of these that it has. `mul` is the label for every language. */
export const LANGUAGES: readonly string[] = ["en", "mul", "ja", "zh", "zh-hans", "zh-hant", "zh-cn", "zh-tw", "zh-hk"];

/** The common genres, and the classes that amount to one, as the diary's slugs. Their labels would cost a request. */
const GENRES: Readonly<Record<string, readonly string[]>> = {
  Q93204: ["documentary"],
  Q130232: ["drama"],
  Q157394: ["fantasy"],
  Q157443: ["comedy"],
  Q172980: ["western"],
  Q185867: ["crime"],
  Q188473: ["action"],
  Q200092: ["horror"],
  Q202866: ["animation"],
  Q319221: ["adventure"],
  Q369747: ["war"],
  Q471839: ["science-fiction"],
  Q645928: ["biography"],
  Q842256: ["musical"],
  Q859369: ["comedy", "drama"],
  Q860626: ["comedy", "romance"],
  Q959790: ["crime"],
  Q1054574: ["romance"],
  Q1200678: ["mystery"],
  Q1361932: ["family"],
  Q1535153: ["superhero"],
  Q2143665: ["children"],
  Q2484376: ["thriller"],
  Q17013749: ["history"],
  Q20650540: ["anime"],
  Q29168811: ["animation"],
};

const MINUTES_IN: Readonly<Record<string, number>> = { Q7727: 1, Q11574: 1 / 60, Q25235: 60 };

interface Claim<A> {
  readonly rank?: string;
  readonly mainsnak: { readonly datavalue?: { readonly value: A } };
}

/** The preferred ones first, and none that is deprecated. */
const valuesOf = <A>(claims: readonly Claim<A>[] = []): readonly A[] =>
  claims
    .filter(({ rank }) => rank !== "deprecated")
    .sort((a, b) => Number(b.rank === "preferred") - Number(a.rank === "preferred"))
    .flatMap(({ mainsnak }) => (mainsnak.datavalue ? [mainsnak.datavalue.value] : []));

// Anyone can edit an id, so one of the wrong shape is passed over.
const imdbOf = ({ claims }: Entity): string | undefined => valuesOf(claims?.P345).find((id) => /^tt\d+$/.test(id));
const numberIn = (claims?: readonly Claim<string>[]): number | undefined =>
  Number(valuesOf(claims).find((id) => /^[1-9]\d{0,14}$/.test(id))) || undefined;

/** Every name, the one to show first. */
export const namesOf = ({ labels, aliases, claims }: Entity): readonly string[] => [
  ...LANGUAGES.flatMap((language) => labels?.[language]?.value ?? []),
  ...valuesOf(claims?.P1476).map(({ text }) => text),
  ...LANGUAGES.flatMap((language) => aliases?.[language]?.map(({ value }) => value) ?? []),
];

export const showIdsOf = (entity: Entity): TitleIds => ({
  tvmaze: numberIn(entity.claims?.P8600),
  imdb: imdbOf(entity),
  tvdb: numberIn(entity.claims?.P4835),
});

const minutesOf = ({ claims }: Entity): number | undefined =>
  valuesOf(claims?.P2047)
    .map(({ amount, unit }) => Math.round(Number(amount) * (MINUTES_IN[unit.replace(/.*\//, "")] ?? 0)))
    .find((minutes) => minutes > 0);

/** Nothing for what is missing, nameless or no film: a video game may carry a film's ids. */
export const toFilm = (entity: Entity): Title | undefined => {
  const { id, claims } = entity;
  const [name] = namesOf(entity);
  const classes = valuesOf(claims?.P31).map((item) => item.id);
  if (id === undefined || name === undefined || !classes.some((each) => FILM_CLASSES.includes(each))) return undefined;
  // A date may be `+1977-03-00`, and a film has one for each country.
  const dates = valuesOf(claims?.P577).flatMap(({ time }) => /^\+(\d{4}-\d\d-\d\d)/.exec(time)?.[1] ?? []);
  const [year, ...laterYears] = new Set(dates.sort().map((date) => Number(date.slice(0, 4))));
  const [imdb, tmdb] = [imdbOf(entity), numberIn(claims?.P4947)];
  const genres = [...valuesOf(claims?.P136).map((item) => item.id), ...classes].flatMap((each) => GENRES[each] ?? []);
  return {
    kind: "movie",
    name,
    year,
    laterYears,
    // Its Trakt id is left out, so that nothing is written to an account on the word of a wiki.
    ids: { wikidata: id, ...(imdb && { imdb }), ...(tmdb && { tmdb }) },
    overview: entity.descriptions?.en?.value,
    runtime: minutesOf(entity),
    genres: [...new Set(genres)],
    released: dates.find((date) => date.startsWith(`${year}`) && !date.includes("-00")),
  };
};
