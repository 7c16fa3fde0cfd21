import { phrase } from "../../domain/phrase.js";
import type { Markup } from "../../services/report/html.js";
import { createWording } from "../../services/report/wording.js";
import { UpNextData } from "../../services/tools/library/up-next.js";
import {
  button,
  card,
  dotted,
  episodeLabel,
  paragraph,
  questionCard,
  readReply,
  row,
  rows,
  type Setting,
  say,
} from "./cards.js";

type Show = (typeof UpNextData.Type)["shows"][number];

const showRow = (show: Show, setting: Setting): Markup => {
  const { title, year, traktId, tmdbId, next, episodesLeft, minutesLeft, rewatching } = show;
  const { season, episode } = next;
  const left = dotted(
    rewatching && say(setting, "rewatching"),
    say(setting, "left", { episodes: episodesLeft }),
    minutesLeft > 0 && createWording(setting.texts).duration(minutesLeft),
  );
  const watched = button(setting, say(setting, "watched"), {
    tool: "log_watch",
    args: { showName: title, year, traktId, tmdbId, season, episode },
    done: `✓ ${say(setting, "logged")}`,
    spoken: `${title} ${episodeLabel(season, episode)}`,
  });
  return row(title, [episodeLabel(season, episode, next.title), left], watched);
};

export const upNextCard = (reply: string, setting: Setting): Markup => {
  const { data, message, error, options } = readReply(UpNextData, reply);
  if (options) return questionCard(options, "up_next", setting);
  const { shows = [], lastSeen = [], hasMore, complete } = data ?? {};
  const listed = [
    ...shows.map((show) => showRow(show, setting)),
    ...lastSeen.map(({ title, season, episode, episodeTitle }) =>
      row(title, [say(setting, "last_seen", { episode: episodeLabel(season, episode, episodeTitle) })]),
    ),
  ];
  // Only the message tells when a show that was asked for by name comes back.
  const whyEmpty = setting.args.showName === undefined ? say(setting, "nothing_next") : message;
  const notes = [
    error?.message,
    listed.length === 0 && !error && whyEmpty,
    lastSeen.length > 0 && setting.texts.say(phrase("notes.last_seen_only")),
    shows.length > 0 && !complete && say(setting, "incomplete"),
    hasMore && say(setting, "more_shows"),
    shows.length > 0 && setting.catalogue === "open" && setting.texts.say(phrase("notes.tvmaze_credit")),
  ];
  return card(say(setting, "up_next"), rows(listed), notes.map(paragraph));
};
