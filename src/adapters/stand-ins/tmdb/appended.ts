import { type Body, type Sample, seasonBody, type View } from "./bodies.js";

const CAST_SIZE = 25;

const credits = (): Body => ({
  cast: Array.from({ length: CAST_SIZE }, (_, order) => ({
    id: order + 1,
    name: `Sample Actor ${order + 1}`,
    character: `Role ${order + 1}`,
    profile_path: order % 2 === 0 ? `/actor-${order + 1}.jpg` : null,
    order,
  })),
  crew: [
    { id: 101, name: "Sample Writer", department: "Writing", job: "Screenplay" },
    { id: 102, name: "Sample Director", department: "Directing", job: "Director" },
  ],
});

const provider = (id: number, name: string): Body => ({
  provider_id: id,
  provider_name: name,
  logo_path: `/provider-${id}.jpg`,
  display_priority: id,
});

/** Every title streams in the US, is for rent or sale in Japan, and is nowhere else. */
const providers = (title: Sample): Body => {
  const link = (country: string): string => `https://example.com/${title.ids.slug}/watch?locale=${country}`;
  const store = [provider(2, "Sample Store")];
  return {
    results: {
      US: { link: link("US"), flatrate: [provider(1, "Sample Stream")] },
      JP: { link: link("JP"), rent: store, buy: store },
    },
  };
};

/** One item of `append_to_response`, or nothing for an item that TMDB does not know. */
export const appendedBody = (title: Sample, item: string, view: View): Body | undefined => {
  const isMovie = title.type === "movie";
  switch (item) {
    case "credits":
      return credits();
    case "watch/providers":
      return providers(title);
    case "external_ids":
      return { imdb_id: title.ids.imdb, wikidata_id: null, ...(!isMovie && { tvdb_id: title.ids.tvdb }) };
    case "alternative_titles":
      return { [isMovie ? "titles" : "results"]: title.aliases.map((alias) => ({ iso_3166_1: "US", title: alias })) };
    case "translations":
      // The name is blank where it is the original one.
      return {
        translations: Object.entries({ en: title.title, ...title.translations }).map(([language, name]) => ({
          iso_639_1: language,
          data: { [isMovie ? "title" : "name"]: name === title.originalTitle ? "" : name },
        })),
      };
    default: {
      if (isMovie) return undefined;
      const season = title.seasons.find(({ number }) => item === `season/${number}`);
      return season && seasonBody(title, season, view);
    }
  }
};
