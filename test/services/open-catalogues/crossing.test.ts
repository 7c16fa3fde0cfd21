import { expect, it } from "vitest";
import { sampleShow } from "../../../src/testing.js";
import { CONTACT, openHarness } from "./open.js";

const PREMIERE = "2023-12-18";
const onTrakt = (h) =>
  h.trakt
    .plays()
    .map(({ season, episode }) => `S${season}E${episode}`)
    .sort();

const logIn = async (h) => {
  await h.restart({ trakt: true });
  await h.login();
  return h.data("sync_diary");
};

it.each([
  {
    kind: "an anime that is one long season",
    trakt: [6],
    tvmaze: [3, 3],
    text: "S2E1-2",
    sent: ["S1E4", "S1E5"],
  },
  {
    kind: "seasons by year",
    trakt: [{ episodes: ["Ann", "Bo", "Cy", "Di"] }],
    quirks: { seasonsByYear: true },
    args: { season: 2024, episode: 2 },
    sent: ["S1E4"],
  },
  {
    kind: "a double episode",
    trakt: [
      {
        episodes: [
          "Vows (1)",
          { title: "Vows (2)", firstAired: PREMIERE },
          { title: "After", firstAired: "2023-12-25" },
        ],
      },
    ],
    tvmaze: [{ episodes: ["Vows", "After"] }],
    text: "S1E1-2",
    sent: ["S1E3"],
    waiting: 1,
  },
  {
    kind: "specials",
    trakt: [
      2,
      {
        number: 0,
        episodes: [
          { title: "Making Of", firstAired: "2023-01-01" },
          { title: "Yule", firstAired: "2024-06-01" },
        ],
      },
    ],
    tvmaze: [2, { number: 0, episodes: ["Yule", "Only Here"], premiere: "2024-06-01" }],
    text: "S0E1-2",
    sent: ["S0E2"],
    waiting: 1,
  },
  {
    kind: "a streamed show with no outside ids",
    trakt: [{ episodes: 3, daysApart: 0 }],
    quirks: { streamed: true, fields: { externals: { imdb: null, thetvdb: null } } },
    text: "S1E2",
    sent: ["S1E2"],
  },
])(
  "$kind reaches Trakt as the right episode, or waits",
  async ({ trakt, tvmaze = trakt, quirks, text, args, sent, waiting = 0 }) => {
    const h = await openHarness();
    const show = { title: "Moon Courier", premiere: PREMIERE };
    h.trakt.addTitles({ shows: [sampleShow({ ...show, seasons: trakt })] });
    h.tvmaze.addShow({ ...show, seasons: tvmaze }, quirks);
    const { logged } = await (text
      ? h.log(`watched Moon Courier ${text}`)
      : h.data("log_watch", { showName: show.title, ...args }));

    const synced = await logIn(h);
    expect(onTrakt(h)).toEqual(sent);
    expect(synced.waiting).toMatchObject(Array(waiting).fill({ reason: "episode_not_crossed" }));
    expect((await h.data("get_history")).total).toBe(logged.length);
    expect((await h.data("up_next", { showName: show.title })).shows.every(({ next }) => next.season === 1)).toBe(true);
  },
);

it("a film crosses by its IMDb id, whatever its name and its other ids", async () => {
  const h = await openHarness(CONTACT);
  const [heat, alien] = [h.trakt.movie("Heat"), h.trakt.movie("Alien")];
  const item = h.wikidata.itemOf(heat);
  h.wikidata.addItem({
    ...item,
    labels: { en: "Hitze" },
    claims: { ...item.claims, P4947: [{ value: String(alien.ids.tmdb) }] },
  });
  await h.log("watched Hitze");
  await h.log("watched Dune (1984)");
  await logIn(h);
  expect(
    h.trakt
      .plays()
      .map(({ title, year }) => `${title} ${year}`)
      .sort(),
  ).toEqual(["Dune 1984", "Heat 1995"]);
});

it("a title that they lacked goes to Trakt with the login, or waits there", async () => {
  const h = await openHarness();
  h.wikidata.remove(h.wikidata.itemOf(h.trakt.movie("Alien")).id);
  for (const text of ["watched Alien", "watched Our Wedding Video", "watched Fargo"]) await h.log(text);
  await h.restart({ trakt: true });
  await h.login();
  expect(h.trakt.plays()).toMatchObject([{ title: "Alien" }]);
  const { waiting } = await h.data("sync_diary");
  expect(waiting.map(({ reason }) => reason).sort()).toEqual(["movie_not_found", "which_title"]);
});
