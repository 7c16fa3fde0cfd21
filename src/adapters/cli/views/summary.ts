import type { RatedTitle, Streak, Summary } from "../../../domain/summary/summary.js";
import type { Session } from "../session.js";
import { printTable } from "../terminal/table.js";
import { printFacts, printHeading } from "./facts.js";
import { nameOf } from "./plays.js";

interface Bar {
  readonly label: string;
  readonly plays: number;
  readonly minutes: number;
}

const LONGEST_BAR = 20;
const TOP = 5;
const MOST_MONTHS = 12;

const printBars = (session: Session, heading: string, bars: readonly Bar[]): void => {
  if (bars.length === 0) return;
  const { out, words } = session;
  const most = Math.max(...bars.map(({ plays }) => plays));
  printHeading(session, heading);
  printTable(out, bars, [
    { text: ({ label }) => label, shrinks: true },
    { text: ({ plays }) => words.number(plays), alignRight: true },
    { text: ({ minutes }) => (minutes > 0 ? words.duration(minutes) : undefined), tone: "dim", alignRight: true },
    {
      text: ({ plays }) => (most > 1 && bars.length > 1 ? "■".repeat(Math.ceil((LONGEST_BAR * plays) / most)) : ""),
      tone: "accent",
    },
  ]);
};

const printBest = (session: Session, heading: string, titles: readonly RatedTitle[] = []): void => {
  if (titles.length === 0) return;
  printHeading(session, heading);
  printTable(session.out, titles.slice(0, TOP), [
    { text: nameOf, shrinks: true },
    { text: ({ rating }) => `${rating}/10`, tone: "accent", alignRight: true },
  ]);
};

const printTotals = (session: Session, summary: Summary): void => {
  const { say, words } = session;
  const { total_episodes, total_minutes, biggest_day } = summary;
  const counted = (value: number): string | undefined => (value > 0 ? words.number(value) : undefined);
  const streak = (run: Streak | undefined): string | undefined =>
    run && run.days > 1 ? `${words.days(run.days)} · ${words.dateRange(run.from, run.to)}` : undefined;
  printFacts(session, [
    [say("summary.time"), total_minutes > 0 ? words.duration(total_minutes, "long") : undefined],
    [words.say("episodes"), counted(total_episodes)],
    [words.say("shows"), counted(summary.unique_shows)],
    [words.say("films"), counted(summary.unique_movies)],
    [words.say("rewatches"), counted(summary.rewatches)],
    [words.say("activeDays"), counted(summary.active_days)],
    [words.say("longestStreak"), streak(summary.longest_streak)],
    [words.say("currentStreak"), streak(summary.current_streak)],
    [words.say("biggestDay"), biggest_day && `${words.plays(biggest_day.plays)} · ${words.date(biggest_day.date)}`],
    [say("plays.undated"), counted(summary.undated)],
  ]);
};

export const printSummary = (session: Session, summary: Summary): void => {
  const { words } = session;
  const { top_shows, top_movies, top_genres, by_month, by_year } = summary;
  const shows = top_shows.map((show) => ({ ...show, label: nameOf(show), plays: show.episodes_watched }));
  const films = top_movies.map((film) => ({ ...film, label: nameOf(film) }));
  const genres = top_genres.map((genre) => ({ ...genre, label: words.genre(genre.genre) }));
  const months = by_month.map((month) => ({ ...month, label: month.month }));
  const years = by_year.map((year) => ({ ...year, label: String(year.year) }));

  printTotals(session, summary);
  printBars(session, words.say("top.shows.heading"), shows.slice(0, TOP));
  // A single play makes no favourite.
  const repeated = films.filter(({ plays }) => plays > 1);
  if (repeated.length > 0) printBars(session, words.say("top.films.heading"), repeated.slice(0, TOP));
  else printBars(session, words.say("latestFilms"), films.slice(0, TOP));
  printBest(session, words.say("bestShows"), summary.ratings?.best_shows);
  printBest(session, words.say("bestFilms"), summary.ratings?.best_movies);
  printBars(session, words.say("top.genres.heading"), genres.slice(0, TOP));
  if (months.length > MOST_MONTHS) printBars(session, words.say("byYear.plays"), years);
  else if (months.length > 1) printBars(session, words.say("byMonth.plays"), months);
};
