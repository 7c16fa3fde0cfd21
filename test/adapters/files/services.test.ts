import { describe, expect, it } from "vitest";
import { readHistory } from "../../../src/adapters/files/read-history.js";
import { scratchFiles, zipOf } from "./scratch-files.js";

const { save, refusal } = scratchFiles();

const view = { now: Date.parse("2025-06-01T12:00:00Z"), zone: "Asia/Tokyo" };
const read = (content, { name, ...options } = {}) => readHistory(save(content, name), { view, ...options });

const timeOf = ({ kind, day, instant }) =>
  kind === "instant" ? new Date(instant).toISOString().slice(0, 16) : (day ?? "undated");

const lineOf = ({ mentions: [{ kind = "either", name, year, season, episode, episodeName, run, runtime }], ...row }) =>
  [
    kind,
    name,
    year,
    season !== undefined && `S${season}`,
    episode && `E${episode}`,
    episodeName,
    run?.kind,
    row.watched && timeOf(row.watched),
    (runtime ?? row.viewed) && `${runtime ?? row.viewed.minutes}min`,
    row.rating && `${row.rating}/10`,
    row.note,
  ]
    .filter(Boolean)
    .join(" ");

/** A file's format, then a line for each row, each skip and each title of its watchlist. */
const summary = ({ format, rows, skipped, listed }) => [
  format,
  ...rows.map(lineOf),
  ...skipped.map(({ reason }) => reason),
  ...listed.map((row) => `listed ${lineOf(row)}`),
];

const TV_EPISODES = `series_tvdb_id,title,season,episode,tvdb_id,is_watched,watched_at,special
7,Dark (2017),1,2,72,true,2024-05-02 01:15:00,false
7,Dark (2017),1,3,73,false,,false`;
const TV_MOVIES =
  "uuid,tvdb_id,imdb_id,title,year,watched_at,is_watched\na,1,tt1,Up,2009,2024-05-03T20:00:00Z,true\nb,2,,Heat,1995,,false";
const TV_SERIES = "uuid,tvdb_id,title,status\na,7,Dark,stopped\nb,8,Lost,not_started_yet";
const TV_RECORDS_V2 = `created_at,key,s_id,runtime,s_no,ep_no,series_name,season_number,episode_number
2024-05-02 01:15:00,watch-episode-1,7,3000,,,Dark,1,2
2024-05-01 00:00:00,tracking-stats,,,,,,,`;
const TV_RECORDS = `type-uuid-n,type,entity_type,created_at,watch_date_range_key,release_date,movie_name,series_name,season_number,episode_number
a,watch,movie,2024-06-01 00:00:00,watch-date-1714766400,0001-01-01 00:00:00,Up,,,
b,towatch,movie,2024-06-01 00:00:00,,1995-12-15 00:00:00,Heat,,,
c,watch,episode,2024-05-02 01:15:00,,,,Dark,1,2`;
const DARK = "show Dark 2017 S1 E2 2024-05-02T01:15";
const ACTIVITY = "Profile Name,Start Time,Duration,Title";
const activity = (...titles) =>
  [ACTIVITY, ...titles.map((title) => `Main,2024-05-02 20:00:00,00:50:00,${title}`)].join("\n");
const at8 = (...items) => items.map((item) => `${item} 2024-05-02T20:00 50min`);
const simkl = {
  shows: [
    { status: "completed", last_watched_at: "2024-05-01T20:00:00Z", show: { title: "Lost", ids: { tmdb: "4607" } } },
    {
      status: "hold",
      user_rating: 7,
      show: { title: "Dark" },
      seasons: [{ number: 1, episodes: [{ number: 1, watched_at: "1970-01-01T00:00:01Z" }] }],
    },
    { status: "watching", show: { title: "Fargo" } },
  ],
  anime: [{ status: "completed", anime_type: "movie", show: { title: "Akira" } }],
  movies: [{ status: "plantowatch", movie: { title: "Heat" } }],
};

describe("a service's export", () => {
  it.each(
    [
      [TV_EPISODES, ["tvtime-episodes", DARK, "not_watched"]],
      [
        TV_RECORDS,
        [
          "tvtime-records",
          "movie Up 2024-05-03T20:00",
          "show Dark S1 E2 2024-05-02T01:15",
          "watchlist",
          "listed movie Heat 1995",
        ],
      ],
      [
        "episode_id,created_at\n72,2024-05-02 01:15:00",
        ["tvtime-seen", "show tvdb:72 2024-05-02T01:15"],
        { name: "seen_episode.csv" },
      ],
      [
        JSON.stringify([
          {
            id: { tvdb: 7 },
            title: "Dark (2017)",
            seasons: [
              {
                number: 1,
                episodes: [
                  { number: 2, is_watched: true, watched_at: "2024-05-02 01:15:00" },
                  { number: 3, is_watched: false },
                ],
              },
            ],
          },
          { id: { imdb: "tt1" }, title: "Up", is_watched: true, watched_at: null },
        ]),
        ["tvtime-json", DARK, "movie Up undated", "not_watched"],
      ],
      [
        zipOf({
          "tvtime-series-episodes.csv": TV_EPISODES,
          "tvtime-movies-2026-07-01.csv": TV_MOVIES,
          "tvtime-series.csv": TV_SERIES,
        }),
        [
          "tvtime-zip",
          "movie Up 2009 2024-05-03T20:00",
          DARK,
          "watchlist",
          "not_watched",
          "not_watched",
          "watchlist",
          "listed movie Heat 1995",
          "listed show Lost",
        ],
        { watchlist: true },
      ],
      [
        zipOf({
          "a/tracking-prod-records.csv": TV_RECORDS,
          "a/tracking-prod-records-v2.csv": TV_RECORDS_V2,
          "a/user.csv": "mail",
        }),
        [
          "tvtime-gdpr-zip",
          "movie Up 2024-05-03T20:00",
          "show Dark S1 E2 2024-05-02T01:15 50min",
          "duplicate",
          "watchlist",
          "not_watched",
          "listed movie Heat 1995",
        ],
      ],
      [
        `SIMKL_ID,Title,Type,Watchlist,LastEpWatched,WatchedDate,Rating,Memo
1,Up,movie,completed,,05-23-2024,9,Balloons
2,Heat,movie,dropped,,05-23-2024,3,
3,Dark,tv show,hold,s02e04,05-24-2024,,
4,Lost,tv,plan to watch,,,,
5,Fargo,tv,watching,,,,`,
        [
          "simkl-csv",
          "movie Up 2024-05-23 9/10 Balloons",
          "movie Heat 3/10",
          "show Dark S2 E4 progress 2024-05-24",
          "watchlist",
          "not_watched",
          "listed show Lost",
        ],
      ],
      [
        zipOf({ "SimklBackup.json": JSON.stringify(simkl, null, 2) }),
        [
          "simkl-backup",
          "show Lost completed 2024-05-01T20:00",
          "show Dark S1 E1 undated",
          "show Dark 7/10",
          "movie Akira undated",
          "not_watched",
          "watchlist",
          "listed movie Heat",
        ],
      ],
      [
        `title,pubdate,url,rating,star,comment,star_time,card
英雄,2002-12-19(中国大陆),,7.7,3,好看,2024-05-02,
暗黑 第二季,2019-06-21,,9.3,,,2024-05-03,2019 / 德国
未知电影,,,,,,2024-05-04,
围城,,https://book.douban.com/subject/1/,9,5,,2024-05-05,`,
        [
          "douban-doumark",
          "either 英雄 2002 2024-05-02 6/10 好看",
          "show 暗黑 S2 season 2024-05-03",
          "no_title",
          "not_a_title",
        ],
      ],
      [
        "标题,个人评分,打分日期,上映日期\n英雄/Hero,5,2024/05/02,37609\nTotal,5,,",
        ["douban-userscript", "either 英雄 2002 2024-05-02 10/10", "not_an_entry"],
      ],
      [
        `Title,Playback Start Datetime (UTC),Seconds Viewed,Material Type Description
"""Spider-Man (4K UHD)""",2024-05-02T20:00:00Z,3000,"""Feature"""
"""Spider-Man (4K UHD)""",2024-05-03T20:00:00Z,4200.0,Not available
Half-Life-X-Files - Season 2,2024-05-04T20:00:00Z,2700,Full
Duane-X-Files - Season 2,2024-05-04T21:00:00Z,2700,Full
Heat,2024-05-05T20:00:00Z,150,Promo
Jaws,2024-05-05T21:00:00Z,0,Feature`,
        [
          "prime-request",
          "movie Spider-Man 2024-05-03T20:00 120min",
          "show X-Files S2 Half-Life 2024-05-04T20:00 45min",
          "show X-Files S2 Duane 2024-05-04T21:00 45min",
          "same_viewing",
          "trailer",
          "too_short",
        ],
      ],
      [
        'Date Watched,Type,Title,Episode Title\n2024-05-02,Series,"Dark, Staffel 2",Folge 3: Gespenster\n2024-05-03,Movie,Open Season 2,',
        ["prime-exporter", "show Dark S2 E3 Gespenster 2024-05-02", "movie Open Season 2 2024-05-03"],
      ],
      [
        `media_id,source,media_type,title,season_number,episode_number,score,progress,status,end_date,watch_date
1,tmdb,movie,Heat,,,,0,Planning,,
2,tmdb,season,Dark,1,,8.0,2,In progress,,
2,tmdb,episode,Dark,1,2,,,,,2024-05-02
3,mal,anime,Monster,,,,5,Paused,,
4,igdb,game,Myst,,,,,Completed,2024-05-03,`,
        [
          "yamtrack",
          "show Dark S1 8/10",
          "show Dark S1 E2 2024-05-02",
          "show Monster E5 progress undated",
          "watchlist",
          "not_a_title",
          "listed movie Heat",
        ],
      ],
      [
        zipOf({
          "watched-shows.json": JSON.stringify([
            {
              plays: 2,
              show: { title: "Dark" },
              seasons: [{ number: 1, episodes: [{ number: 2, plays: 2, last_watched_at: "2024-05-02T01:15:00Z" }] }],
            },
          ]),
          "comments-episodes.json": JSON.stringify([
            { show: { title: "Dark" }, episode: { season: 1, number: 2 }, comment: { comment: "Caves" } },
          ]),
          "lists-watchlist.json": JSON.stringify([{ listed_at: "2024-01-01", movie: { title: "Heat" } }]),
        }),
        ["trakt-zip", "show Dark S1 E2 2024-05-02T01:15 Caves", "watchlist", "listed movie Heat"],
        { watchlist: true },
      ],
      [
        zipOf({
          "diary.csv": "Name,Letterboxd URI,Watched Date\nUp,,2024-05-02\nUp,,2024-05-09",
          "reviews.csv": "Name,Letterboxd URI,Review,Watched Date\nUp,,First time,2024-05-02",
        }),
        ["letterboxd-zip", "movie Up 2024-05-02 First time", "movie Up 2024-05-09"],
      ],
      [
        "Const,Created,Title,Title Type\ntt1,2024-05-02,Up,Movie\ntt2,2024-05-03,Dark,TV Series",
        ["imdb-checkins", "movie Up 2024-05-02", "no_episode"],
        { name: "checkins.csv" },
      ],
      [
        "My films\n\n1. Up (2009)\n- Heat (1995) - 2024-05-02\nDark S1E2\nTo watch:\nJaws (1975)",
        [
          "plain-list",
          "either Up 2009 undated",
          "either Heat 1995 2024-05-02",
          "show Dark S1 E2 undated",
          "not_an_entry",
          "not_an_entry",
          "watchlist",
          "listed either Jaws 1975",
        ],
      ],
      ["Up\nI, Tonya", ["plain-list", "either Up undated", "either I, Tonya undated"], { name: "films.txt" }],
      [
        "Up (2009)\nAlien (1979)\nHeat (1995) - with Sam",
        ["plain-list", "either Up 2009 undated", "either Alien 1979 undated", "unclear_line"],
      ],
      [
        "Title,Date\nJohn Wick: Chapter 2,2024-05-02\nSaw: One,2024-05-02\nSaw: Two (2005),2024-05-02\nLost S1E24-E25,2024-05-02",
        [
          "spreadsheet",
          "movie John Wick: Chapter 2 2024-05-02",
          "movie Saw: One 2024-05-02",
          "movie Saw: Two 2005 2024-05-02",
          "show Lost S1 E24 range 2024-05-02",
        ],
      ],
      [
        "Title,Date\nBeef: One,5/22/24\nBeef: Two,5/22/24\nBeef: Three,5/22/24",
        ["netflix-history", "show Beef One 2024-05-22", "show Beef Two 2024-05-22", "show Beef Three 2024-05-22"],
      ],
      [
        activity("Naruto: Sand: Episode 3", "Naruto: Mist: Episode 21", "Dark: Dark: Season 2: Ghosts (Episode 3)"),
        ["netflix-activity", ...at8("show Naruto E3", "show Naruto E21", "show Dark S2 E3 Ghosts")],
      ],
      [
        activity("CSI: Miami: Episode 1", "CSI: NY: Episode 1"),
        ["netflix-activity", ...at8("show CSI Miami: Episode 1", "show CSI NY: Episode 1")],
      ],
      [
        activity(
          "Comic: Live",
          "Comic: Again",
          "Folge 2",
          "Season 1: Pilot (Episode 1)",
          "Saison 1 (Bande-annonce) : Dark",
        ),
        ["netflix-activity", ...at8("movie Comic: Live", "movie Comic: Again"), "no_show", "no_show", "trailer"],
      ],
    ].map(([content, lines, options]) => ({ content, lines, options })),
  )("%#: $lines.0", async ({ content, lines, options }) => {
    expect(summary(await read(content, options))).toEqual(lines);
  });

  it("names the members of a ZIP that it did not read", async () => {
    const zip = zipOf({ "tvtime-series-episodes.csv": TV_EPISODES, "tvtime-series.csv": TV_SERIES });
    expect((await read(zip)).layout).toMatchObject({
      read: ["tvtime-series-episodes.csv"],
      unread: ["tvtime-series.csv"],
    });
  });

  it.each([
    ["notes.txt", "milk\nhunter2"],
    ["films.txt", "Up,2009,2024-05-02\nHeat,1995,2024-05-03"],
  ])("does not take %s of %j for a list of titles", async (name, text) => {
    expect((await refusal(text, { name })).reason).toBe("not_a_history");
  });
});
