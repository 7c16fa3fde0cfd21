import { episodeCode } from "../../../domain/episodes/episode.js";
import { titleLabel } from "../../../domain/titles/title.js";
import type { PlayView } from "../../../services/diary/play-view.js";
import type { Session } from "../session.js";
import { type Column, printTable } from "../terminal/table.js";

export const codeOf = ({ season, episode }: Pick<PlayView, "season" | "episode">): string | undefined => {
  if (episode === undefined) return undefined;
  // An imported episode may be numbered through its whole show.
  return season === undefined ? `E${episode}` : episodeCode({ season, number: episode });
};

export const nameOf = ({ title, year }: Pick<PlayView, "title" | "year">): string => titleLabel({ name: title, year });

/** A local diary has nowhere to send a play, so there its status says nothing. */
export const statusColumn = ({ app, say }: Session): Column<PlayView> => ({
  heading: say("plays.status"),
  text: ({ status }) => (app.settings.trakt && status !== "planned" ? say(`plays.${status}`) : undefined),
  tone: ({ status }) => (status === "pending" ? "warn" : "good"),
});

const annotationsOf = ({ with: company = [], where, tags = [], note }: PlayView): string =>
  [company.join(", "), where && `@${where}`, tags.map((tag) => `#${tag}`).join(" "), note].filter(Boolean).join(" · ");

export const printPlays = (session: Session, plays: readonly PlayView[], ...more: Column<PlayView>[]): void => {
  const { app, out, say } = session;
  const weekday = new Intl.DateTimeFormat(app.texts.language, { weekday: "short", timeZone: "UTC" });
  const dayOf = ({ localDate }: PlayView): string =>
    localDate === "unknown" ? say("plays.undated") : `${localDate} ${weekday.format(Date.parse(localDate))}`;
  printTable(out, plays, [
    { heading: say("plays.date"), text: dayOf },
    { heading: say("plays.title"), text: nameOf, tone: "strong", shrinks: true },
    { heading: say("plays.episode"), text: codeOf, tone: "accent" },
    { text: ({ episodeTitle }) => episodeTitle, shrinks: true },
    { heading: say("titles.rating"), text: ({ rating }) => rating?.toString(), alignRight: true },
    { heading: say("plays.notes"), text: annotationsOf, tone: "dim", shrinks: true },
    ...more,
  ]);
};
