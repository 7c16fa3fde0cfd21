import type { KeyIn } from "../../domain/phrase.js";
import { type TitleOption, titleLabel } from "../../domain/titles/title.js";
import { LogData } from "../../services/diary/log-reply.js";
import type { PlayView } from "../../services/diary/play-view.js";
import { type Content, html, type Markup } from "../../services/report/html.js";
import { createWording } from "../../services/report/wording.js";
import {
  type Action,
  type Arguments,
  button,
  card,
  choices,
  dotted,
  episodeLabel,
  paragraph,
  questionCard,
  readReply,
  row,
  rows,
  type Setting,
  say,
  settled,
} from "./cards.js";

const MOST_ROWS = 12;

/** A page is not told which tool it shows, but the three logging tools differ in their arguments. */
const loggingTool = ({ text, type, episodes, movieNames }: Arguments): string => {
  if (text !== undefined) return "log_text";
  return episodes !== undefined || movieNames !== undefined || type === "movies" ? "bulk_log" : "log_watch";
};

const headingOf = ({ logged, skipped, preview }: LogData): KeyIn<"pages"> => {
  if (logged.length > 0) return preview ? "preview" : "logged";
  return skipped.length > 0 ? "already_logged" : "not_logged";
};

const playRows = (plays: readonly PlayView[], setting: Setting): Content => {
  const words = createWording(setting.texts);
  const shown = plays.slice(0, MOST_ROWS).map((play) => {
    const { title, year, season, episode, episodeTitle, localDate, rating, with: people, where, tags = [] } = play;
    const annotations = dotted(
      rating !== undefined && `★ ${rating}/10`,
      people && say(setting, "with", { people: new Intl.ListFormat(setting.texts.language).format(people) }),
      where,
      ...tags,
    );
    const day = localDate === "unknown" ? say(setting, "undated") : words.date(localDate);
    const details = [episodeLabel(season, episode, episodeTitle), annotations, play.note];
    return row(titleLabel({ name: title, year }), details, html`<time>${day}</time>`);
  });
  return rows(shown);
};

const notesOn = ({ added, logged, skipped, keptAsTyped }: LogData, setting: Setting): Content => {
  // A reply lists only so many plays, but counts all that it added.
  const total = Math.max(logged.length, added.movies + added.episodes) || skipped.length;
  return [
    total > MOST_ROWS && say(setting, "more", { plays: total - MOST_ROWS }),
    logged.length > 0 && skipped.length > 0 && say(setting, "skipped", { plays: skipped.length }),
    keptAsTyped &&
      say(setting, "as_typed", { titles: new Intl.ListFormat(setting.texts.language).format(keptAsTyped) }),
    logged.some(({ overwrites }) => overwrites !== undefined) && say(setting, "overwrites"),
    // With no Trakt app every play is pending, and nobody waits for it.
    setting.catalogue === "trakt" && logged.some(({ status }) => status === "pending") && say(setting, "pending"),
  ].map(paragraph);
};

/** The questions that are still open beside what was logged. */
const openQuestions = (data: LogData, tool: string, setting: Setting): Content => {
  const [{ question, unresolved, logged, skipped, preview }, { args }] = [data, setting];
  const ask = (title: string | undefined, options: readonly TitleOption[], answer: (option: TitleOption) => Action) => [
    html`<h3>${title === undefined ? say(setting, "which") : say(setting, "which_of", { title })}</h3>`,
    choices(options, setting, answer),
  ];

  const playId = question?.playId;
  const asked = playId === undefined ? undefined : [...logged, ...skipped].find((play) => play.playId === playId);
  const answer = (option: TitleOption): Action =>
    playId === undefined
      ? settled(tool, args, option)
      : { tool: "sync_diary", args: { playId, id: option.id }, done: "✓" };
  const logAlone = (option: TitleOption): Action => ({
    ...settled(tool, { ...args, movieNames: [option.title] }, option),
    done: "✓",
  });
  // A list's preview leaves its questions until it is confirmed: one id cannot go with several names.
  const isListPreview = preview && Array.isArray(args.movieNames) && args.movieNames.length > 1;
  return [
    question && !isListPreview && ask(asked?.title, question.options, answer),
    unresolved.map(({ title, message, options }) => {
      if (!options) return paragraph(message);
      return tool === "bulk_log" && !preview
        ? ask(title, options, logAlone)
        : paragraph(say(setting, "undecided", { title }));
    }),
  ];
};

const mainButton = ({ logged, receipt, preview }: LogData, tool: string, setting: Setting): Content => {
  const confirm = { tool, args: { ...setting.args, preview: false } };
  const undo = { tool: "undo_log", args: { receipt }, done: say(setting, "undone") };
  const shown = preview
    ? logged.length > 0 && button(setting, say(setting, "confirm"), confirm)
    : receipt && button(setting, say(setting, "undo"), undo);
  return shown && html`<div class="buttons">${shown}</div>`;
};

export const receiptCard = (reply: string, setting: Setting): Markup => {
  const { data, error, options } = readReply(LogData, reply);
  const tool = loggingTool(setting.args);
  if (!data) {
    return options ? questionCard(options, tool, setting) : card(say(setting, "not_logged"), paragraph(error?.message));
  }
  return card(
    say(setting, headingOf(data)),
    playRows(data.logged.length > 0 ? data.logged : data.skipped, setting),
    data.unresolved.length === 0 && paragraph(error?.message),
    notesOn(data, setting),
    mainButton(data, tool, setting),
    openQuestions(data, tool, setting),
  );
};
